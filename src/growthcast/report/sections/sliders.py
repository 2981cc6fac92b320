"""Sliders that redraw the forecast. sliders.js runs the production function on these inputs."""

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, INK, RED, amount, layer
from growthcast.report.credits import accounting_credit
from growthcast.report.facts import TESTED_YEARS, Economy
from growthcast.report.page import Block, Chart, Sliders, Spec
from growthcast.warehouse import Row

LEVERS = {
    "investment_change_pp": ("Investment", "Points of GDP"),
    "tfp_growth_change_pp": ("Productivity", "Points of growth a year"),
    "human_capital_growth_change_pp": ("Schooling", "Points of growth in skills a year"),
    "female_participation_change_pp": ("Women at work", "Points of participation, phased in"),
    "growth_change_pp": ("Growth shock", "Points of growth a year"),
}
INPUTS = [
    "year",
    "growth_pct",
    "capital_share",
    "implied_investment_pct",
    "investment_scale",
    "depreciation_pct",
    "tfp_growth_pct",
    "human_capital_growth_pct",
    "labour_growth_pct",
    "female_participation_pct",
    "women_per_worker",
]


def sliders(economy: Economy) -> list[Block]:
    levers = sorted(economy["levers"], key=lambda row: list(LEVERS).index(row["lever"]))
    if not levers or not (path := economy["baseline"]):
        return []
    high_income = [row for row in economy["targets"] if row["unit"] == "high_income"]
    has_income = high_income and path[0]["gni_per_capita_usd"] is not None
    inputs = economy["production_inputs"]
    span = [row["year"] for row in path]
    facts = {
        "country": economy.code,
        "columns": INPUTS,
        "years": [list(row.values()) for row in marks.data(inputs, *INPUTS)["values"]],
        "outputCapitalRatio": inputs[0]["origin_output_capital_ratio"],
        "income": [round(row["gni_per_capita_usd"], 2) for row in path] if has_income else None,
        "threshold": high_income[0]["level"] if has_income else None,
        "firstYear": economy.summary["origin_year"] + 1,
        "testedYear": economy.summary["origin_year"] + TESTED_YEARS,
    }
    chart = Chart(
        "sliders",
        f"Growth in {economy.name} with your settings",
        "Real GDP growth, per cent a year",
        accounting_credit(economy, span),
        _paths(span, facts["testedYear"]),
        f"Little record backs the shaded years, after {facts['testedYear']}."
        * (path[-1]["year"] > facts["testedYear"]),
    )
    intro = (
        "Move a slider, and choose its years, to see a departure from the forecast. You can save "
        "the settings as a file. Put that in the data folder, and the next build has them as a "
        "scenario."
    )
    return [intro, Sliders([_described(lever) for lever in levers], facts, chart)]


def _described(lever: Row) -> Row:
    label, unit = LEVERS[lever["lever"]]
    return lever | {"label": label, "unit": unit, "step": f"{lever['step']:g}"}


def _paths(span: list[int], tested_year: int) -> Spec:
    x = amount("year", axis=marks.YEAR_AXIS, scale={"domain": [span[0], span[-1]], "nice": False})
    scale = {"domain": ["Forecast", "Your settings"], "range": [BLUE, RED]}
    lines = [
        layer(
            "line",
            {"x": x, "y": amount(field, axis=marks.PER_CENT_AXIS)}
            | {"color": {"datum": name, "scale": scale, "legend": {"symbolType": "stroke"}}},
            strokeWidth=2.6,
        )
        for name, field in [("Your settings", "growth_pct"), ("Forecast", "baseline_pct")]
    ]
    untested = {"values": [{"year": min(tested_year, span[-1]), "end": span[-1]}]}
    tips = marks.tooltip(year="title", baseline_pct="Forecast, %", growth_pct="Your settings, %")
    return {
        "data": marks.chosen(),
        "height": 200,
        "layer": [
            layer("rect", {"x": x, "x2": {"field": "end"}}, untested, color=INK, opacity=0.05),
            marks.zero_line(),
            # Keeps 3% on the scale, so that a slow economy's tenths don't look like swings.
            layer("rule", {"y": {"datum": 3}}, {"values": [{}]}, opacity=0),
            *lines,
            marks.hover_columns("year", tips),
        ],
    }
