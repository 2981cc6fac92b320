"""The pictures that open the front page."""

from growthcast.report import wording
from growthcast.report.charts import marks, ranges
from growthcast.report.charts.marks import BLUE, RED
from growthcast.report.credits import credit
from growthcast.report.facts import Economy, World
from growthcast.report.page import Chart
from growthcast.report.sections.page_one import fan_chart
from growthcast.report.wording import five_years_after, number, per_cent

AT_EACH_END = 6
MOST_GAPS = 10


def overview(world: World) -> list[Chart]:
    """Only economies whose forecasts are for the same five years are ranked."""
    economies = [
        economy
        for economy in world.economies.values()
        if economy.has_outlook and economy.summary["origin_year"] == world.origin
    ]
    everyone = world.groups.get("World") if world.build["is_worldwide"] else None
    charts = [fan_chart(everyone)] if everyone else []
    return charts + _extremes(world, economies) + _gaps_to_imf(world, economies)


def _growth(economy: Economy) -> float:
    return economy.summary["five_year_growth_pct"]


def _model(economy: Economy) -> float:
    return economy.summary["model_five_year_growth_pct"]


def _imf(economy: Economy) -> float:
    return economy.summary["imf_five_year_growth_pct"]


def _source(world: World) -> str:
    return credit(world, ["weo", "pwt"], [world.origin + 1, world.origin + 5])


def _extremes(world: World, economies: list[Economy]) -> list[Chart]:
    ranked = sorted(economies, key=_growth, reverse=True)
    if len(ranked) < 2:
        return []
    drawn = ranked[:AT_EACH_END] + ranked[AT_EACH_END:][-AT_EACH_END:]
    rows = [
        {"name": f"{ranked.index(economy) + 1}. {ranges.label(economy)}"}
        | ranges.figures_of(economy)
        for economy in drawn
    ]
    chart = Chart(
        "extremes",
        f"The forecast is highest for {drawn[0].name}, and lowest for {drawn[-1].name}",
        f"Real GDP growth in {five_years_after(world.origin)}, per cent a year: the fastest and "
        f"the slowest of the {len(ranked)} economies whose forecast is for those years",
        _source(world),
        ranges.dots_in_ranges({"values": rows}, height=24 * len(drawn)),
        ranges.note(drawn),
    )
    return [chart]


def _gaps_to_imf(world: World, economies: list[Economy]) -> list[Chart]:
    def gap(economy: Economy) -> float:
        return _model(economy) - _imf(economy)

    # An adjusted figure is the user's, so its gap is not ours.
    both = [each for each in economies if _imf(each) is not None and not each.is_adjusted]
    if not both:
        return []
    drawn = sorted(both, key=lambda economy: -abs(gap(economy)))[:MOST_GAPS]
    bars = [
        {
            "label": economy.title,
            "length": gap(economy),
            "text": f"{number(_model(economy))} against {per_cent(_imf(economy))}",
            "colour": BLUE if gap(economy) > 0 else RED,
            "gap": wording.signed(wording.gap(_model(economy), _imf(economy))),
        }
        for economy in sorted(drawn, key=gap, reverse=True)
    ]
    chart = Chart(
        "gaps",
        f"We differ most from the IMF on {drawn[0].name}",
        f"Our forecast of growth in {five_years_after(world.origin)} less the IMF's, points a year",
        _source(world),
        marks.ranked_bars(bars, marks.tooltip(label="title", gap="Gap, points"), step=24),
        f"Beside each bar are our figure and the IMF's. Ours is the lower for "
        f"{sum(gap(economy) < 0 for economy in both)} of the {len(both)} economies that we both "
        "forecast for those years."
        + " Your adjustments are left out."
        * any(economy.is_adjusted for economy in both),
    )
    return [chart]
