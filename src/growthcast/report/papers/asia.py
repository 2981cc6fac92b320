"""The IMF paper on Asia: why its economies grew, and how fast they will grow."""

from growthcast.report.charts import marks
from growthcast.report.charts.factors import NOTE
from growthcast.report.charts.marks import BLUE, INK, ORANGE, PINK, RED, SKY, SLATE, amount, layer
from growthcast.report.credits import credit
from growthcast.report.facts import World
from growthcast.report.page import Block, Chart, Gap, Section, Spec
from growthcast.report.papers import published
from growthcast.report.wording import capitalised, per_cent
from growthcast.warehouse import Row

SOURCES = {
    "Capital deepening": ("capital_deepening_pp", BLUE),
    "Productivity": ("tfp_pp", ORANGE),
    "Schooling": ("human_capital_pp", SKY),
    "Employment": ("employment_pp", PINK),
}
METHODS = {
    "PatternSync": ("patternsync_pct", BLUE),
    "Production function": ("paper_trends_pct", ORANGE),
    "Our headline": ("baseline_pct", SLATE),
}
LAST_YEAR = 2040
NO_ASIA = Gap(
    "No chart",
    "The data in use have no economy of Asia or the Pacific. `growthcast fetch pwt` downloads the "
    "whole Penn World Table.",
)
DECADES = """
    from rpt_growth_decomposition_groups
    where weighting = 'simple' and period like '%s' and period >= '1990s' order by period
"""
PROJECTIONS = f"""
    from rpt_projection_comparison_groups
    where weighting = 'simple' and year <= {LAST_YEAR} order by year
"""


def _by_group(rows: list[Row]) -> list[Row]:
    return [
        row | {"panel": capitalised(name), "rank": rank}
        for rank, (group, name) in enumerate(published.GROUPS.items())
        for row in rows
        if row["country_group"] == f"asia_pacific_{group}"
    ]


def sources_of_growth(world: World) -> Section:
    drawn: Block = NO_ASIA
    if decades := _by_group(world.query(DECADES)):
        drawn = Chart(
            "asia-sources",
            "Where Asia's growth per head came from",
            "Sources of growth in real GDP per head, points a year, by income group and decade",
            credit(world, ["pwt", "weo", "wpp", "ilo"], [1990, world.origin]),
            _stacks(decades),
            f"Each bar is a simple mean over a group's economies in Asia and the Pacific. {NOTE}",
        )
    blocks = [
        "The IMF paper splits growth per head into capital deepening, productivity, schooling and "
        "the share of people in work. It finds that the poorest economies grew fastest, and that "
        "capital deepening gave about a third of the growth outside the advanced ones.",
        drawn,
        published.beside_ours(world, "IMF", r"Section 3\.1"),
        *published.missing_data(world, "IMF"),
    ]
    return Section("sources-of-growth", "IMF: why Asia grew", blocks)


def _stacks(decades: list[Row]) -> Spec:
    parts = [
        row
        | {"source": name, "order": order, "part_pp": row[column]}
        | {"total_pp": row["gdp_per_capita_log_growth_pct"]}
        for row in decades
        for order, (name, (column, _)) in enumerate(SOURCES.items())
    ]
    x = {"field": "period", "type": "ordinal", "title": None, "axis": {"labelAngle": 0}}
    stack = {
        "x": x,
        "y": amount("part_pp", axis={"tickCount": 6}),
        "color": marks.key({name: colour for name, (_, colour) in SOURCES.items()}, "source"),
        "order": {"field": "order"},
        "tooltip": marks.tooltip(period="title", source="Source", part_pp="Points a year"),
    }
    total = {
        "x": x,
        "y": amount("total_pp"),
        "tooltip": marks.tooltip(period="title", total_pp="Total"),
    }
    layers = [
        layer("bar", stack, stroke="white", strokeWidth=0.5, width={"band": 0.75}),
        layer("circle", total, color=INK, stroke="white", size=64, opacity=1),
    ]
    rows = marks.data(parts, "panel", "rank", "period", "source", "order", "part_pp", "total_pp")
    return marks.panels(rows, layers, least_width=190, height=220)


def projections(world: World) -> Section:
    drawn: Block = NO_ASIA
    if years := _by_group(world.query(PROJECTIONS)):
        last = [row for row in years if row["year"] == years[-1]["year"]]
        fastest = max(last, key=lambda row: row["patternsync_pct"])
        drawn = Chart(
            "asia-projections",
            f"PatternSync has Asia's {fastest['panel'].lower()} economies growing fastest in "
            f"{fastest['year']}, at {per_cent(fastest['patternsync_pct'])}",
            "Forecast real GDP growth, per cent, by income group",
            credit(world, ["pwt", "weo", "wpp", "ilo"], (row["year"] for row in years)),
            _paths(years, published.figures(world, "IMF", r"PatternSync 2030-40: (?P<group>\w+),")),
            "Each line is a simple mean over a group's economies in Asia and the Pacific. The "
            "shaded range is the paper's for PatternSync, which it made from 2019. The production "
            "function follows the paper's straight trends, but we keep the economies whose "
            "productivity has been falling, and the paper drops them.",
        )
    blocks = [
        "The paper projects growth to 2040 in two ways. A production function carries on each "
        "economy's trends in capital, workers and productivity. PatternSync looks at what similar "
        "economies did next. In the paper, both see growth slowing in every income group.",
        drawn,
        published.beside_ours(world, "IMF", r"Section 4\.1|PatternSync 20"),
        *published.missing_data(world, "IMF"),
    ]
    return Section("projections", "IMF: Asia to 2040", blocks)


def _paths(years: list[Row], ranges: list[Row]) -> Spec:
    label = "Published range"
    rows = [
        row | {"method": name, "growth_pct": row[column]}
        for row in years
        for name, (column, _) in METHODS.items()
    ]
    for group in {row["group"] for row in ranges}:
        low, high = sorted(row["published"] for row in ranges if row["group"] == group)
        band = {"method": label, "year": 2030, "end": LAST_YEAR, "low": low, "high": high}
        rows += _by_group([band | {"country_group": f"asia_pacific_{group}"}])
    colours = {name: colour for name, (_, colour) in METHODS.items()} | {label: RED}
    ticks = {"values": list(range(1980, LAST_YEAR + 1, 5)), "format": "d", "grid": False}
    shared = {
        "x": amount("year", axis=ticks, scale={"nice": False, "zero": False}),
        "color": marks.key(colours, "method"),
    }
    band = shared | {"x2": {"field": "end"}, "y": amount("low"), "y2": {"field": "high"}}
    path = shared | {"y": amount("growth_pct", axis=marks.PER_CENT_AXIS)}
    tips = marks.tooltip(year="title", method="Method", growth_pct="Growth, %")
    layers = [
        marks.only("datum.end", layer("rect", band, fillOpacity=0.25)),
        layer("line", path),
        layer("circle", path | {"tooltip": tips}, size=90, fillOpacity=0),
    ]
    fields = ["panel", "rank", "method", "year", "growth_pct", "end", "low", "high"]
    return marks.panels(marks.data(rows, *fields), layers, least_width=190, height=220)
