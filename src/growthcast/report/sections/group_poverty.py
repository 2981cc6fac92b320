"""A group's poor: those of the members that a household survey covers."""

from growthcast.report.charts.lines import Line, named_lines
from growthcast.report.credits import credit
from growthcast.report.facts import Group, in_year
from growthcast.report.group_answers import member_of
from growthcast.report.links import Links
from growthcast.report.page import Block, Chart, Figure, Table
from growthcast.report.sections.poverty import COLOURS, LEAST_POOR_PCT, line_of, people, share
from growthcast.report.tables import sorting
from growthcast.report.wording import MISSING, covered_share, number, plain
from growthcast.warehouse import Row

PATHS = """
    select poverty.*, label from rpt_group_poverty as poverty join dim_scenarios using (scenario)
    join rpt_group_outlook_summary using (group_name)
    where year <= origin_year + 10 order by line_usd, display_order, year
"""
MEMBERS = """
    select group_name, poverty.* from rpt_poverty_outlook as poverty
    join dim_groups using (country_code) join rpt_group_outlook_summary using (group_name)
    where scenario = 'baseline' and year between origin_year and origin_year + 5
"""


def _rows(group: Group, query: str) -> list[Row]:
    return group.world.rows_of("group_name", group.title, query)


def _paths(group: Group) -> list[list[Row]]:
    """The outlook's path at each line, the lowest line first."""
    paths: dict[float, list[Row]] = {}
    for row in _rows(group, PATHS):
        if row["scenario"] == "baseline":
            paths.setdefault(row["line_usd"], []).append(row)
    return list(paths.values())


def _main_path(group: Group) -> list[Row]:
    """At the lowest line that matters, if any does."""
    return next((path for path in _paths(group) if path[0]["headcount_pct"] >= LEAST_POOR_PCT), [])


def _ends(group: Group, path: list[Row]) -> tuple[Row, Row]:
    return path[0], in_year(path, group.summary["origin_year"] + 5) or path[-1]


def answer(group: Group) -> str:
    if not (path := _main_path(group)):
        return ""
    now, then = _ends(group, path)
    if now["economies"] == len(group.members):
        coverage, whose = "Surveys cover every member.", "its people"
    else:
        coverage, whose = (
            f"Usable surveys cover {now['economies']} of its {len(group.members)} members, with "
            f"{covered_share(now['covered_population_pct'])} of the people in its outlook.",
            "their people",
        )
    return (
        f"{coverage} In {now['year']}, we estimate that {share(now['headcount_pct'])} of {whose} "
        f"lived on under {line_of(now)} a day, or {people(now['poor_millions'])}. On this path it "
        f"is {share(then['headcount_pct'])} in {then['year']}, or {people(then['poor_millions'])}. "
        "Inequality within each member is held constant."
    )


def _figures(now: Row, then: Row, years: tuple[int, int]) -> dict[str, Figure]:
    shares, counts = {}, {}
    for year, row in zip(years, (now, then), strict=True):
        headcount, millions = row.get("headcount_pct"), row.get("poor_millions")
        shares[f"Per cent, {year}"] = Figure(number(headcount), headcount)
        counts[f"Millions, {year}"] = Figure(plain(millions), millions)
    return shares | counts


def line_table(group: Group) -> Table:
    rows = []
    if main := _main_path(group):
        first, last = (row["year"] for row in _ends(group, main))
        rows = [
            {"Line, a day": line_of(path[0])}
            | _figures(in_year(path, first), in_year(path, last), (first, last))
            | {"People covered": covered_share(path[0]["covered_population_pct"])}
            for path in _paths(group)
        ]
    return Table("People below each line, in the members that surveys cover", rows, slice(1, None))


def member_table(group: Group, links: Links) -> Table:
    now, then = _ends(group, _main_path(group))
    at_line = [row for row in _rows(group, MEMBERS) if row["line_usd"] == now["line_usd"]]
    figures = {(row["country_code"], row["year"]): row for row in at_line}
    rows = []
    for part in group["parts"]:
        start, end = (figures.get((part["country_code"], row["year"]), {}) for row in (now, then))
        survey = start.get("survey_year")
        rows.append(
            {
                "Economy": links.to(member_of(group, part)),
                "Last survey": Figure(str(survey or MISSING), survey),
            }
            | _figures(start, end, (now["year"], then["year"]))
        )
    note = "A dash means that no survey can be carried forward." * (now["economies"] < len(rows))
    return sorting(f"People on under {line_of(now)} a day, by member", rows, 1, note)


def _scenario_table(group: Group) -> Table:
    end = _main_path(group)[-1]
    shown = {"baseline", *(row["scenario"] for row in group["scenarios"])}
    rows = [
        {
            "Scenario": row["label"],
            "Per cent": number(row["headcount_pct"]),
            "Millions": plain(row["poor_millions"]),
        }
        for row in _rows(group, PATHS)
        if (row["line_usd"], row["year"]) == (end["line_usd"], end["year"])
        and row["scenario"] in shown
    ]
    title = f"People on under {line_of(end)} a day in {end['year']}, by scenario"
    return Table(title, rows, slice(1, None), is_folded=True)


def _chart(group: Group) -> Chart:
    paths, main = _paths(group), _main_path(group)
    now, then = _ends(group, main)
    points = [
        {"year": row["year"], "title": str(row["year"])}
        | {
            f"line{i}": in_year(path, row["year"]).get("headcount_pct")
            for i, path in enumerate(paths)
        }
        for row in main
    ]
    lines = [Line(line_of(path[0]), f"line{i}", COLOURS[i % 3]) for i, path in enumerate(paths)]
    return Chart(
        "poverty",
        f"On this path, {share(then['headcount_pct'])} of people live on under {line_of(now)} a "
        f"day in {then['year']}, against {share(now['headcount_pct'])} in {now['year']}",
        "Per cent of people below each line, in the members that surveys cover",
        credit(group.world, ["wdi", "weo", "pwt", "wpp"], (row["year"] for row in main)),
        named_lines(points, lines)[0],
        "The lines are in dollars at purchasing power parity. From each member's last household "
        "survey, every income there grows with GDP per head.",
    )


def poverty(group: Group, links: Links) -> list[Block]:
    if not _main_path(group):
        return []
    return [_chart(group), line_table(group), member_table(group, links), _scenario_table(group)]
