"""Five-year forecasts as dots within their ranges, one economy or group to a row."""

from collections.abc import Iterable

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, RED, amount, layer
from growthcast.report.facts import Place
from growthcast.report.page import Spec
from growthcast.report.wording import five_years_after
from growthcast.warehouse import Row

FIELDS = ["five_year_growth_pct", "lower_80_pct", "upper_80_pct", "imf_five_year_growth_pct"]


def note(places: Iterable[Place]) -> str:
    if any(place.summary["imf_five_year_growth_pct"] is not None for place in places):
        return "Dots are the forecasts, bars their 80% ranges, and orange ticks the IMF's."
    return "Dots are the forecasts, and bars their 80% ranges."


def label(place: Place) -> str:
    """With its years, if they are not those of most forecasts, and with any adjustment marked."""
    origin = place.summary["origin_year"]
    span = f", {five_years_after(origin)}" * (origin != place.world.origin)
    return place.title + span + ", adjusted" * place.is_adjusted


def figures_of(place: Place) -> Row:
    [row] = marks.data([place.summary], *FIELDS)["values"]
    return row


def data_of(places: Iterable[Place]) -> Spec:
    return {"values": [{"name": label(place)} | figures_of(place) for place in places]}


def dots_in_ranges(rows: Spec, height: int, name: str = "name") -> Spec:
    ours = {"x": amount("five_year_growth_pct", axis=marks.PER_CENT_AXIS)}
    band = {"x": amount("lower_80_pct"), "x2": {"field": "upper_80_pct"}}
    tips = marks.tooltip(
        **{name: "title"},
        five_year_growth_pct="Forecast, %",
        lower_80_pct="From",
        upper_80_pct="To",
    )
    # Vega complains of a layer with no rows, so a missing IMF figure is drawn unseen.
    has_imf = "isValid(datum.imf_five_year_growth_pct)"
    tick = f"{has_imf} ? datum.imf_five_year_growth_pct : datum.five_year_growth_pct"
    style: Spec = {
        "color": RED,
        "thickness": 2.5,
        "size": 18,
        "opacity": {"expr": f"{has_imf} ? 1 : 0"},
    }
    return {
        "data": rows,
        "transform": [
            {"filter": "isValid(datum.five_year_growth_pct)"},
            {"calculate": tick, "as": "tick"},
        ],
        "height": height,
        "encoding": {"y": marks.named_rows(name), "tooltip": tips},
        "layer": [
            layer("bar", band, color=BLUE, opacity=0.2, size=12),
            layer("tick", {"x": amount("tick")}, **style),
            layer("circle", ours, color=BLUE, size=90, opacity=1),
        ],
    }
