"""How the IMF's debt ratio depends on growth."""

from growthcast.report.charts.lines import Line, named_lines
from growthcast.report.charts.marks import BLUE, RED, SLATE
from growthcast.report.credits import credit
from growthcast.report.facts import Economy, in_year
from growthcast.report.page import Block, Chart
from growthcast.report.wording import per_cent
from growthcast.warehouse import Row

QUERY = "from rpt_debt_outlook semi join asked using (country_code) order by year"
# A state with less debt than this, in per cent of GDP, has no question to answer.
LEAST_DEBT_PCT = 1
LINES = [
    Line("IMF", "imf_debt_pct", RED, is_dashed=True),
    Line("Slow growth", "debt_if_slow_pct", SLATE, is_dashed=True),
    Line("Fast growth", "debt_if_fast_pct", SLATE, is_dashed=True),
    Line("The outlook", "debt_pct", BLUE),
]
NO_RANGE = (
    "This shows the effect of growth alone, and is no range for debt: budgets, exchange rates and "
    "bail-outs can move it much further."
)


def _path(economy: Economy) -> list[Row]:
    """Empty unless the IMF's figures reach into the forecast."""
    path = economy.world.rows_of("country_code", economy.code, QUERY)
    ahead = [row for row in path if row["year"] > economy.summary["origin_year"]]
    return path if any(row["imf_debt_pct"] >= LEAST_DEBT_PCT for row in ahead) else []


def in_words(economy: Economy) -> str:
    if not (path := _path(economy)):
        return ""
    last = path[-1]
    imf, ours, slow, fast = (
        per_cent(last[column], 0)
        for column in ("imf_debt_pct", "debt_pct", "debt_if_slow_pct", "debt_if_fast_pct")
    )
    text = f"The IMF expects government debt of {imf} of GDP in {last['year']}"
    if now := in_year(path, economy.summary["origin_year"]):
        text += f", against {per_cent(now['imf_debt_pct'], 0)} in {now['year']}"
    held = (
        "borrowing" if last["primary_balance_pct"] is None else "primary balance and interest rate"
    )
    return (
        f"{text}. With this outlook's nominal GDP, and the IMF's {held}, "
        f"it would be {ours}. With growth at the slow end of its 80% range it would be "
        f"{slow}, and at the fast end {fast}. {NO_RANGE}"
    )


def debt(economy: Economy) -> list[Block]:
    if not (path := _path(economy)):
        return []
    last = path[-1]
    spec, _ = named_lines([row | {"title": str(row["year"])} for row in path], LINES)
    chart = Chart(
        "debt",
        f"Slow growth alone would put debt at {per_cent(last['debt_if_slow_pct'], 0)} of GDP in "
        f"{last['year']}, against {per_cent(last['debt_pct'], 0)} in the outlook",
        f"General government gross debt of {economy.name}, per cent of GDP",
        credit(economy.world, ["weo"], (row["year"] for row in path)),
        spec,
        "The lines differ only in GDP. They do not show how far debt could move.",
    )
    return [chart, in_words(economy)]
