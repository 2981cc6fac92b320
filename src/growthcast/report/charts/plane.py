"""The plane of fitness and income: its axes, and moves across it."""

from growthcast.report.charts.marks import amount, data, layer
from growthcast.report.page import Spec
from growthcast.warehouse import Row

FITNESS_AXIS = "Fitness (average economy = 1)"


def log_axes(fitness: list[float], income: list[float], margin: float) -> Spec:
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


def arrows(rows: list[Row], plane: Spec, tips: list[Spec], colour: Spec) -> Spec:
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
