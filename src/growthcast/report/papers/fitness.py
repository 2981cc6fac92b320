"""The World Bank paper's plane of fitness and income: paths, the mean flow and predictability."""

from math import exp, expm1, hypot

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, RED, amount, data, layer
from growthcast.report.charts.plane import arrows, log_axes
from growthcast.report.facts import World
from growthcast.report.page import Block, Chart, Gap, Section, Spec
from growthcast.report.papers import trajectories
from growthcast.report.queries import PLANE
from growthcast.report.sections.complexity import FETCH_TRADE, FITNESS, MEASURE, fitness_credit
from growthcast.warehouse import Row

# An arrow from fewer moves than this is one economy's accident.
FEWEST_MOVES = 5
LONGEST_ARROW = 0.4
MAP_STEP = 0.25
# The plane falls back on the bundled series when the preferred one is too short.
SERIES = """
    select
        coalesce(any_value(fitness_source), 'bundled') as fitness_source,
        [min(states.year), max(states.year)] as span
    from fct_sps_states as states
    left join (select distinct source_note, fitness_source from fct_fitness) using (source_note)
"""
FIELD = f"from rpt_sps_vector_field where {PLANE} and move_count >= {FEWEST_MOVES} order by all"
GRID = f"from rpt_predictability_map where {PLANE} and predictability is not null order by all"


def plane(world: World) -> Section:
    heading = "World Bank: fitness and income"
    field, grid = world.query(FIELD), world.query(GRID)
    if not field or not grid:
        gap = Gap("No chart", f"The data are too few. {FETCH_TRADE}")
        return Section("fitness", heading, [gap])
    [series] = world.query(SERIES)
    source = fitness_credit(world, series["fitness_source"], series["span"])
    note = field[0]["source_note"]
    blocks: list[Block] = [
        f"The World Bank paper places each economy by its income and its fitness. {FITNESS} The "
        "paper finds that economies which are fit for their income tend to catch up, and that "
        "those with a high fitness move more alike than the rest.",
        Chart(
            "trajectories",
            "The paths that economies have taken through the plane",
            MEASURE,
            source,
            trajectories.chart(world),
            "Each small dot is a year, and the large dot is the latest. Grey dots are other "
            f"economies in the latest year, apart from a few with a very low fitness. {note}",
        ),
        Chart(
            "vector-field",
            "How economies have moved, on average, from each spot",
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
            _predictability(grid),
            "Predictability is the spread of neighbouring economies at the start over their spread "
            f"five years on. {note}",
        ),
    ]
    return Section("fitness", heading, blocks)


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
    plane = log_axes(
        [row[key] for row in moves for key in ("fitness", "end_fitness")],
        [row[key] for row in moves for key in ("income_usd", "end_usd")],
        margin=1.2,
    )
    tips = marks.tooltip(
        fitness="Fitness", income_usd="GDP per head", growth_pct="Growth, % a year", moves="Moves"
    )
    colour = marks.key({"Income rose": BLUE, "Income fell": RED}, "way")
    return {"height": 420, "layer": [arrows(moves, plane, tips, colour)]}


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
    ]
    plane = log_axes(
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
