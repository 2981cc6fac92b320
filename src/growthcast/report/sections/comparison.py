"""The page that sets a few economies or groups side by side. compare.js picks their rows."""

from typing import Any

from growthcast.report import tables
from growthcast.report.charts import marks, outliers, ranges
from growthcast.report.charts.marks import BLUE, GREEN, INK, ORANGE, PINK, RED, amount, layer, only
from growthcast.report.credits import credit
from growthcast.report.facts import Place, World
from growthcast.report.links import Links
from growthcast.report.page import Chart, Spec
from growthcast.report.wording import five_years_after

YEARS_BACK, YEARS_AHEAD = 10, 15
FIRST_SHOWN = 3
COLOURS = [BLUE, RED, GREEN, PINK, ORANGE, INK]
# One war or oil field would flatten every other line.
LOWEST_SHOWN, HIGHEST_SHOWN = -12, 16


def comparison(world: World, links: Links) -> dict[str, Any]:
    """What compare.html shows."""
    economies = [economy for economy in world.economies.values() if economy.has_outlook]
    span = range(world.origin - YEARS_BACK, world.origin + YEARS_AHEAD + 1)
    source = credit(world, ["weo", "pwt", "wpp", "own_figures"], span)
    unit = f"{world.build['price_year']} dollars at purchasing power parity"
    dashes = "Dashed lines are forecasts."
    dollars = {"format": "$,.0f", "tickCount": 6, "grid": True}
    with_briefs = [economy for economy in economies if links.href(economy)] or economies
    with_briefs.sort(key=lambda economy: -(economy["outlook"][-1]["real_gdp_musd"] or 0))
    places: list[Place] = [*economies, *world.groups.values()]
    return {
        "places": [_facts(place, links, span) for place in places],
        "first": [links.key(economy) for economy in with_briefs[:FIRST_SHOWN]],
        "colours": COLOURS,
        "note": f"Real GDP. GDP per head is in {unit}.",
        "charts": [
            Chart(
                "ranges",
                "The next five years",
                f"Real GDP growth in {five_years_after(world.origin)}, or in the years beside a "
                "name, per cent a year",
                credit(world, ["weo", "pwt"]),
                ranges.dots_in_ranges(marks.chosen(), height=160, name="label"),
                ranges.note(places),
            ),
            Chart(
                "growth",
                "Growth, year by year",
                "Real GDP growth, per cent a year",
                source,
                _growth_lines(),
                f"{dashes} Triangles mark years that are off the scale.",
            ),
            Chart(
                "income",
                "Income per head",
                f"Real GDP per head, {unit}",
                source,
                _lines(
                    amount("income_usd", axis=dollars),
                    marks.tooltip(name="title", year="Year", income_usd="GDP per head"),
                ),
                dashes,
            ),
        ],
    }


def _facts(place: Place, links: Links, span: range) -> dict[str, Any]:
    path = [row for row in place["outlook"] if row["year"] in span]
    rows = marks.data(path, "year", "growth_pct", "real_gdp_per_capita_usd")["values"]
    return {
        "key": links.key(place),
        "name": place.title,
        "names": place.other_names,
        "href": links.href(place),
        "origin": place.summary["origin_year"],
        "figures": tables.headline_figures(place),
        "five_years": ranges.figures_of(place) | {"label": ranges.label(place)},
        "path": [list(row.values()) for row in rows],
    }


def _lines(y: Spec, tips: list[Spec]) -> Spec:
    x = amount("year", axis=marks.YEAR_AXIS, scale={"nice": False, "zero": False})
    legend = {
        "symbolType": "stroke",
        "symbolOpacity": 1,
        "labelLimit": 0,
        "columns": {"expr": "room < 640 ? 1 : 2"},
    }
    colour = {"field": "name", "sort": None, "scale": {"range": COLOURS}, "title": None}
    lines = {"x": x, "y": y, "color": colour | {"legend": legend}}
    return {
        "data": marks.chosen(),
        "height": 280,
        "layer": [
            marks.zero_line(),
            only("datum.year <= datum.origin", layer("line", lines)),
            only("datum.year >= datum.origin", layer("line", lines, strokeDash=[5, 3])),
            layer("circle", lines | {"tooltip": tips}, size=200, opacity=0),
        ],
    }


def _growth_lines() -> Spec:
    tips = marks.tooltip(name="title", year="Year", growth_pct="Growth, %")
    spec = _lines(amount("shown_pct", axis=marks.PER_CENT_AXIS), tips)
    spec["layer"] += outliers.triangles(amount("year"), "shown_pct")
    formulas = {
        "shown_pct": f"clamp(datum.growth_pct, {LOWEST_SHOWN}, {HIGHEST_SHOWN})",
        "shown_pct_beyond": "datum.shown_pct == datum.growth_pct ? null : ''",
    }
    transform = [{"calculate": formula, "as": name} for name, formula in formulas.items()]
    return spec | {"transform": [{"filter": "isValid(datum.growth_pct)"}, *transform]}
