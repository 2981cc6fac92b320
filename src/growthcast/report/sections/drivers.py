"""The conditions that go with growth, by SHAP: for one economy, and across all."""

from growthcast.report import marks
from growthcast.report.facts import Economy, World
from growthcast.report.marks import BLUE, GREY, INK, RED, SLATE, amount, data, layer, only
from growthcast.report.page import Block, Chart, Gap, Section, Spec
from growthcast.report.wording import five_years_after, lowered, number, per_cent, plain, signed
from growthcast.warehouse import Row

SHOWN = 9
NOT_CAUSE = "SHAP values show association, not cause."
HINDSIGHT = "The model is fitted with hindsight on all years, so its figure is not the forecast."
HEADING = "What goes with growth"


def _source(world: World) -> str:
    return world.source("the other sources on the report's front page")


def _subject(label: str) -> str:
    """A predictor in few words: "GDP per head (current US$)" is "GDP per head"."""
    name, _, transform = label.partition(", ")
    name = lowered(name.partition(" (")[0])
    return f"the change in {name}" if "change" in transform else name


def _missing_predictors(world: World) -> list[Block]:
    used = [row["is_used"] for row in world["predictors"]]
    if all(used):
        return []
    subject = f"The model has {sum(used)} of its {len(used)} predictors"
    return [Gap(subject, "`growthcast fetch` downloads the sources of the others.")]


def drivers(economy: Economy) -> Section:
    if not (contributions := economy["contributions"]):
        return Section("drivers", HEADING, [Gap("No model", economy.why_no("trees"))])
    [prediction] = economy["prediction"]
    largest = contributions[0]
    effect = "lifts" if largest["contribution_pp"] > 0 else "lowers"
    subject = _subject(largest["label"])
    if largest["predictor_value"] is None:
        subject = f"the lack of data on {subject}"
    title = f"Of all conditions, {subject} {effect} the model's figure most"
    chart = Chart(
        "drivers",
        title,
        f"From the average economy to {economy.name}: SHAP contributions to fitted real GDP growth "
        f"in {five_years_after(prediction['year'])}, points a year",
        _source(economy.world),
        _waterfall(prediction, contributions),
        f"{NOT_CAUSE} {HINDSIGHT} After each condition is its latest value.",
    )
    finding = (
        f"In a model of what goes with growth, {subject} counts most, at "
        f"{signed(largest['contribution_pp'])} points a year. That is association, not cause."
    )
    return Section("drivers", HEADING, [chart, *_missing_predictors(economy.world)], finding)


def _waterfall(prediction: Row, contributions: list[Row]) -> Spec:
    steps = [
        (
            f"{row['label']}: "
            + ("no data" if row["predictor_value"] is None else plain(row["predictor_value"])),
            row["contribution_pp"],
        )
        for row in contributions[:SHOWN]
    ]
    if others := contributions[SHOWN:]:
        steps.append(("All other conditions", sum(row["contribution_pp"] for row in others)))

    def total(label: str, value: float) -> Row:
        ends = dict.fromkeys(["start", "end", "right"], value)
        return {"label": label, "text": per_cent(value, 2), "colour": INK, "is_total": True} | ends

    bars = [total("Average economy", prediction["base_value_pct"])]
    for label, change in steps:
        start = bars[-1]["end"]
        ends = {"start": start, "end": start + change, "right": start + max(change, 0)}
        colour = BLUE if change > 0 else RED
        bars.append({"label": label, "text": signed(change, 2), "colour": colour} | ends)
    bars.append(total("The model's fit", prediction["prediction_pct"]))
    for bar, following in zip(bars, [*bars[1:], bars[-1]], strict=True):
        bar["next"] = following["label"]

    axis = marks.PER_CENT_AXIS | {"tickCount": {"expr": "narrow ? 3 : 6"}}
    x = amount("end", axis=axis, scale={"zero": False, "padding": 10})
    colour_of_bar = {"color": {"field": "colour", "scale": None}}
    figures = {"x": amount("right"), "text": {"field": "text"}}
    return {
        "data": data(bars),
        "height": 43 * len(bars),
        "encoding": {"y": marks.named_rows(), "tooltip": marks.tooltip(label="title", text="SHAP")},
        "layer": [
            layer("rule", {"x": x, "y2": {"field": "next"}}, color=GREY),
            layer("bar", {"x": x, "x2": {"field": "start"}} | colour_of_bar, size=18),
            only("datum.is_total", layer("circle", {"x": x}, color=INK, size=110, opacity=1)),
            layer("text", figures, align="left", dx=9),
        ],
    }


def world_drivers(world: World) -> Section:
    if not (ranking := world["importance"]):
        gap = Gap("No model", "`growthcast fetch pwt wdi` downloads what it learns from.")
        return Section("drivers", HEADING, [gap])
    bars = [
        {
            "label": row["label"],
            "length": row["importance_pp"],
            "text": number(row["importance_pp"], 2),
            "colour": BLUE,
            "category": row["category"],
            "share_pct": row["share_pct"],
        }
        for row in ranking
    ]
    tips = marks.tooltip(label="title", text="Points", share_pct="Share, %", category="Category")
    note = f"{NOT_CAUSE} {HINDSIGHT}"
    subject = _subject(ranking[0]["label"])
    importance = Chart(
        "importance",
        f"Across economies, {subject} tells most about the next five years",
        "Mean absolute SHAP contribution to five-year real GDP growth, points a year",
        _source(world),
        marks.ranked_bars(bars, tips, step=42),
        note,
    )
    direction = "faster" if (ranking[0]["rank_correlation"] or 0) > 0 else "slower"
    dependence = Chart(
        "dependence",
        f"Where {subject} is higher, growth tends to be {direction}",
        "SHAP contribution to five-year real GDP growth, points a year, by the value of each of "
        "the leading conditions",
        _source(world),
        _dependence(world["dependence"]),
        f"Each dot is a twentieth of the cases; the band holds four in five of them. {note}",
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
