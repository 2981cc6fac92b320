"""Poverty by year at each of the World Bank's lines, for an economy, a group and its members."""

from collections.abc import Iterator
from itertools import groupby

from growthcast.commands.workbook.year_sheet import Block, Line, by_year
from growthcast.report.facts import Economy, Group
from growthcast.report.group_answers import named
from growthcast.report.sections.poverty import LIMITS, PATHS, line_of
from growthcast.warehouse import Row

GROUP_PATHS = """
    select poverty.*, label from rpt_group_poverty as poverty join dim_scenarios using (scenario)
    order by display_order, scenario, year
"""
MEMBER_PATHS = """
    select poverty.* from rpt_poverty_outlook as poverty semi join asked using (country_code)
    where scenario = 'baseline' order by year
"""
SHARE = "% of people"
# What follows "Under $3.00 a day" in each column's label, and its unit.
COLUMNS = {
    "headcount_pct": ("", SHARE),
    "lower_80_pct": (", 80% range from", SHARE),
    "upper_80_pct": (", 80% range to", SHARE),
    "poor_millions": (", number", "millions"),
    "covered_population_pct": (", covered by surveys", "% of the group's people"),
}
METHOD = (
    "The lines and surveys are from the World Bank's World Development Indicators, at purchasing "
    "power parity. Every income grows with GDP per head from"
)


def economy_poverty(economy: Economy) -> Block:
    paths = economy.world.rows_of("country_code", economy.code, PATHS)
    survey = max((row["survey_year"] for row in paths), default=None)
    note = f"{METHOD} the household survey of {survey}. {LIMITS}"
    return Block("Poverty, as exported", _lines(paths), note=note)


def group_poverty(group: Group) -> Block:
    shown = {"baseline", *(row["scenario"] for row in group["scenarios"])}
    paths = group.world.rows_of("group_name", group.title, GROUP_PATHS)
    note = f"{METHOD} each member's last household survey, so inequality is held constant."
    if missing := [member for member in group.members if not _path_of(member)]:
        note += f" The shares and numbers leave out {named(missing)}, for lack of a usable survey."
    return Block("Poverty", _lines([row for row in paths if row["scenario"] in shown]), note=note)


def members_poverty(group: Group) -> list[Block]:
    """A block for each line, with the members in the order of their size."""
    blocks: dict[str, list[Line]] = {}
    for part in group["parts"]:
        name = part["country_name"]
        for line, rows in _by_line(_path_of(group.world.economies[part["country_code"]])):
            label, unit = f"{name}: under {line}", f"{SHARE}; {rows[0]['survey_year']} survey"
            lines = blocks.setdefault(line, [])
            lines.append(Line(label, unit, by_year(rows, "headcount_pct")))
            lines.append(Line(f"{label}, number", "millions", by_year(rows, "poor_millions")))
    return [Block(f"People on under {line} a day", lines) for line, lines in blocks.items()]


def _path_of(economy: Economy) -> list[Row]:
    return economy.world.rows_of("country_code", economy.code, MEMBER_PATHS)


def _by_line(paths: list[Row]) -> Iterator[tuple[str, list[Row]]]:
    for line, rows in groupby(sorted(paths, key=lambda row: row["line_usd"]), line_of):
        yield line, list(rows)


def _lines(paths: list[Row]) -> list[Line]:
    """At each line, the outlook's figures, and then the share in each scenario."""
    lines = []
    for line, rows in _by_line(paths):
        under, scenarios = f"Under {line} a day", dict[str, list[Row]]()
        outlook = [row for row in rows if row["scenario"] == "baseline"]
        for row in rows:
            if row["scenario"] != "baseline":
                scenarios.setdefault(row["label"], []).append(row)
        lines += [
            Line(under + words, unit, by_year(outlook, column))
            for column, (words, unit) in COLUMNS.items()
            if column in rows[0]
        ]
        lines += [
            Line(f"{under}: {label}", SHARE, by_year(path, "headcount_pct"))
            for label, path in scenarios.items()
        ]
    return lines
