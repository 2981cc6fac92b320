"""The IMF paper's trees: the conditions that go with growth, in Asia and in the world."""

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, GREY, SLATE, amount, data, layer
from growthcast.report.facts import World
from growthcast.report.page import Block, Chart, Gap, Section, Spec
from growthcast.report.papers import published
from growthcast.report.sections.drivers import (
    HINDSIGHT,
    NOT_CAUSE,
    WORLDWIDE,
    in_few_words,
    series_credit,
)
from growthcast.report.wording import number
from growthcast.warehouse import Row

SHOWN = 8
# In these queries, {0} is "paper_" for the model of Asia, and empty for that of the world.
RANKING = "from rpt_driver_{0}importance order by importance_rank"
WORLDWIDE_TOGETHER = """
    select avg(abs(together_pp)) as importance_pp from (
        select sum(contribution_pp) as together_pp from fct_driver_{0}contributions
        semi join (from fct_driver_{0}predictions where outcome_pct is not null)
            using (country_code, year)
        where is_worldwide group by country_code, year
    )
"""
INPUTS = """
    select list(distinct series) as series, [min(year), max(year)] as span
    from fct_driver_{0}contributions where series is not null
"""
DEPENDENCE = """
    select importance_rank, curve.* from rpt_driver_{0}dependence as curve
    join (from rpt_driver_{0}importance where not is_worldwide order by importance_rank limit 6)
        using (predictor)
    order by importance_rank, bin
"""


def drivers(world: World) -> Section:
    reason = "The data are too few. `growthcast fetch pwt wdi` downloads what it learns from."
    blocks = [
        "The paper trains trees to predict the next five years' growth from 40 conditions, in 22 "
        "economies of Asia. It finds that income matters most, followed by the share of people "
        "of working age. We fit that model, and the same one for all economies up to today.",
        *(_model(world, "paper_", "Asia") or [Gap("No model of Asia", published.FETCH["IMF"])]),
        published.beside_ours(world, "IMF", "Drivers"),
        *(_model(world, "", "the world") or [Gap("No model of the world", reason)]),
        *_missing_predictors(world),
    ]
    return Section("drivers", "IMF: what goes with growth", blocks)


def _model(world: World, sample: str, place: str) -> list[Block]:
    ranking = world.query(RANKING.format(sample))
    if not (own := [row for row in ranking if not row["is_worldwide"]]):
        return []
    bars = [
        {"label": row["label"], "length": row["importance_pp"], "colour": BLUE}
        for row in own[:SHOWN]
    ]
    if len(own) < len(ranking):
        [worldwide] = world.query(WORLDWIDE_TOGETHER.format(sample))
        bars.append({"label": WORLDWIDE, "length": worldwide["importance_pp"], "colour": GREY})
    bars = [bar | {"text": number(bar["length"], 2)} for bar in bars]
    subject = in_few_words(own[0]["label"])
    [inputs] = world.query(INPUTS.format(sample))
    source = series_credit(world, sorted(inputs["series"]), inputs["span"])
    if sample:
        source = source.replace(f"Penn World Table {world.build['pwt_release']}", published.PWT)
    importance = Chart(
        f"{sample}importance",
        f"In {place}, {subject} tells most about an economy's next five years",
        "Average size of each condition's contribution to five-year real GDP growth, points a year",
        source,
        marks.ranked_bars(bars, marks.tooltip(label="title", text="Points"), step=40),
        f"{NOT_CAUSE} {HINDSIGHT}",
    )
    direction = "faster" if (own[0]["rank_correlation"] or 0) > 0 else "slower"
    dependence = Chart(
        f"{sample}dependence",
        f"In {place}, growth tends to be {direction} where {subject} is higher",
        "Contribution to five-year real GDP growth, points a year, by the value of each of the "
        "leading conditions",
        source,
        _dependence(world.query(DEPENDENCE.format(sample))),
        "Each dot is a twentieth of the cases; the band holds four in five of them. This is "
        "association, not cause.",
    )
    return [importance, dependence]


def _missing_predictors(world: World) -> list[Block]:
    used = [row["is_used"] for row in world.query("from rpt_driver_predictors")]
    if all(used):
        return []
    reason = (
        f"The model has {sum(used)} of its {len(used)} conditions. `growthcast fetch` downloads "
        "the sources of the others."
    )
    return [Gap("Some data are missing", reason)]


def _dependence(bins: list[Row]) -> Spec:
    x = amount("median_value", scale={"zero": False, "nice": False})
    short = "format(datum.value, abs(datum.value) >= 1000 ? '~s' : '~f')"
    x["axis"] = {"tickCount": 4, "grid": False, "labelExpr": short}
    curve = {"x": x, "y": amount("contribution_pp", axis={"tickCount": 5})}
    band = {"x": x, "y": amount("p10_pp"), "y2": {"field": "p90_pp"}}
    tips = marks.tooltip(panel="title", median_value="Value", contribution_pp="Contribution")
    layers = [
        layer("area", band, color=BLUE, opacity=0.15),
        layer("rule", {"y": {"datum": 0}}, color=SLATE, strokeWidth=0.3),
        layer("line", curve, color=BLUE, strokeWidth=1.6),
        layer("circle", curve | {"tooltip": tips}, color=BLUE, size=22, opacity=1),
    ]
    fields = ["panel", "rank", "median_value", "contribution_pp", "p10_pp", "p90_pp"]
    rows = data(
        (row | {"panel": row["label"], "rank": row["importance_rank"]} for row in bins), *fields
    )
    resolve = {"scale": {"x": "independent"}}
    return marks.panels(rows, layers, least_width=190, height=140, resolve=resolve)
