"""A minister's questions, each answered in a sentence or two. The brief and `show` share them."""

from collections.abc import Collection

from growthcast.report import group_answers, judgement, wording
from growthcast.report.credits import income_unit
from growthcast.report.facts import TESTED_YEARS, Economy, Group, Place, in_year
from growthcast.report.sections import group_poverty, poverty
from growthcast.report.wording import (
    capitalised,
    chance,
    dollars,
    five_years_after,
    listed,
    lowered,
    number,
    pace,
    per_cent,
    years,
)
from growthcast.warehouse import Row

# Each sign of a boom: its score's column, and what a high score means.
BOOM_SIGNS = {
    "credit_score": "faster credit growth",
    "exchange_rate_score": "more real appreciation",
    "current_account_score": "a worse trend in its current account",
    "investment_score": "higher investment",
}
# Signs of a boom are the main risk once their scores sum to this.
OVERHEATED_SCORE = 2
# A year this bad is a crash. The pandemic hit every economy, so in its year it takes more.
CRASH_PCT, PANDEMIC_CRASH_PCT, PANDEMIC_YEAR = -8, -20, 2020
# The median year is worth a word when it is this far from the ten years' average.
UNTYPICAL_PP = 0.5
PRICES = {"deflator_growth_pct": "deflator", "lcu_per_usd": "exchange rate"}
HIGH_INCOME = "the World Bank's high-income line (set at market exchange rates)"
# Of a smaller step, rpt_outlook_reasons says only that it makes little difference.
LEAST_REASON_PP = 0.05


def answers(place: Place) -> dict[str, str]:
    """Only the questions that the data can answer."""
    texts = {}
    if isinstance(place, Economy):
        texts = {
            "And the model?": judgement.against_model(place),
            "How sure?": how_sure(place),
            "And the IMF?": against_imf(place),
            "Income per head?": income_per_head(place),
            "Poverty?": poverty.answer(place),
            "The main risk?": main_risk(place),
            "Your forecast?": own_forecast(place),
        }
    if isinstance(place, Group):
        texts = {
            "And the model?": group_answers.against_model(place),
            "How sure?": group_answers.how_sure(place),
            "And the IMF?": group_answers.against_imf(place),
            "Income per head?": income_per_head(place),
            "Poverty?": group_poverty.answer(place),
            "Who adds most?": group_answers.largest_part(place),
            "Who is in it?": group_answers.membership(place),
        }
    return {question: text for question, text in texts.items() if text}


def how_fast(place: Place) -> str:
    summary = place.summary
    subject = capitalised(place.name) if isinstance(place, Economy) else _output_of(place)
    subject += ", with your adjustments," * place.is_adjusted
    text = (
        f"{subject} is forecast to {pace(summary['five_year_growth_pct'])} in "
        f"{five_years_after(summary['origin_year'])}"
    )
    if (past := summary["past_ten_year_growth_pct"]) is not None:
        change = "a fall" if round(past, 1) < 0 else "growth"
        text += f", after {change} of {per_cent(abs(past))} a year over the past ten"
    return f"{text}.{_typical_year(place)}"


def _typical_year(place: Place) -> str:
    """A pandemic or an oil field in the past ten years would hide a slowdown or a recovery."""
    summary = place.summary
    median, origin = summary["past_median_growth_pct"], summary["origin_year"]
    gap = wording.gap(summary["past_ten_year_growth_pct"], median)
    if gap is None or abs(gap) < UNTYPICAL_PP:
        return ""
    past = [row for row in place["outlook"] if origin - 10 < row["year"] <= origin]
    # Both ends, as a rebound without its crash would mislead.
    worst, *_, best = (
        f"{per_cent(row['growth_pct'])} in {row['year']}"
        for row in sorted(past, key=lambda row: row["growth_pct"])
    )
    return f" The years ran from {worst} to {best}, with a median of {per_cent(median)}."


def _output_of(group: Place) -> str:
    return "The world economy" if group.title == "World" else f"Output in {group.name}"


def how_sure(place: Economy) -> str:
    summary = place.summary
    if summary["lower_80_pct"] is None:
        return ""
    text = (
        f"There are four chances in five that growth averages between "
        f"{per_cent(summary['lower_80_pct'])} and {per_cent(summary['upper_80_pct'])}."
    )
    if place.is_adjusted:
        return f"{text} That is the model's range, moved by your adjustments, which have no record."
    for score in place["record"]:
        text += (
            f" In {wording.counted(score['cases'], 'test')} on its past, our method missed by "
            f"{number(score['mae_pp'])} points a year on average"
        )
        if summary["histories_differ"]:
            text += " (against figures that differ from the IMF's)"
        half_width = (summary["upper_80_pct"] - summary["lower_80_pct"]) / 2
        text += ", so this range may be too narrow." if score["mae_pp"] > half_width else "."
    return text


def against_imf(place: Economy) -> str:
    summary = place.summary
    imf = summary["imf_five_year_growth_pct"]
    if (gap := wording.gap(summary["five_year_growth_pct"], imf)) is None:
        return _short_imf_path(place)
    text = f"It expects {per_cent(imf)}, "
    if summary["imf_edition"] != (newest := place.world.build["weo_edition"]):
        text = (
            f"Its figures for single years are those of {wording.edition(newest)}. In "
            f"{wording.edition(summary['imf_edition'])} it expected {per_cent(imf)}, "
        )
    we = "you" if place.is_adjusted else "we"
    text += (
        f"{number(abs(gap))} points {'more' if gap < 0 else 'less'} than {we} do."
        if gap
        else f"as {we} do."
    )
    if gap and (reasons := [row for row in place["reasons"] if row["change_pp"] * gap > 0]):
        largest = max(reasons, key=lambda row: abs(row["change_pp"]))
        if abs(largest["change_pp"]) >= LEAST_REASON_PP:
            text += f" The largest reason: {lowered(largest['explanation'])}"
    if summary["probability_above_imf_pct"] is not None:
        odds = chance(summary["probability_above_imf_pct"])
        text += f" The chance of beating the IMF's figure is {odds}."
    return text


def _short_imf_path(place: Place) -> str:
    ahead = [row for row in place["outlook"] if row["year"] > place.summary["origin_year"]]
    if given := [row for row in ahead if row["imf_growth_pct"] is not None]:
        figures = listed(f"{per_cent(row['imf_growth_pct'])} in {row['year']}" for row in given)
        ours = listed(per_cent(row["growth_pct"]) for row in given)
        we = "you" if place.is_adjusted else "we"
        return (
            f"Its forecast ends in {given[-1]['year']}. It expects {figures}; {we} expect {ours}."
        )
    if place.world.build["weo_edition"] is None:
        return ""
    return f"The IMF's outlook in use has no forecast for {place.name} in these years."


def income_per_head(place: Place) -> str:
    summary, path = place.summary, place["outlook"]
    if summary["five_year_per_capita_growth_pct"] is None:
        return ""
    text = f"Real GDP per head is forecast to {pace(summary['five_year_per_capita_growth_pct'])}"
    now, then = (in_year(path, summary["origin_year"] + ahead) for ahead in (0, 5))
    if now.get("real_gdp_per_capita_usd") is not None:
        text += (
            f", from {dollars(now['real_gdp_per_capita_usd'])} in {now['year']} to "
            f"{dollars(then['real_gdp_per_capita_usd'])} in {then['year']}, in {income_unit(place)}"
        )
    sentences = [f"{text}."]
    if isinstance(place, Economy):
        sentences.append(other_income(place))
        sentences += [
            _high_income(target["baseline_year_reached"], place)
            for target in place["targets"]
            if target["unit"] == "high_income" and target["status"] != "no_income_figure"
        ][:1]
    return " ".join(filter(None, sentences))


def other_income(economy: Economy) -> str:
    """The World Bank's figure for income per head, where it is far from the one that we use."""
    summary = economy.summary
    if not summary["incomes_differ"]:
        return ""
    year, theirs = summary["world_bank_income_year"], summary["world_bank_income_usd"]
    ours = in_year(economy["outlook"], year)["real_gdp_per_capita_usd"]
    return (
        f"The World Bank's estimate is far {'higher' if theirs > ours else 'lower'}: "
        f"{dollars(theirs)} in {year}, against {dollars(ours)} here."
    )


def _high_income(year: int | None, place: Place) -> str:
    last = place["outlook"][-1]["year"]
    if year is None:  # So distant a line is no question for page one.
        return ""
    if year > last:
        return f"On this path it does not reach {HIGH_INCOME} by {last}."
    if year <= place.summary["origin_year"]:
        return f"It is above {HIGH_INCOME}."
    is_tested = year <= place.summary["origin_year"] + TESTED_YEARS
    return f"On this path it reaches {HIGH_INCOME} in {year}" + (
        "." if is_tested else ", so far ahead that little record backs it."
    )


def boom_signs(reading: Row) -> list[str]:
    return [words for column, words in BOOM_SIGNS.items() if (reading[column] or 0) >= 1]


def recent_crash(economy: Economy) -> Row:
    """The worst of the last ten years if it was a crash, or else an empty row."""
    origin = economy.summary["origin_year"]
    crashes = [
        row
        for row in economy["outlook"]
        if origin - 10 < row["year"] <= origin
        and (row["growth_pct"] or 0)
        <= (PANDEMIC_CRASH_PCT if row["year"] == PANDEMIC_YEAR else CRASH_PCT)
    ]
    return min(crashes, key=lambda row: row["growth_pct"], default={})


def main_risk(economy: Economy) -> str:
    """The first that applies of a foreseen break, a recent crash and a boom, if any does."""
    origin = economy.summary["origin_year"]
    if economy.summary["has_foreseen_break"] and (sharpest := _sharpest_imf_year(economy, origin)):
        return (
            "The IMF's forecast breaks sharply from what history suggests, with growth of "
            f"{per_cent(sharpest['imf_growth_pct'])} in {sharpest['year']}. We lean on its view, "
            "so much of the forecast rests on that."
        )
    if worst := recent_crash(economy):
        return (
            f"Another shock like that of {worst['year']}, when output fell by "
            f"{per_cent(-worst['growth_pct'])}. No method foresees a war, a crisis or a disaster."
        )
    for reading in economy["overheating"]:
        if reading["overheating_score"] >= OVERHEATED_SCORE and (signs := boom_signs(reading)):
            return (
                f"It has {listed(signs)} than most economies. Such signs have often come before "
                "disappointing growth, and the forecast allows for that."
            )
    return ""


def _sharpest_imf_year(economy: Economy, origin: int) -> Row:
    """Of the next five years, that in which the IMF is farthest from the model."""
    given = [
        row
        for row in economy["outlook"]
        if origin < row["year"] <= origin + 5 and row["imf_growth_pct"] is not None
    ]
    return max(
        given, key=lambda row: abs(row["imf_growth_pct"] - row["model_growth_pct"]), default={}
    )


def forecast_name(check: Row) -> str:
    return f"{check['forecaster']}, {check['published']:%B %Y}"


def own_forecast(economy: Economy) -> str:
    """The newest of the user's forecasts. The brief lists the others further on."""
    if not (checks := economy["checks"]):
        return ""
    return f"{forecast_name(checks[0])}: {lowered(checks[0]['statement'])}"


def warnings(place: Place) -> list[str]:
    if isinstance(place, Group):
        return group_answers.warnings(place)
    texts, origin = [], place.summary["origin_year"]
    if origin < place.world.origin:
        is_blind = place.summary["method"] != "combined"
        texts.append(
            f"This economy's data end in {origin}, so its forecast starts in {origin + 1}"
            f"{', and knows nothing of what has happened since' * is_blind}."
        )
    if not place.summary["has_pwt_data"]:
        texts.append(
            "The Penn World Table does not cover this economy, so the methods that need its "
            "capital stock do not apply."
        )
    if own := [row["year"] for row in place["own_figures"]]:
        texts.append(f"This outlook uses your own figures for {years(min(own), max(own))}.")
    given = {row["indicator"] for row in place["adjustments"]}
    if prices := [name for indicator, name in PRICES.items() if indicator in given]:
        texts.append(f"Its nominal figures use your own {listed(prices)}.")
    return texts


def how_it_is_made(economies: Collection[Economy]) -> str:
    """Stands on page one, as a reader who has only that page must know it."""
    methods = "statistical methods that learn from other economies' history"
    editions = [
        economy.summary["imf_edition"] or economy.world.build["weo_edition"]
        for economy in economies
        if economy.summary["method"] == "combined"
    ]
    yours = " Your adjustments come on top." * any(economy.is_adjusted for economy in economies)
    if not editions:
        return f"The forecast rests on {methods}. It does not draw on the IMF's forecast.{yours}"
    return (
        f"Our forecast contains the IMF's of {wording.edition(max(editions))}, so the two are not "
        f"independent: we take off its usual optimism, and blend it with {methods}.{yours}"
    )
