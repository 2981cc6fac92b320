"""The worked and the user's scenarios against the forecast, and what each target would take."""

from itertools import cycle, groupby

from growthcast.report.charts import marks
from growthcast.report.charts.marks import (
    BLUE,
    GREEN,
    NAVY,
    ORANGE,
    PINK,
    RED,
    SLATE,
    amount,
    layer,
)
from growthcast.report.credits import accounting_credit
from growthcast.report.facts import Economy, Place
from growthcast.report.page import Block, Chart, Gap, Spec, Table
from growthcast.report.wording import capitalised, exact, listed, per_cent, signed, years
from growthcast.warehouse import Row

LEVERS = {
    "investment_rate_pct": "investment at {value}% of GDP",
    "investment_change_pp": "investment {change} points of GDP",
    "tfp_growth_pct": "productivity growth at {value}% a year",
    "tfp_growth_change_pp": "productivity growth {change} points a year",
    "human_capital_growth_pct": "skills growing {value}% a year",
    "human_capital_growth_change_pp": "growth of skills {change} points a year",
    "female_participation_pct": "women's participation to {value}%",
    "female_participation_change_pp": "women's participation {change} points",
    "growth_change_pp": "growth {change} points a year",
    "population_growth_change_pp": "population growth {change} points a year",
}
# More lines than this can't be told apart, so the chart keeps the user's and the largest.
MOST_LINES = 8


def paths(place: Place) -> list[list[Row]]:
    """Each scenario's years, the one that ends highest first."""
    found = [list(path) for _, path in groupby(place["scenarios"], lambda row: row["scenario"])]
    return sorted(found, key=lambda path: -path[-1]["gdp_level_pct"])


def scenario_table(economy: Economy) -> Table:
    rows = [
        {
            "Scenario": end["label"],
            "What changes": changes(economy, end) if end["kind"] == "own" else end["description"],
            f"GDP in {end['year']}": f"{signed(end['gdp_level_pct'])}%",
        }
        for *_, end in paths(economy)
    ]
    return Table("The scenarios, against the forecast", rows, slice(2, None))


def scenarios(economy: Economy) -> list[Block]:
    if not economy["scenarios"]:
        return []
    source = accounting_credit(economy, (row["year"] for row in economy["scenarios"]))
    return [chart(economy, source), scenario_table(economy)]


def chart(place: Place, source: str) -> Chart:
    found = paths(place)
    found.sort(key=lambda path: (path[0]["kind"] != "own", -abs(path[-1]["gdp_level_pct"])))
    drawn = sorted(found[:MOST_LINES], key=lambda path: path[0]["display_order"])
    largest = max((path[-1] for path in drawn), key=lambda end: abs(end["gdp_level_pct"]))
    return Chart(
        "scenarios",
        f"“{largest['label']}” would leave GDP {per_cent(abs(largest['gdp_level_pct']))} "
        f"{'higher' if largest['gdp_level_pct'] >= 0 else 'lower'} in {largest['year']}",
        f"Real GDP of {place.name} in each scenario, per cent above the forecast",
        source,
        _lines(drawn),
    )


def not_run(economy: Economy) -> list[Block]:
    labels: dict[str, list[str]] = {}
    for row in economy["scenarios_not_run"]:
        labels.setdefault(row["reason"], []).append(f"“{row['label']}”")
    return [Gap(f"Not run: {listed(names)}", reason) for reason, names in labels.items()]


def _lines(drawn: list[list[Row]]) -> Spec:
    points: list[Row] = []
    ends: list[Row] = []
    colours = {"reform": cycle([SLATE, BLUE, NAVY]), "downside": cycle([PINK, ORANGE, RED])}
    for path in drawn:
        colour = next(colours.get(path[0]["kind"], iter([GREEN])))
        start = {"year": path[0]["year"] - 1, "gdp_level_pct": 0.0}
        line = {"name": path[0]["label"], "line": len(ends), "colour": colour}
        points += [row | line for row in [start, *path]]
        end = {"x": path[-1]["year"], "y": path[-1]["gdp_level_pct"], "text": line["name"]}
        ends.append(end | line)

    height = max(260, 38 * len(drawn))
    gap = marks.extent(row["gdp_level_pct"] for row in points) * 30 / height
    lines = {
        "x": amount("year", axis=marks.YEAR_AXIS, scale={"nice": False, "zero": False}),
        "y": amount("gdp_level_pct", axis=marks.PER_CENT_AXIS),
        "color": {"field": "colour", "scale": None},
        "detail": {"field": "line"},
    }
    tips = marks.tooltip(name="title", year="Year", gdp_level_pct="GDP over the forecast, %")
    names = marks.labels(marks.apart(ends, gap), limit={"expr": "narrow ? 115 : 200"})
    wrapped = {"calculate": "slice(wrap(datum.text, narrow ? 19 : 32), 0, 2)", "as": "text"}
    return {
        "data": marks.data(points, "name", "line", "colour", "year", "gdp_level_pct"),
        "height": height,
        "layer": [
            marks.zero_line(),
            layer("line", lines),
            layer("circle", lines | {"tooltip": tips}, size=300, opacity=0),
            names | {"transform": [wrapped]},
        ],
    }


def changes(economy: Economy, end: Row) -> str:
    def when(row: Row) -> str:
        # A lever with no last year runs on past the outlook, to a year that the user never chose.
        if row["to_year"] > economy["outlook"][-1]["year"]:
            return f"from {row['from_year']}"
        return years(row["from_year"], row["to_year"])

    levers = [
        LEVERS[row["lever"]].format(
            value=exact(row["value"]), change="+" * (row["value"] > 0) + exact(row["value"])
        )
        + f", {when(row)}"
        for row in economy["scenario_levers"]
        if row["scenario"] == end["scenario"]
    ]
    return f"{capitalised('; '.join(levers))}."
