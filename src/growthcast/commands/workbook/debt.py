"""The debt ratio as formulas: rpt_debt_outlook's rule, and the revaluation of foreign debt."""

from growthcast.commands.workbook.year_sheet import Block, Line, Setting, by_year
from growthcast.report.facts import Economy
from growthcast.report.sections.debt import QUERY

OF_GDP = "% of GDP"
SHARES = {
    "validate": "decimal",
    "criteria": "between",
    "minimum": 0,
    "maximum": 100,
    "error_message": "Give a share from 0 to 100.",
}
NOTE = (
    "This shows how debt responds to growth. It is not a forecast or a range of debt. Deficits and "
    "shocks have moved debt far more than growth has. Slow and fast growth are the ends of the 80% "
    "range of GDP. The balance is the IMF's, and the interest rate and other flows are implied by "
    "its figures. The IMF gives no share of debt in foreign currency, so the exchange rate moves "
    "debt only once you type one, such as 45. Only a depreciation beyond the IMF's then counts, as "
    "the other flows already hold the rest."
)


def debt_block(economy: Economy, ahead: range) -> Block:
    path = economy.world.rows_of("country_code", economy.code, QUERY)
    debt = by_year(path, "debt_pct")
    live = range(ahead.start, max(debt, default=0) + 1)
    zeros = dict.fromkeys(live, 0.0)

    def ratio(label: str, column: str, edge: str = "") -> Line:
        rise = "{nominal}/{nominal-1}" + f"*{{{edge}_multiple}}/{{{edge}_multiple-1}}" * bool(edge)
        carried = f"{{{column}-1}}*(1+{{interest}}/100)*(1+{{revaluation}}/100)/({rise})"
        formula = carried + "-{balance}+{other}"
        shown = [row for row in path if not edge or row["year"] >= live.start - 1]
        return Line(label, OF_GDP, by_year(shown, column), column, formula, live)

    def flow(label: str, unit: str, column: str, name: str) -> Line:
        """Where the IMF gives no balance, the other flows hold the whole change in debt."""
        return Line(label, unit, zeros | by_year(path, column), name, live=live)

    lines = [
        flow("Primary balance", OF_GDP, "primary_balance_pct", "balance"),
        flow("Interest rate", "% of last year's debt", "interest_rate_pct", "interest"),
        flow("Other flows that add to debt", OF_GDP, "residual_pct", "other"),
        Line("Exchange rate, change, IMF", "%", by_year(path, "imf_depreciation_pct"), "imf_rise"),
        Line(
            "Revaluation of debt",
            "% of debt",
            zeros,
            "revaluation",
            "{foreign}*({rate}/{rate-1}/(1+{imf_rise}/100)-1)",
            live,
        ),
        ratio("Government debt", "debt_pct"),
        ratio("Government debt if growth is slow", "debt_if_slow_pct", "lower"),
        ratio("Government debt if growth is fast", "debt_if_fast_pct", "upper"),
        Line("Government debt, IMF", OF_GDP, by_year(path, "imf_debt_pct")),
    ]
    if not live:
        past = [Line("Government debt", OF_GDP, debt), lines[-1]]
        return Block("Debt", past, note="The IMF gives no path of debt for the years ahead.")
    share = Setting("Share of debt in foreign currency, %", 0, "foreign", SHARES)
    return Block("Debt", lines, share, NOTE)
