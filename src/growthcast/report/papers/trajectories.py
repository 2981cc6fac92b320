"""The World Bank paper's plane of fitness and income, with the paths that the reader picks."""

from collections import defaultdict
from typing import Any

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, GREEN, NAVY, ORANGE, PALE, PINK, RED, amount, layer
from growthcast.report.charts.plane import log_axes
from growthcast.report.facts import World
from growthcast.report.page import Spec
from growthcast.report.queries import PLANE

COLOURS = [RED, BLUE, GREEN, ORANGE, PINK, NAVY]
# The paper's two case studies, and two economies that have come far.
FIRST = ["THA", "GHA", "CHN", "KOR"]
# A few economies lie far to the left of this, and would squeeze the paths into a corner.
LEAST_FITNESS = 0.05
STATES = f"""
    select
        country_code, year,
        round(exp(log_fitness), 4) as fitness, round(exp(log_income))::integer as income_usd
    from fct_sps_states where {PLANE} and not is_fitness_carried order by year
"""


def choices(world: World) -> dict[str, Any]:
    """What trajectories.js needs: each economy's path, as rows of year, fitness and income."""
    paths = defaultdict(list)
    for row in world.query(STATES):
        paths[row["country_code"]].append([row["year"], row["fitness"], row["income_usd"]])
    economies = [
        {"code": code, "name": name, "path": paths[code]}
        for code, name in sorted(world.names.items(), key=lambda item: item[1])
        if code in paths
    ]
    return {"economies": economies, "colours": COLOURS, "first": FIRST}


def chart(world: World) -> Spec:
    states = world.query(STATES)
    latest = [
        row | {"name": world.names[row["country_code"]]}
        for row in states
        if row["year"] == states[-1]["year"] and row["fitness"] > LEAST_FITNESS
    ]
    fitness, income = ([row[key] for row in states] for key in ("fitness", "income_usd"))
    axes = log_axes(fitness, income, margin=1.2)
    # The axes stretch to hold whichever paths are picked.
    for axis in axes.values():
        axis["scale"] = {"type": "log", "nice": False, "padding": 20}
    state = {"year": "Year", "fitness": "Fitness", "income_usd": "GDP per head"}
    dots = axes | {"tooltip": marks.tooltip(name="title", **state)}
    colour = {"color": {"field": "colour", "scale": None}}
    path = axes | colour | {"detail": {"field": "name"}, "order": amount("year")}
    names = axes | colour | {"text": {"field": "name"}}
    above: Spec = {"dy": -14, "fontWeight": 700}
    ends = [
        layer("circle", dots | colour, size=110, opacity=1, stroke="white"),
        layer("text", axes | {"text": names["text"]}, stroke="white", strokeWidth=3, **above),
        layer("text", names, **above),
    ]
    return {
        "data": marks.chosen(),
        "height": 460,
        "layer": [
            layer(
                "circle", dots, marks.data(latest, "name", *state), color=PALE, size=45, opacity=1
            ),
            layer("line", path, strokeWidth=1.8),
            layer("circle", dots | colour, size=16, opacity=1),
            *(marks.only("datum.is_last", end) for end in ends),
        ],
    }
