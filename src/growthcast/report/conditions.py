"""The conditions that the drivers' model reads, in plain words."""

from growthcast.report.wording import capitalised, dollars, plain
from growthcast.warehouse import Row

# Each variable of driver_predictors.csv: its name, and what follows a figure of it.
VARIABLES = {
    "gdp_per_head": ("income per head", " at market exchange rates"),
    "population_growth": ("population growth", "% a year"),
    "working_age_share": ("the working-age share", "%"),
    "terms_of_trade": ("the ratio of export to import prices", ""),
    "export_partner_growth": ("growth in its export markets", "% a year"),
    "import_partner_growth": ("growth in its suppliers", "% a year"),
    "fdi_inflows": ("foreign direct investment", "% of GDP"),
    "trade_openness": ("trade", "% of GDP"),
    "uncertainty": ("uncertainty", " on the world index"),
    "neer": ("the currency", ""),
    "reer": ("the real exchange rate", ""),
    "money_growth": ("money growth", "% a year"),
    "external_debt": ("foreign debt", "% of national income"),
    "fiscal_balance": ("the budget balance", "% of GDP"),
    "inflation": ("inflation", "%"),
    "private_credit": ("private credit", "% of GDP"),
    "public_debt": ("public debt", "% of GDP"),
    "real_interest_rate": ("the real interest rate", "%"),
    "reserves": ("import cover", " months"),
    "unemployment": ("unemployment", "%"),
    "governance": ("the governance score", ""),
    "political_stability": ("the political stability score", ""),
    "human_capital": ("schooling", ""),
    "participation": ("labour force participation", "%"),
    "wage_workers": ("the share of wage workers", "%"),
}


def _variable(row: Row) -> tuple[str, str]:
    """A predictor that a user has added keeps its own label."""
    return VARIABLES.get(row["variable"], (row["label"], ""))


def condition_name(row: Row) -> str:
    name, _ = _variable(row)
    return name if row["transform"] in ("level", "5avg") else f"the change in {name}"


def condition_in_words(row: Row) -> str:
    """Such as "Public debt: up 2.1 points a year over five years"."""
    (name, unit), value = _variable(row), row["predictor_value"]
    change = f"{'up' if value >= 0 else 'down'} {plain(abs(value))}"
    level = dollars(value) if row["variable"] == "gdp_per_head" else plain(value)
    readings = {
        "level": f"{level}{unit}",
        "5avg": f"{level}{unit}, five-year average",
        "pch": f"{change}% in a year",
        "5pch": f"{change}% a year over five years",
        "5fd": f"{change}{' points' if '%' in unit else unit} a year over five years",
    }
    return f"{capitalised(name.removeprefix('the '))}: {readings[row['transform']]}"
