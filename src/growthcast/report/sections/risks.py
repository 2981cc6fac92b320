"""Signs of a boom, and how realistic the user's own forecasts are."""

from math import expm1

from growthcast.report.answers import forecast_name
from growthcast.report.facts import Economy
from growthcast.report.page import Block, Table
from growthcast.report.wording import MISSING, chance, number, per_cent, years
from growthcast.warehouse import Row

MOST_COLUMNS = 3
SIGNS = {
    "Rise in the ratio of private credit to GDP over three years, %": (
        "credit_rise_pct",
        "credit_score",
    ),
    "Prices in US dollars above their ten-year average, %": (
        "real_appreciation_pct",
        "exchange_rate_score",
    ),
    "Fall in the current account over three years, points of GDP": (
        "current_account_fall_pp",
        "current_account_score",
    ),
    "Investment, % of GDP": ("investment_pct", "investment_score"),
}


def overheating(economy: Economy) -> list[Block]:
    return [
        Table(
            f"Warning signs in {reading['year']}",
            [
                {
                    "Sign": sign,
                    "Here": _reading(reading, value),
                    "Median economy": _reading(reading, f"median_{value}"),
                    "Against others": _standing(reading[score]),
                }
                for sign, (value, score) in SIGNS.items()
                if reading[score] is not None
            ],
            slice(1, None),
            "High readings have tended to come before disappointing growth. A series that ends "
            "early gives its last reading, up to two years old. Where credit was under 50% of "
            "GDP, its rise is in per cent of that 50. Prices in dollars include US inflation, so "
            "only their gap to the median economy's counts as real appreciation.",
        )
        for reading in economy["overheating"]
    ]


def _reading(reading: Row, column: str) -> str:
    """The table holds prices in log points."""
    value = reading[column]
    return number(100 * expm1(value / 100) if "real_appreciation" in column else value)


def _standing(score: float) -> str:
    """From half a unit, rpt_outlook_reasons names a sign, so it can't be called usual here."""
    side = "high" if score > 0 else "low"
    return side if abs(score) >= 1 else f"a little {side}" if abs(score) >= 0.5 else "usual"


def checks(economy: Economy) -> list[Block]:
    """Each forecaster's latest path: its verdict, and the figures behind the newest few."""
    if not (found := economy["checks"]):
        return []
    verdicts = [{"Forecast": forecast_name(row), "Verdict": row["statement"]} for row in found]
    columns = {forecast_name(row): _figures(row) for row in found[:MOST_COLUMNS]}
    rows = [
        {"": label} | {name: figures[label] for name, figures in columns.items()}
        for label in _figures(found[0])
    ]
    rows = [row for row in rows if any(row[name] != MISSING for name in columns)]
    note = "Chances assume that our forecast and its ranges are right."
    note += " Ours is the model's, without your adjustments." * economy.is_adjusted
    return [
        Table("Your forecasts, checked", verdicts, slice(0)),
        Table("The checks in figures, per cent a year", rows, slice(1, None), note),
    ]


def _figures(check: Row) -> dict[str, str]:
    return {
        "Years": years(check["from_year"], check["to_year"]),
        "Its growth": number(check["average_growth_pct"]),
        "Ours": number(check["headline_growth_pct"]),
        "The IMF's": number(check["imf_growth_pct"]),
        "The past ten years": number(check["past_ten_year_growth_pct"]),
        "Productivity growth that it needs": number(check["implied_tfp_pp"]),
        "Productivity growth in ours": number(check["baseline_tfp_pp"]),
        "Productivity growth, average of the past ten years": number(check["past_mean_tfp_pp"]),
        "Chance of at least its growth": chance(check["probability_at_least_pct"]),
        "Share of its own past periods as fast": per_cent(check["own_precedent_pct"], 0),
        "Share of similar periods elsewhere that led to as much": per_cent(
            check["analogue_precedent_pct"], 0
        ),
        "GDP missing at its end if we are right": per_cent(check["gdp_shortfall_pct"]),
    }
