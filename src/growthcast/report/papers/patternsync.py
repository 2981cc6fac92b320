"""The IMF paper's case study of Cambodia, and its Table 1."""

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, GREY, RED, amount, data, layer
from growthcast.report.credits import credit
from growthcast.report.facts import Economy, World
from growthcast.report.page import Block, Chart, Gap, Section, Spec
from growthcast.report.papers import published
from growthcast.report.papers.asia import LAST_YEAR
from growthcast.report.sections.analogues import analogues
from growthcast.report.wording import capitalised
from growthcast.warehouse import Row

METRICS = ["median absolute error", "RMSE", "average error", "hit rate"]
READINGS = {
    "Published": ("published", RED),
    "Ours, on trend growth": ("on_trend", BLUE),
    "Ours, on yearly growth": ("reproduced", GREY),
}
CELL = r"Table 1: (?P<forecaster>PatternSync|WEO) (?P<metric>.+), year (?P<year>\d)"


def case_study(world: World) -> Section:
    cambodia = world.economies.get("KHM")
    drawn: list[Block] = [
        Gap(
            "No chart",
            "The data in use give Cambodia no analogues. `growthcast fetch pwt` downloads the "
            "whole Penn World Table.",
        )
    ]
    if cambodia and (path := _known_path(cambodia)):
        drawn = [_outcomes(world, path), *analogues(cambodia)]
    blocks = [
        "PatternSync finds the past five-year periods, in any economy, that most resemble an "
        "economy's latest five years. The paper shows the method on Cambodia's years 2015–19. "
        "The charts repeat that for its latest years.",
        *drawn,
        published.beside_ours(world, "IMF", "Appendix C"),
        *published.missing_data(world, "IMF"),
    ]
    return Section("cambodia", "IMF: Cambodia's analogues", blocks)


def _known_path(economy: Economy) -> list[Row]:
    path = economy["analogue_paths"]
    return [
        row for row in path if row["target_year"] <= LAST_YEAR and row["median_pct"] is not None
    ]


def _outcomes(world: World, path: list[Row]) -> Chart:
    pattern = "Appendix C: Cambodia, 2030 (?P<name>median|75th percentile)"
    dots = [
        {"x": 2030, "y": row["published"], "text": f"Published {row['name']}", "colour": RED}
        for row in published.figures(world, "IMF", pattern)
    ]
    x = amount("target_year", axis=marks.YEAR_AXIS, scale={"nice": False, "zero": False})
    band = {"x": x, "y": amount("p25_pct", axis=marks.PER_CENT_AXIS), "y2": {"field": "p75_pct"}}
    figures = {"median_pct": "Median", "p25_pct": "25th percentile", "p75_pct": "75th percentile"}
    layers = [
        layer("area", band, color=BLUE, opacity=0.15),
        layer("line", {"x": x, "y": amount("median_pct")}, color=BLUE),
        layer(
            "circle",
            {"x": amount("x"), "y": amount("y")},
            data(dots),
            color=RED,
            size=70,
            opacity=1,
        ),
        marks.labels(dots, dx=9),
        marks.hover_columns("target_year", marks.tooltip(target_year="title", **figures)),
    ]
    return Chart(
        "cambodia",
        f"What followed the {path[0]['analogue_count']} periods most like Cambodia's latest",
        "Real GDP growth of the analogues, per cent, as many years on as each year is from "
        f"{path[0]['origin_year']}",
        credit(world, ["pwt", "weo"], (row["target_year"] for row in path)),
        {"data": data(path, "target_year", *figures), "height": 260, "layer": layers},
        "The line is the median, and the band holds the middle half of the analogues. The dots are "
        "the paper's figures for 2030, which it made from 2019.",
    )


def table_1(world: World) -> Section:
    cells = published.figures(world, "IMF", CELL)
    is_reproduced = any(row["reproduced"] is not None for row in cells)
    source = "IMF Working Paper 25/168, Table 1"
    if is_reproduced:
        source += "; growthcast, from Penn World Table 10.01 and past World Economic Outlooks"
    chart = Chart(
        "table-1",
        "How far PatternSync and the IMF's own forecasts (WEO) missed, by years ahead",
        "Errors in points of growth. The hit rate is the per cent of forecasts within a quarter of "
        "the outcome",
        f"{source}. Covers 2011–19",
        _scores(cells),
        "An error is the forecast less the outcome, for 26 economies of Asia and the Pacific.",
    )
    blocks = [
        "The paper's Table 1 scores past forecasts, but it does not say against what. We score "
        "them against each year's growth, and against the Hodrick-Prescott trend of that growth. "
        "The trend is our guess at what the paper did, and we found it by trying six readings. "
        "Our own scoreboard uses real outcomes.",
        chart,
        *published.missing_data(world, "IMF"),
    ]
    if is_reproduced and any(row["reproduced"] is None for row in cells):
        reason = (
            "The data folder lacks the spring editions of 2011–19. `growthcast fetch weo` "
            "downloads them."
        )
        blocks.append(Gap("The WEO is not scored", reason))
    return Section("table-1", "IMF: Table 1", blocks)


def _scores(cells: list[Row]) -> Spec:
    rows = [
        {
            "panel": f"{capitalised(row['metric'])}\n{row['forecaster']}",
            "rank": METRICS.index(row["metric"]) + len(METRICS) * (row["forecaster"] == "WEO"),
            "year": int(row["year"]),
            "reading": name,
            "score_value": row[column],
        }
        for row in cells
        for name, (column, _) in READINGS.items()
        if row[column] is not None
    ]
    drawn = {row["reading"] for row in rows}
    colours = {name: colour for name, (_, colour) in READINGS.items() if name in drawn}
    axis = {"values": [1, 3, 5, 7, 9], "grid": False}
    encoding = {
        "x": amount("year", axis=axis, scale={"domain": [0.5, 9.5], "nice": False}),
        "y": amount("score_value", axis={"tickCount": 4, "minExtent": 30}),
        "color": marks.key(colours, "reading"),
    }
    tips = marks.tooltip(reading="title", year="Years ahead", score_value="Score")
    layers = [
        layer("line", encoding, strokeWidth=1.6),
        layer("circle", encoding | {"tooltip": tips}, size=26, opacity=1),
    ]
    return marks.panels(
        data(rows), layers, least_width=135, height=130, resolve={"scale": {"y": "independent"}}
    )
