"""The plane of fitness and income, and the products within an economy's reach."""

from collections.abc import Iterable
from math import exp, expm1, hypot, log
from textwrap import shorten

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, PALE, RED, amount, data, layer, only
from growthcast.report.credits import TRADE, credit
from growthcast.report.facts import Economy, World
from growthcast.report.page import Block, Chart, Gap, Section, Spec, Table
from growthcast.report.wording import capitalised, exact, number, signed, years
from growthcast.warehouse import Row

FITNESS = "Fitness is the variety of an economy's exports, weighted by their complexity."
MEASURE = "Real GDP per head, dollars at purchasing power parity, against fitness; log scales"
FITNESS_AXIS = "Fitness (average economy = 1)"
FETCH_TRADE = "`growthcast fetch baci` or `growthcast fetch atlas` downloads exports by product."
TOO_COARSE = "The trade data in use lump products into groups too broad to rank or to advise on."
REGIMES = {
    "laminar": "Economies with such exports and income have tended to grow alike.",
    "chaotic": "At such a level, exports have said little about later growth.",
}
# Below this, even the nearest product shares almost nothing with present exports.
LEAST_NEARNESS = 0.1
# An arrow from fewer moves than this is one economy's accident.
FEWEST_MOVES = 5
LONGEST_ARROW = 0.4
MAP_STEP = 0.25


def _plane(fitness: list[float], income: list[float], margin: float) -> Spec:
    """Log axes that just hold the points."""

    def axis(field: str, values: list[float], **style: object) -> Spec:
        low, high = min(values) / margin, max(values) * margin
        steps = (1,) if high / low > 3000 else (1, 2, 5) if high / low > 6 else (1, 1.5, 2, 3, 5, 7)
        ticks = [step * 10.0**power for power in range(-5, 6) for step in steps]
        shown = [tick for tick in ticks if low <= tick <= high]
        scale = {"type": "log", "domain": [low, high], "nice": False}
        return amount(
            field,
            scale=scale,
            axis={"values": shown, "labelOverlap": "greedy", "labelSeparation": 8} | style,
        )

    return {
        "x": axis("fitness", fitness, format="~r", title=FITNESS_AXIS),
        "y": axis("income_usd", income, format="$,.0f"),
    }


def _arrows(rows: list[Row], plane: Spec, tips: list[Spec], colour: Spec) -> Spec:
    """From fitness and income_usd to end_fitness and end_usd."""
    across = "scale('x', datum.end_fitness) - scale('x', datum.fitness)"
    down = "scale('y', datum.end_usd) - scale('y', datum.income_usd)"
    angle = {"expr": f"90 + atan2({down}, {across}) * 180 / PI"}
    shafts = plane | {"x2": {"field": "end_fitness"}, "y2": {"field": "end_usd"}}
    heads = {"x": amount("end_fitness"), "y": amount("end_usd")}
    return {
        "data": data(rows),
        "encoding": {"tooltip": tips, "color": colour},
        "layer": [
            layer("rule", shafts, strokeWidth=1.4),
            layer("point", heads, shape="triangle", filled=True, size=50, opacity=1, angle=angle),
        ],
    }


def _credit(world: World, fitness_source: str, span: Iterable[int]) -> str:
    trade = {"published": ["fitness"], "bundled": ["bundled_fitness"]}.get(fitness_source, TRADE)
    return credit(world, [*trade, "pwt"], span)


def exports(economy: Economy) -> list[Block]:
    """Only on products of four digits or finer: on coarser ones, Nepal outranks the USA."""
    subject = "Nothing on exports"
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
        _credit(economy.world, latest["fitness_source"], (row["year"] for row in track)),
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
    plane = _plane(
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
            _arrows(moves, plane, tips, {"value": BLUE}),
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


def world_fitness(world: World) -> Section:
    heading = "Fitness and income"
    field = [row for row in world["vector_field"] if row["move_count"] >= FEWEST_MOVES]
    if not field or not world["predictability_map"]:
        return Section(
            "fitness", heading, [Gap("No chart", f"The data are too few. {FETCH_TRADE}")]
        )
    [series] = world["fitness_series"]
    source = _credit(world, series["fitness_source"], series["span"])
    note = f"{FITNESS} {field[0]['source_note']}"
    charts: list[Block] = [
        Chart(
            "vector-field",
            "How economies have moved through the plane of fitness and income",
            MEASURE,
            source,
            _vector_field(field),
            "Each arrow is the mean one-year move from that spot, drawn five times as long but "
            f"no longer than the grid allows. Spots with under {FEWEST_MOVES} moves have none. "
            f"{note}",
        ),
        Chart(
            "predictability",
            "Where economies that start together stay together, growth is easier to foresee",
            f"Five-year predictability. {MEASURE}",
            source,
            _predictability(world["predictability_map"]),
            "Predictability is the spread of neighbouring economies at the start over their spread "
            f"five years on. {note}",
        ),
    ]
    return Section("fitness", heading, charts)


def _vector_field(field: list[Row]) -> Spec:
    def stretch(row: Row) -> float:
        length = hypot(row["log_fitness_change"], row["log_income_change"])
        return LONGEST_ARROW / max(length, LONGEST_ARROW / 5)

    moves = [
        {
            "fitness": exp(row["log_fitness"]),
            "income_usd": exp(row["log_income"]),
            "end_fitness": exp(row["log_fitness"] + stretch(row) * row["log_fitness_change"]),
            "end_usd": exp(row["log_income"] + stretch(row) * row["log_income_change"]),
            "growth_pct": 100 * expm1(row["log_income_change"]),
            "moves": row["move_count"],
            "way": "Income rose" if row["log_income_change"] >= 0 else "Income fell",
        }
        for row in field
    ]
    plane = _plane(
        [row[key] for row in moves for key in ("fitness", "end_fitness")],
        [row[key] for row in moves for key in ("income_usd", "end_usd")],
        margin=1.2,
    )
    tips = marks.tooltip(
        fitness="Fitness", income_usd="GDP per head", growth_pct="Growth, % a year", moves="Moves"
    )
    colour = marks.key({"Income rose": BLUE, "Income fell": RED}, "way")
    return {"height": 420, "layer": [_arrows(moves, plane, tips, colour)]}


def _predictability(grid: list[Row]) -> Spec:
    cells = [
        {
            "fitness": exp(row["log_fitness"] - MAP_STEP / 2),
            "right": exp(row["log_fitness"] + MAP_STEP / 2),
            "income_usd": exp(row["log_income"] - MAP_STEP / 2),
            "top": exp(row["log_income"] + MAP_STEP / 2),
            "cell_value": row["predictability"],
            "states": row["state_count"],
        }
        for row in grid
        if row["predictability"] is not None
    ]
    plane = _plane(
        [row[key] for row in cells for key in ("fitness", "right")],
        [row[key] for row in cells for key in ("income_usd", "top")],
        margin=1.05,
    )
    legend = {"title": "Predictability", "gradientLength": 180, "gradientThickness": 9}
    encoding = plane | {
        "x2": {"field": "right"},
        "y2": {"field": "top"},
        "color": amount("cell_value", scale={"scheme": "yellowgreenblue"}, legend=legend),
        "tooltip": marks.tooltip(cell_value="Predictability", states="Economy-years"),
    }
    squares = layer("rect", encoding, data(cells), stroke="white", strokeWidth=0.5)
    return {"height": 420, "layer": [squares]}
