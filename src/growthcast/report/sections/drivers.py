"""The conditions that go with growth, by SHAP: for one economy, and across all."""

from collections.abc import Iterable

from growthcast.report.charts.waterfall import Step, waterfall
from growthcast.report.conditions import condition_in_words, condition_name
from growthcast.report.credits import TRADE, credit
from growthcast.report.facts import Economy, World
from growthcast.report.page import Block, Chart, Gap
from growthcast.report.wording import five_years_after, lowered, per_cent
from growthcast.warehouse import Row

SHOWN = 7
NOT_CAUSE = (
    "The bars are SHAP values, which share a model's figure out among its inputs: they show "
    "association, not cause."
)
HINDSIGHT = "The model is fitted with hindsight on all years, so its figure is not the forecast."
# Such a predictor is the same for every economy in a year, so to the model it is a date.
WORLDWIDE = "World-wide conditions of the time"


def series_credit(world: World, series: Iterable[str | None], span: Iterable[int]) -> str:
    """Series are written as source:indicator."""
    sources = {name.partition(":")[0] for name in series if name}
    sources |= {"own_figures"} if "own" in sources else set()
    return credit(world, ["pwt", *sorted(sources), *TRADE * ("trade" in sources)], span)


def in_few_words(label: str) -> str:
    """A predictor in few words: "GDP per head (current US$)" is "GDP per head"."""
    name, _, transform = label.partition(", ")
    name = lowered(name.partition(" (")[0])
    return f"the change in {name}" if "change" in transform else name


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
    last = Step("Fitted growth", prediction["prediction_pct"])
    intro = (
        "A separate model asks how fast economies have grown in conditions like those that "
        f"{economy.name} had in {prediction['year']}. Its answer for {span} is "
        f"{per_cent(last.value)} a year. That is not our forecast: this model is fitted with "
        "hindsight on all years, and serves only to show which conditions stand out."
    )
    chart = Chart(
        "drivers",
        f"Of its own conditions, {condition_name(named[0])} counts most, and points to "
        f"{way} growth",
        f"From the average economy to {economy.name}: fitted real GDP growth in {span}, "
        "points a year",
        series_credit(
            economy.world, (row["series"] for row in contributions), [prediction["year"]]
        ),
        waterfall(first, conditions(economy), last, row_height=44),
        f"{NOT_CAUSE} Fitted growth is not the forecast.",
    )
    return [intro, chart]
