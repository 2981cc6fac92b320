"""Growth as a stack of its sources, with a dot at the total."""

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, GREY, INK, ORANGE, PINK, SKY, amount, layer
from growthcast.report.page import Spec
from growthcast.report.wording import number
from growthcast.warehouse import Row

FACTORS = {
    "Capital": "from_capital_pp",
    "Productivity": "from_tfp_pp",
    "Schooling": "from_human_capital_pp",
    "Workers": "from_labour_pp",
}
GROUP_FACTORS = FACTORS | {"Not split": "unsplit_pp"}
COLOURS = dict(zip(GROUP_FACTORS, [BLUE, ORANGE, SKY, PINK, GREY], strict=True))
NOTE = (
    "Dots mark the total. All figures are in log points, a form of per cent that adds up exactly."
)


def stacked(
    bars: dict[str, Row],
    label_expression: str,
    is_labelled: str = "true",
    total: str = "log_growth_pct",
) -> Spec:
    """A bar for each row. The two expressions shorten or thin out the labels on a narrow chart."""
    used = {
        name: column
        for name, column in GROUP_FACTORS.items()
        if any(r.get(column) for r in bars.values())
    }
    parts = [
        {"x": x, "factor": factor, "order": order, "part_pp": row[column]}
        for x, row in bars.items()
        for order, (factor, column) in enumerate(used.items())
    ]
    totals = [
        {
            "x": x,
            "total_pp": row[total],
            "top": sum(max(row[column] or 0, 0) for column in used.values()),
            "text": number(row[total]),
        }
        for x, row in bars.items()
    ]
    stack = {
        "y": amount("part_pp", axis={"tickCount": 6, "grid": True}),
        "color": marks.key({name: COLOURS[name] for name in used}, "factor"),
        "order": {"field": "order"},
        "tooltip": marks.tooltip(x="title", factor="Source", part_pp="Points a year"),
    }
    dots = {"y": amount("total_pp"), "tooltip": marks.tooltip(x="title", total_pp="Total")}
    figures = {"y": amount("top"), "text": {"field": "text"}}
    layers = [
        layer("bar", stack, marks.data(parts), stroke="white", strokeWidth=0.5),
        layer("circle", dots, color=INK, stroke="white", strokeWidth=1.2, size=64, opacity=1),
        marks.only(is_labelled, layer("text", figures, dy=-13, fontWeight=700)),
    ]
    scale = {"paddingInner": 0.3, "paddingOuter": 0.15}
    axis = {"labelAngle": 0, "labelExpr": label_expression}
    for each in layers:
        x_field = {"field": "x", "type": "ordinal", "sort": None, "title": None}
        each["encoding"]["x"] = x_field | {"scale": scale, "axis": axis}
    return {"data": marks.data(totals), "height": 260, "layer": [marks.zero_line(), *layers]}
