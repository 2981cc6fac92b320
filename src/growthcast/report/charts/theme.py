"""How every chart looks, on the site and on its own."""

from textwrap import wrap

from growthcast.report.charts.marks import INK, SLATE
from growthcast.report.page import Chart, Spec

STANDALONE_WIDTH = 640
_TITLES = {"titleColor": SLATE, "titleFontSize": 12, "titleFontWeight": 400}

THEME: Spec = {
    "font": "'Helvetica Neue', Helvetica, Arial, sans-serif",
    "aria": False,
    "padding": {"left": 1, "right": 12, "top": 8, "bottom": 2},
    "view": {"stroke": None},
    "axis": {
        "title": None,
        "domain": False,
        "ticks": False,
        "gridColor": "#e6e9ed",
        "labelColor": SLATE,
        "labelPadding": 7,
        "labelFontSize": 12,
        "titlePadding": 10,
        **_TITLES,
    },
    "legend": {
        "orient": "top",
        "labelColor": INK,
        "labelFontSize": 12,
        "offset": 18,
        "columnPadding": 16,
        "symbolType": "square",
        "symbolSize": 130,
        "symbolStrokeWidth": 3,
        **_TITLES,
    },
    "line": {"strokeWidth": 2.2, "strokeJoin": "round"},
    "text": {"color": INK, "fontSize": 12},
}


def standalone(chart: Chart) -> Spec:
    """Vega-Lite with the chart's words in it, which needs none of the site's scripts."""
    notes = wrap(f"{chart.note} Source: {chart.source}.".strip(), 110)
    return chart.spec | {
        "$schema": "https://vega.github.io/schema/vega-lite/v5.json",
        "title": {
            "text": wrap(chart.title, 75),
            "subtitle": [chart.measure, *notes],
            "anchor": "start",
            "offset": 14,
            "color": INK,
            "fontSize": 16,
            "subtitleColor": SLATE,
            "subtitleFontSize": 11,
        },
        "width": STANDALONE_WIDTH,
        "params": [{"name": "narrow", "value": False}, {"name": "room", "value": STANDALONE_WIDTH}],
        "config": THEME | {"padding": 16},
    }
