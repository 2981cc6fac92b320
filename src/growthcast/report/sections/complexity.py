"""The plane of fitness and income, and the products within an economy's reach."""

from collections.abc import Iterable
from math import exp, log
from textwrap import shorten

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, PALE, RED, data, layer, only
from growthcast.report.charts.plane import arrows, log_axes
from growthcast.report.credits import TRADE, credit
from growthcast.report.facts import Economy, World
from growthcast.report.page import Block, Chart, Gap, Spec, Table
from growthcast.report.wording import capitalised, exact, number, signed, years
from growthcast.warehouse import Row

FITNESS = "Fitness is the variety of an economy's exports, weighted by their complexity."
MEASURE = "Real GDP per head, dollars at purchasing power parity, against fitness; log scales"
FETCH_TRADE = "`growthcast fetch baci` or `growthcast fetch atlas` downloads exports by product."
TOO_COARSE = (
    "The trade data in use lump products into groups too broad to rank it precisely or to advise."
)
REGIMES = {
    "laminar": "Economies with such exports and income have tended to grow alike.",
    "chaotic": "At such a level, exports have said little about later growth.",
}
# Below this, even the nearest product shares almost nothing with present exports.
LEAST_NEARNESS = 0.1


def fitness_credit(world: World, fitness_source: str, span: Iterable[int]) -> str:
    trade = {"published": ["fitness"], "bundled": ["bundled_fitness"]}.get(fitness_source, TRADE)
    return credit(world, [*trade, "pwt"], span)


def exports(economy: Economy) -> list[Block]:
    """Only on products of four digits or finer: on coarser ones, Nepal outranks the USA."""
    subject = "No export rank or advice"
    if not economy["fitness"]:
        return [Gap(subject, _why_no_fitness(economy))]
    [latest] = economy["fitness"]
    if not latest["is_detailed"]:
        return [Gap(subject, f"{TOO_COARSE} {FETCH_TRADE}")]
    standing = (
        f"{capitalised(economy.name)} ranked {_ordinal(latest['fitness_rank'])} for export fitness "
        f"in {latest['year']}"
    )
    if not (track := economy["track"]):
        return [f"{standing}. {FITNESS}", *_opportunities(economy)]
    chart = Chart(
        "fitness",
        standing,
        MEASURE,
        fitness_credit(economy.world, latest["fitness_source"], (row["year"] for row in track)),
        _track(economy),
        "Arrows are five-year moves of the economies that once stood nearest; grey dots are other "
        f"economies in {economy.world['positions'][0]['year']}. {FITNESS} "
        f"{REGIMES[track[-1]['regime']]}",
    )
    table = [
        {
            "Economy": economy.world.names[row["comparator_country_code"]],
            "Years": years(row["start_year"], row["end_year"]),
            "Growth per head, % a year": number(row["average_growth_pct"]),
            "Resource rents, % of GDP": number(row["resource_rents_pct"]),
        }
        for row in economy["comparators"]
    ]
    nearest = Table("Economies that once had such exports and income", table, slice(2, None))
    return [chart, nearest, *_opportunities(economy)]


def _why_no_fitness(economy: Economy) -> str:
    build = economy.world.build
    reasons = {
        "small_exports": f"Its exports are under the US${exact(build['rca_min_exports_musd'])} "
        "million that we require for a rank. The setting `rca_min_exports_musd` lowers that limit.",
        "small_population": "It has fewer people than the "
        f"{exact(build['rca_min_population_millions'])} million that we require for a rank. The "
        "setting `rca_min_population_millions` lowers that limit.",
        "unknown_population": "We rank only economies above a certain population, and the data "
        "lack its figure. `growthcast fetch wdi` downloads it.",
    }
    for row in economy["trade_sample"]:
        return reasons.get(row["reason_code"], "The series of export fitness in use lacks it.")
    if economy.world["trade_files"]:
        return f"The trade data in use hold no exports for it. {FETCH_TRADE}"
    return f"The series of export fitness in use lacks it. {FETCH_TRADE}"


def _ordinal(rank: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if rank % 100 in (11, 12, 13) else rank % 10, "th")
    return f"{rank}{ending}"


def _track(economy: Economy) -> Spec:
    track = economy["track"]
    moves = [
        {
            "name": economy.world.names[row["comparator_country_code"]],
            "years": years(row["start_year"], row["end_year"]),
            "fitness": row["start_fitness"],
            "income_usd": row["start_income_usd"],
            "end_fitness": row["end_fitness"],
            "end_usd": row["end_income_usd"],
            "growth_pct": row["average_growth_pct"],
        }
        for row in economy["comparators"]
    ]
    plane = log_axes(
        [row["fitness"] for row in track + moves] + [row["end_fitness"] for row in moves],
        [row["income_usd"] for row in track + moves] + [row["end_usd"] for row in moves],
        margin=1.25,
    )
    (left, right), (bottom, top) = (plane[axis]["scale"]["domain"] for axis in "xy")
    others = [
        row
        for row in economy.world["positions"]
        if left < row["fitness"] < right
        and bottom < row["income_usd"] < top
        and row["country_name"] != economy.summary["country_name"]
    ]
    first, last = track[0], track[-1]
    ends = [
        (last["fitness"], last["income_usd"], f"{economy.summary['country_name']} {last['year']}"),
        (first["fitness"], first["income_usd"], str(first["year"])),
    ]
    heads = [(row["end_fitness"], row["end_usd"], row["name"]) for row in moves]
    names = [
        {"x": x, "y": log(y), "text": text, "colour": colour}
        for points, colour in [(ends, RED), (heads, BLUE)]
        for x, y, text in points
    ]
    names = [row | {"y": exp(row["y"])} for row in marks.apart(names, log(top / bottom) / 29)]

    state = {"fitness": "Fitness", "income_usd": "GDP per head"}
    dots = plane | {"tooltip": marks.tooltip(country_name="title", **state)}
    own = plane | {"order": {"field": "year"}, "tooltip": marks.tooltip(year="title", **state)}
    tips = marks.tooltip(name="title", years="Years", growth_pct="Growth per head, %")
    return {
        "data": data(track, "year", "fitness", "income_usd"),
        "height": 420,
        "layer": [
            layer("circle", dots, data(others), color=PALE, size=45, opacity=1),
            arrows(moves, plane, tips, {"value": BLUE}),
            layer("line", own, color=RED, strokeWidth=1.8),
            layer("circle", own, color=RED, size=24, opacity=1),
            only(
                f"datum.year == {last['year']}",
                layer("circle", own, color=RED, size=130, opacity=1, stroke="white"),
            ),
            marks.labels(names, dx=9, stroke="white", strokeWidth=3, strokeJoin="round"),
            marks.labels(names, dx=9),
        ],
    }


def _has_name(product: Row) -> bool:
    return product["product_name"] != product["product_code"]


def _product(row: Row) -> str:
    return row["product_name"] if _has_name(row) else f"Product {row['product_code']}"


def _opportunities(economy: Economy) -> list[Block]:
    if not (products := economy["opportunities"]):
        return []
    if products[0]["density"] < LEAST_NEARNESS:
        return ["No more complex product lies close to what it exports now."]
    bars = [
        {
            "label": shorten(_product(row), 70, placeholder="…"),
            "length": row["density"],
            "text": number(row["density"], 2),
            "colour": BLUE,
            "name": _product(row),
            "gain": f"{signed(row['fitness_gain_pct'])}%",
        }
        for row in products
    ]
    tips = marks.tooltip(name="title", text="Nearness", gain="Gain in fitness")
    best = products[0]
    chart = Chart(
        "opportunities",
        f"The nearest step up in exports is “{bars[0]['label']}”",
        f"Nearness, from 0 to 1: the share of related products that {economy.name} already exports "
        "with an advantage",
        credit(economy.world, TRADE, [best["year"]]),
        marks.ranked_bars(bars, tips, step=40),
        "Products in which it has no advantage yet, and that are more complex than its average.",
    )
    if any(map(_has_name, products)):
        return [chart]
    reason = (
        "The trade data give only their codes. Add a `product_name` column to your trade file, or "
        "put BACI's or the Atlas's list of products in the data folder."
    )
    return [chart, Gap("No names of products", reason)]
