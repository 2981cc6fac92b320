"""The user's adjustments, and how far they take the outlook from the model's forecast."""

from math import prod

from growthcast.report.facts import Economy
from growthcast.report.page import Table
from growthcast.report.wording import chance, exact, number, per_cent
from growthcast.warehouse import Row

SETS = {
    "growth_change_pp": "Added to growth, points",
    "real_gdp_growth_pct": "Growth, per cent",
    "deflator_growth_pct": "Rise in the GDP deflator, per cent",
    "lcu_per_usd": "Local currency for a US dollar",
}


def against_model(economy: Economy) -> str:
    summary = economy.summary
    if not economy.is_adjusted:
        return ""
    fifth_year = summary["origin_year"] + 5
    adjusted = [row for row in economy["outlook"] if row["is_adjusted"]]
    if adjusted[0]["year"] > fifth_year:
        return (
            f"These five years are the model's, as you first adjust {adjusted[0]['year']}. "
            f"{_gdp_gap(adjusted, adjusted[-1]['year'])}"
        )
    text = (
        f"On its own it expects {per_cent(summary['model_five_year_growth_pct'])} a year, against "
        f"your {per_cent(summary['five_year_growth_pct'])}. {_gdp_gap(adjusted, fifth_year)}"
    )
    if summary["verdict"]:
        text += (
            f" Your average is {summary['verdict']}: the model puts the chance of at least that at "
            f"{chance(summary['probability_at_least_pct'])}."
        )
    return text


def _gdp_gap(adjusted: list[Row], year: int) -> str:
    ratio = prod(
        (100 + row["growth_pct"]) / (100 + row["model_growth_pct"])
        for row in adjusted
        if row["year"] <= year
    )
    if not (gap_pct := round(100 * (ratio - 1), 1)):
        return f"By {year}, your adjustments leave GDP where the model has it."
    side = "above" if gap_pct > 0 else "below"
    return f"By {year}, your adjustments put GDP {per_cent(abs(gap_pct))} {side} the model's."


def adjustment_table(economy: Economy) -> Table:
    rows = [
        {
            "Year": str(row["year"]),
            "Adjustment": SETS[row["indicator"]],
            "Your figure": exact(row["value"]),
            "The model's growth": number(row["model_growth_pct"]),
            "Adjusted growth": number(row["growth_pct"]),
            "Your note": row["note"] or "",
        }
        for row in economy["adjustments"]
    ]
    return Table("Your adjustments", rows, slice(2, 5))
