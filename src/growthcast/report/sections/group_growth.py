"""Where a group's growth comes from: which members, which sources, and what would change it."""

from dataclasses import replace
from itertools import pairwise

from growthcast.report.charts import factors, marks
from growthcast.report.charts.marks import BLUE, RED
from growthcast.report.credits import credit
from growthcast.report.facts import Group
from growthcast.report.group_answers import largest_part
from growthcast.report.page import Block, Chart, Table
from growthcast.report.sections import scenarios
from growthcast.report.sections.sources_of_growth import SHORT_YEARS, period
from growthcast.report.tables import without_empty_columns
from growthcast.report.wording import covered_share, five_years_after, number, per_cent, signed
from growthcast.warehouse import Row

MOST_BARS = 12
SOURCES = ["pwt", "weo", "wpp", "ilo"]
SOURCES_NOTE = (
    "The sources add up to growth. Productivity is what capital, schooling and workers leave "
    "unexplained in official growth, or in the forecast. It includes schooling where that has no "
    "series."
)
UNSPLIT_NOTE = "The growth of members that lack capital data is not split."


def largest_parts(group: Group) -> list[Row]:
    """The members that add or take off most, then the rest as one."""
    parts = sorted(group["parts"], key=lambda row: -abs(row["contribution_pp"]))
    shown = parts if len(parts) <= MOST_BARS + 1 else parts[:MOST_BARS]
    rest = parts[len(shown) :]
    sums = {key: sum(row[key] for row in rest) for key in ("contribution_pp", "gdp_share_pct")}
    others = [sums | {"country_name": f"The other {len(rest)}"}] if rest else []
    return sorted(shown, key=lambda row: -row["contribution_pp"]) + others


def _contributions_title(group: Group) -> str:
    span = five_years_after(group.summary["origin_year"])
    return f"Contributions to growth in {group.name}, {span}, points a year"


def _contributions_note(group: Group) -> str:
    return (
        "Each year, a member contributes its share of GDP times its growth. The contributions add "
        f"up to the group's {per_cent(group.summary['five_year_growth_pct'], 2)}."
    )


def contribution_table(group: Group) -> Table:
    rows = [
        {
            "Economy": row["country_name"],
            "Share of GDP": per_cent(row["gdp_share_pct"]),
            "Points": number(row["contribution_pp"], 2),
        }
        for row in largest_parts(group)
    ]
    return Table(_contributions_title(group), rows, slice(1, None), _contributions_note(group))


def contributions(group: Group) -> list[Block]:
    if not (title := largest_part(group)):
        return []
    bars = [
        {
            "label": row["country_name"],
            "length": row["contribution_pp"],
            "share_pct": row["gdp_share_pct"],
            "text": number(row["contribution_pp"], 2),
            "colour": BLUE if row["contribution_pp"] >= 0 else RED,
        }
        for row in largest_parts(group)
    ]
    origin = group.summary["origin_year"]
    chart = Chart(
        "contributions",
        title.rstrip("."),
        _contributions_title(group),
        credit(group.world, ["weo", "pwt"], [origin + 1, origin + 5]),
        marks.ranked_bars(bars, marks.tooltip(label="title", text="Points", share_pct="% of GDP")),
        _contributions_note(group),
    )
    return [chart]


def periods_of(group: Group) -> list[Row]:
    """Empty if no member's growth can be split. A remainder too small to print is dropped."""
    periods = group["sources"]
    if all(row["from_tfp_pp"] is None for row in periods):
        return []
    is_split = not any(round(row["unsplit_pp"], 1) for row in periods)
    return [row | {"unsplit_pp": None} if is_split else row for row in periods]


def _note(periods: list[Row]) -> str:
    return (
        f"{SOURCES_NOTE} {UNSPLIT_NOTE}" if periods[0]["unsplit_pp"] is not None else SOURCES_NOTE
    )


def sources_table(group: Group) -> Table:
    periods = periods_of(group)
    rows = [
        {"Years": period(row)}
        | {name: number(row[column]) for name, column in factors.GROUP_FACTORS.items()}
        | {"Growth": number(row["growth_pct"])}
        for row in periods
    ]
    note = _note(periods) if periods else ""
    return Table(
        "Sources of growth, points a year", without_empty_columns(rows), slice(1, None), note
    )


def productivity(group: Group) -> str:
    """The forecast's need of productivity against the last ten years', which tests its realism."""
    for past, ahead in pairwise(periods_of(group)):
        if (
            ahead["is_forecast"]
            and not past["is_forecast"]
            and None not in (past["from_tfp_pp"], ahead["from_tfp_pp"])
        ):
            return (
                f"In the forecast, productivity contributes {number(ahead['from_tfp_pp'])} points "
                f"a year in {period(ahead)}, against {number(past['from_tfp_pp'])} in "
                f"{period(past)}."
            )
    return ""


def sources(group: Group) -> list[Block]:
    periods = periods_of(group)
    ahead = next((row for row in periods if row["is_forecast"]), None)
    if not ahead or ahead["from_tfp_pp"] is None:
        return []
    largest = max(factors.FACTORS, key=lambda name: ahead[factors.FACTORS[name]])
    chart = Chart(
        "sources",
        f"Of the four sources, {largest.lower()} would add most to growth in {period(ahead)}",
        f"Sources of real GDP growth in {group.name}, points a year",
        credit(group.world, SOURCES, [periods[0]["first_year"], periods[-1]["last_year"]]),
        factors.stacked({period(row): row for row in periods}, SHORT_YEARS, total="growth_pct"),
        f"Dots mark growth. Years after {group.summary['origin_year']} are forecasts. "
        f"{_note(periods)}",
    )
    return [chart, productivity(group), replace(sources_table(group), note="")]


def scenario_table(group: Group) -> Table:
    ends = [end for *_, end in scenarios.paths(group)]
    rows = [
        {
            "Scenario": end["label"],
            "What changes": _changes(group, end),
            "GDP covered": covered_share(end["covered_gdp_pct"]),
            f"GDP in {end['year']}": f"{signed(end['gdp_level_pct'])}%",
        }
        for end in ends
    ]
    note = "Each scenario is applied to all members at once."
    if all(row["GDP covered"] == "100%" for row in rows):
        for row in rows:
            del row["GDP covered"]
    else:
        note += " A member for which it cannot be run keeps its forecast, and its brief says why."
    return Table("The scenarios, against the forecast", rows, slice(2, None), note)


def _changes(group: Group, end: Row) -> str:
    if end["kind"] != "own":
        return end["description"]
    texts = {
        scenarios.changes(member, end)
        for member in group.members
        if any(row["scenario"] == end["scenario"] for row in member["scenario_levers"])
    }
    return texts.pop() if len(texts) == 1 else "Your levers, which differ by member."


def what_would_change_it(group: Group) -> list[Block]:
    if not group["scenarios"]:
        return []
    source = credit(group.world, SOURCES, (row["year"] for row in group["scenarios"]))
    return [scenarios.chart(group, source), scenario_table(group)]
