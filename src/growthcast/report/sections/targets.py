"""What each target for income per head would take."""

from growthcast.report.facts import Economy, in_year
from growthcast.report.page import Block, Table
from growthcast.report.wording import chance, exact, per_cent, signed
from growthcast.warehouse import Row

TARGETS = {
    "multiple": "GDP per head {level} times that of {origin_year}",
    "market_usd": "GDP per head of US${level} at {origin_year} prices",
    "ppp_usd": "GDP per head of ${level} at purchasing power parity",
    "high_income": "High income",
    "upper_middle_income": "Upper middle income",
}
TIMING = " That is no more than the outlook has: it is the steady timing that closes the gap."
# GDP per head at purchasing power parity. It tells the rich where national income is unknown.
RICH_USD = 35_000


def targets(economy: Economy) -> list[Block]:
    return [target_table(economy)]


def target_table(economy: Economy) -> Table:
    """Nobody plans to double a rich economy's income, so it gets only the user's own targets."""
    rows = [
        {
            "Target": TARGETS[row["unit"]].format_map(row | {"level": exact(row["level"] or 0)})
            + f" by {row['by_year']}",
            "What it would take": statement(row),
        }
        for row in economy["targets"]
        if row["is_own"] or row["unit"] != "multiple" or not _is_rich(economy)
    ]
    return Table("Targets", rows, slice(0))


def _is_rich(economy: Economy) -> bool:
    if (is_high_income := economy["targets"][0]["is_high_income"]) is not None:
        return bool(is_high_income)
    now = in_year(economy["outlook"], economy.summary["origin_year"])
    return (now["real_gdp_per_capita_usd"] or 0) >= RICH_USD


def statement(target: Row) -> str:
    """A row of fct_targets, in words."""
    match target["status"]:
        case "no_outlook":
            return "The economy has no outlook."
        case "no_income_figure" if target["unit"] == "market_usd":
            return (
                "GDP per head in current dollars is unknown. `growthcast fetch weo` downloads it."
            )
        case "no_income_figure":
            return "No recent national income per head is known. `growthcast fetch wdi` may add it."
        case "reached":
            return f"Already reached in {target['origin_year']}."
    sentences = [_arrival(target), _odds(target)]
    if target["status"] == "late":
        sentences += [_growth(target), _precedent(target), _investment(target)]
        sentences += [_saving(target), _productivity(target)]
    return " ".join(filter(None, sentences))


def _arrival(target: Row) -> str:
    if (year := target["baseline_year_reached"]) is None:
        return f"The outlook does not get there by {target['last_year']}."
    return f"The outlook gets there in {year}."


def _odds(target: Row) -> str:
    year = target["by_year"]
    if target["probability_pct"] is None:
        return f"The outlook's ranges end before {year}; set `end_year` to {year} for the chance."
    return f"The chance of being there in {year} is {chance(target['probability_pct'])}."


def _against(needed: float, ours: float, digits: int) -> tuple[str, str]:
    """With one more digit where the two would look alike."""
    digits += per_cent(needed, digits) == per_cent(ours, digits)
    return per_cent(needed, digits), per_cent(ours, digits)


def _growth(target: Row) -> str:
    needed, ours = _against(target["required_growth_pct"], target["baseline_growth_pct"], 1)
    per_head = per_cent(target["required_per_capita_growth_pct"])
    return (
        f"Being on time takes growth of {needed} a year ({per_head} per head), against {ours} in "
        "the outlook."
    )


def _precedent(target: Row) -> str:
    if (count := target["precedent_economies"]) is None:
        return ""
    if count < 2:
        return f"{'One' if count else 'No'} economy has kept up such growth per head for so long."
    return (
        f"{count} economies have kept up such growth per head for so long, in "
        f"{chance(target['precedent_pct'])} of all periods of that length."
    )


def _investment(target: Row) -> str:
    if target["is_beyond_investment"] is None:
        return ""
    if target["is_beyond_investment"]:
        return "No plausible rate of investment is enough by itself."
    if (rate := target["required_investment_rate_pct"]) is not None:
        average = target["baseline_investment_rate_pct"]
        needed, ours = _against(rate, average, 0)
        return (
            f"Through investment alone, it takes {needed} of GDP in every year, against an "
            f"average of {ours} in the outlook.{TIMING * (rate < average)}"
        )
    if (change := target["required_investment_change_pp"]) is not None:
        return f"Through investment alone, it takes a change of {signed(change)} points of GDP."
    return ""


def _saving(target: Row) -> str:
    if (rate := target["required_saving_pct"]) is None or target["present_saving_pct"] is None:
        return ""
    needed, now = _against(rate, target["present_saving_pct"], 0)
    balance = round(target["current_account_pct"], 1)
    account = f"{'surplus' if balance > 0 else 'deficit'} of {per_cent(abs(balance))} of GDP"
    return (
        f"With the IMF's current account {account if balance else 'in balance'}, that takes "
        f"national saving of {needed} of GDP, against {now} now."
    )


def _productivity(target: Row) -> str:
    if target["is_beyond_tfp"]:
        return "No plausible growth of productivity is enough by itself."
    if (rate := target["required_tfp_growth_pct"]) is None:
        return ""
    needed, ours = _against(rate, target["baseline_tfp_growth_pct"], 1)
    text = f"Through productivity alone, it takes {needed} a year, against {ours} in the outlook"
    if (past := target["past_mean_tfp_growth_pct"]) is not None:
        text += f" and an average of {per_cent(past)} in its last ten years of data"
    return f"{text}.{TIMING * (rate < target['baseline_tfp_growth_pct'])}"
