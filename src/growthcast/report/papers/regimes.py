"""The World Bank paper's forecast errors, in its two regimes."""

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, GREY, RED, amount, layer
from growthcast.report.credits import credit
from growthcast.report.facts import World
from growthcast.report.page import Block, Chart, Gap, Section, Spec
from growthcast.report.papers import published
from growthcast.report.sections.complexity import FETCH_TRADE
from growthcast.report.wording import capitalised
from growthcast.warehouse import Row

# Our name for each method, the paper's, and its label on the chart.
METHODS = [
    ("sps", "SPS", "SPS"),
    ("sps_trend", "SPS + trend", "SPS + trend"),
    ("imf_weo", "IMF", "IMF"),
    ("last_growth", "model 1", "Last five years"),
]
REGIMES = ["laminar", "chaotic"]
COLOURS = {"Published": RED, "Ours, by its rules": BLUE, "Ours, no look-ahead": GREY}
ERRORS = r".*: (?P<method>.+) MAE, (?P<regime>laminar|chaotic)"
# The paper's measure if the data have it, and else real income.
OUR_ERRORS = "from rpt_sps_accuracy qualify measure = min(measure) over ()"


def errors(world: World) -> Section:
    ours = world.query(OUR_ERRORS)
    drawn: Block = Gap("No chart", f"The data are too few. {FETCH_TRADE}")
    if ours:
        is_real = ours[0]["measure"] == "real_gdp_per_capita"
        theirs = [] if is_real else published.figures(world, "WB", ERRORS)
        note = (
            "The paper's rules let a forecast learn from moves that ended after it was made. "
            "The IMF is scored on fewer years than the other methods. "
        )
        drawn = Chart(
            "regimes",
            "How far five-year forecasts missed, in each regime",
            "Mean absolute error, points a year, in the growth of GDP per head at "
            + ("constant prices" if is_real else "current prices and purchasing power parity"),
            credit(world, ["pwt"] if is_real else ["wdi", "weo_editions"], [2005, 2015]),
            _bars(theirs, ours),
            f"Forecasts are from 2005–10. {note * bool(theirs)}{ours[0]['source_note']}",
        )
    blocks = [
        "The Selective Predictability Scheme (SPS) forecasts that an economy will grow as others "
        "did from the same spot in the plane. The paper finds that it errs less in the laminar "
        "regime, where fitness is above 0.37, than in the chaotic regime below that.",
        drawn,
        published.beside_ours(world, "WB", r"Table [246]: (SPS|IMF) MAE(, \w+)?$|Table 7"),
        *published.missing_data(world, "WB"),
    ]
    return Section("regimes", "World Bank: errors by regime", blocks)


def _bars(theirs: list[Row], ours: list[Row]) -> Spec:
    readings = zip(
        COLOURS, [theirs, theirs, ours], ["published", "reproduced", "mae_pp"], strict=True
    )
    rows = [
        {
            "panel": f"{capitalised(row['regime'])} regime",
            "rank": REGIMES.index(row["regime"]),
            "label": label,
            "reading": reading,
            "error_pp": row[column],
        }
        for reading, scores, column in readings
        for *names, label in METHODS
        for row in scores
        if row["method"] in names and row["regime"] in REGIMES and row[column] is not None
    ]
    drawn = {name: COLOURS[name] for name in dict.fromkeys(row["reading"] for row in rows)}
    labels = [label for *_, label in METHODS]
    axis = {"labelAngle": 0, "labelExpr": "wrap(datum.value, 9)"}
    place = {
        "x": {"field": "label", "sort": labels, "title": None, "axis": axis},
        "xOffset": {"field": "reading", "sort": list(drawn)},
        "y": amount("error_pp", axis={"tickCount": 5}),
    }
    tips = marks.tooltip(label="title", reading="Figure", error_pp="Error")
    bars = layer("bar", place | {"color": marks.key(drawn, "reading"), "tooltip": tips})
    return marks.panels(marks.data(rows), [bars], least_width=260, height=200)
