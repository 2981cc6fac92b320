"""How the forecast is made, and what each method makes of the next five years."""

from growthcast.report import answers, judgement, tables
from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, GREY, RED
from growthcast.report.credits import credit
from growthcast.report.facts import Economy
from growthcast.report.page import Block, Chart, Gap, Table
from growthcast.report.wording import five_years_after, listed, per_cent
from growthcast.warehouse import Row

PAPERS = (
    "The methods follow two papers: “Dissecting Medium-Term Growth Prospects for Asia” (IMF "
    "Working Paper 25/168, 2025) and “On the Predictability of Growth” (Cristelli and others, "
    "World Bank Policy Research Working Paper 8117, 2017)."
)


def method_colour(method: str, headline: str) -> str:
    return {headline: BLUE, "imf_weo": RED}.get(method, GREY)


def views(economy: Economy) -> list[Row]:
    return [
        {"Method": row["label"], "Real GDP": row["average_growth_pct"]}
        for row in economy["methods"]
    ]


def note(economy: Economy) -> str:
    is_updated = economy.summary["origin_year"] > economy.summary["published_origin_year"]
    left_out = ["newer figures"] * is_updated + ["adjustments"] * economy.is_adjusted
    return f"These forecasts are without your {listed(left_out)}." if left_out else ""


def methods(economy: Economy) -> list[Block]:
    headline, origin = economy.summary["method"], economy.summary["published_origin_year"]
    blocks: list[Block] = [
        f"{answers.how_it_is_made([economy])} {PAPERS}",
        tables.reasons(economy),
        judgement.adjustment_table(economy),
    ]
    if not economy.world.build["weo_edition"]:
        blocks.append(Gap("No IMF forecast", economy.why_no("imf_weo")))
    if len(found := economy["methods"]) < 2:
        return blocks
    bars = [
        {
            "label": row["label"],
            "length": row["average_growth_pct"],
            "text": per_cent(row["average_growth_pct"]),
            "colour": method_colour(row["method"], headline),
            "description": row["description"],
        }
        for row in sorted(found, key=lambda row: -row["average_growth_pct"])
    ]
    chart = Chart(
        "methods",
        f"The methods range from {bars[-1]['text']} to {bars[0]['text']} a year",
        f"Forecast growth of real GDP in {economy.name}, {five_years_after(origin)}, "
        "per cent a year",
        credit(economy.world, ["pwt", "weo", "wpp", "ilo", "wdi"], [origin + 1, origin + 5]),
        marks.ranked_bars(bars, marks.tooltip(label="title", text="Growth", description="Method")),
        note(economy),
    )
    glossary = [{"Method": row["label"], "What it does": row["description"]} for row in found]
    return [*blocks, chart, Table("What each method does", glossary, slice(0))]
