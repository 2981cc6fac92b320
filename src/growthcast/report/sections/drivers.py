"""The conditions that go with growth, by SHAP: for one economy, and across all."""

from collections.abc import Iterable

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, GREY, SLATE, amount, data, layer
from growthcast.report.charts.waterfall import Step, waterfall
from growthcast.report.conditions import condition_in_words, condition_name
from growthcast.report.credits import TRADE, credit
from growthcast.report.facts import Economy, World
from growthcast.report.page import Block, Chart, Gap, Section, Spec
from growthcast.report.wording import five_years_after, lowered, number, per_cent
from growthcast.warehouse import Row

SHOWN = 7
NOT_CAUSE = (
    "The bars are SHAP values, which share a model's figure out among its inputs: they show "
    "association, not cause."
)
HINDSIGHT = "The model is fitted with hindsight on all years, so its figure is not the forecast."
HEADING = "What goes with growth"
# Such a predictor is the same for every economy in a year, so to the model it is a date.
WORLDWIDE = "World-wide conditions of the time"


def _credit(world: World, series: Iterable[str | None], span: Iterable[int]) -> str:
    """Series are written as source:indicator."""
    sources = {name.partition(":")[0] for name in series if name}
    sources |= {"own_figures"} if "own" in sources else set()
    return credit(world, ["pwt", *sorted(sources), *TRADE * ("trade" in sources)], span)


def _subject(label: str) -> str:
    """A predictor in few words: "GDP per head (current US$)" is "GDP per head"."""
    name, _, transform = label.partition(", ")
    name = lowered(name.partition(" (")[0])
    return f"the change in {name}" if "change" in transform else name


def _missing_predictors(world: World) -> list[Block]:
    used = [row["is_used"] for row in world["predictors"]]
    if all(used):
        return []
    reason = (
        f"The model has {sum(used)} of its {len(used)} conditions. `growthcast fetch` downloads "
        "the sources of the others."
    )
    return [Gap("Some data are missing", reason)]


def _named(contributions: list[Row]) -> list[Row]:
    """The economy's own largest conditions. A lack of data is no condition, so it isn't named."""
    own = [row for row in contributions if not row["is_worldwide"]]
    return [row for row in own if row["predictor_value"] is not None][:SHOWN]


def conditions(economy: Economy) -> list[Step]:
    """The economy's own largest conditions, the world's as one, and the rest."""
    contributions = economy["contributions"]
    named = _named(contributions)
    steps = [Step(condition_in_words(row), row["contribution_pp"]) for row in named]
    rest = [row for row in contributions if not row["is_worldwide"] and row not in named]
    worldwide = [row for row in contributions if row["is_worldwide"]]
    for label, others in ("Its other conditions, and missing data", rest), (WORLDWIDE, worldwide):
        if others:
            steps.append(Step(label, sum(row["contribution_pp"] for row in others)))
    return steps


def drivers(economy: Economy) -> list[Block]:
    contributions = economy["contributions"]
    if not (named := _named(contributions)):
        return [Gap("No model of its conditions", economy.why_no("trees"))]
    [prediction] = economy["prediction"]
    span = five_years_after(prediction["year"])
    way = "faster" if named[0]["contribution_pp"] > 0 else "slower"
    first = Step("Average economy", prediction["base_value_pct"])
    last = Step("The model's figure", prediction["prediction_pct"])
    intro = (
        f"A separate model asks how fast economies have grown in conditions like those of "
        f"{economy.name}. Its answer for {span} is {per_cent(last.value)} a year. That is not our "
        "forecast: the model is fitted with hindsight on all years, and serves only to show which "
        "conditions stand out."
    )
    chart = Chart(
        "drivers",
        f"Of its own conditions, {condition_name(named[0])} counts most, and points to "
        f"{way} growth",
        f"From the average economy to {economy.name}: the model's real GDP growth in {span}, "
        "points a year",
        _credit(economy.world, (row["series"] for row in contributions), [prediction["year"]]),
        waterfall(first, conditions(economy), last, row_height=44),
        f"{NOT_CAUSE} The model's figure is not the forecast.",
    )
    return [intro, chart]


def world_drivers(world: World) -> Section:
    if not (ranking := world["importance"]):
        reason = "The data are too few. `growthcast fetch pwt wdi` downloads what it learns from."
        return Section("drivers", HEADING, [Gap("No model", reason)])
    own = [row for row in ranking if not row["is_worldwide"]]
    bars = [
        {"label": row["label"], "length": row["importance_pp"], "colour": BLUE} for row in own[:12]
    ]
    if len(own) < len(ranking):
        [worldwide] = world["worldwide_importance"]
        bars.append({"label": WORLDWIDE, "length": worldwide["importance_pp"], "colour": GREY})
    bars = [bar | {"text": number(bar["length"], 2)} for bar in bars]
    note = f"{NOT_CAUSE} {HINDSIGHT}"
    subject = _subject(own[0]["label"])
    [inputs] = world["driver_inputs"]
    source = _credit(world, sorted(inputs["series"]), inputs["span"])
    importance = Chart(
        "importance",
        f"Of an economy's own conditions, {subject} tells most about the next five years",
        "Average size of each condition's contribution to five-year real GDP growth, points a year",
        source,
        marks.ranked_bars(bars, marks.tooltip(label="title", text="Points"), step=40),
        note,
    )
    direction = "faster" if (own[0]["rank_correlation"] or 0) > 0 else "slower"
    dependence = Chart(
        "dependence",
        f"Where {subject} is higher, growth tends to be {direction}",
        "Contribution to five-year real GDP growth, points a year, by the value of each of the "
        "leading conditions",
        source,
        _dependence(world["dependence"]),
        "Each dot is a twentieth of the cases; the band holds four in five of them. This is "
        "association, not cause.",
    )
    return Section("drivers", HEADING, [importance, dependence, *_missing_predictors(world)])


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
