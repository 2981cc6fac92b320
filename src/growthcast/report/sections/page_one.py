"""The top of a brief: how fast, how sure, and why we differ from the IMF."""

from growthcast.report import answers, tables, wording
from growthcast.report.charts.fan import fan
from growthcast.report.charts.waterfall import Step, waterfall
from growthcast.report.credits import credit, outlook_credit
from growthcast.report.facts import Economy, Group, Place, in_year
from growthcast.report.page import Chart, PageOne
from growthcast.report.wording import between, five_years_after, per_cent
from growthcast.warehouse import Row

YEARS_BACK, YEARS_AHEAD = 15, 10
SPIKE_PP = 2


def page_one(place: Economy | Group) -> PageOne:
    members = [place] if isinstance(place, Economy) else place.members
    return PageOne(
        lead=answers.how_fast(place),
        warnings=answers.warnings(place),
        key_figures=_key_figures(place),
        fan=fan_chart(place),
        answers=answers.answers(place),
        reasons=_reasons(place) if isinstance(place, Economy) else None,
        method=f"{answers.how_it_is_made(members)} The ranges come from past "
        "errors. GDP is adjusted for inflation.",
    )


def _key_figures(place: Place) -> dict[str, str]:
    summary = place.summary
    origin = summary["origin_year"]
    figures = {
        f"Growth a year, {five_years_after(origin)}": per_cent(summary["five_year_growth_pct"]),
        "80% range": f"{between(summary['lower_80_pct'], summary['upper_80_pct'])}%",
        "The model": per_cent(tables.model_growth(place)),
        tables.imf_heading(place): per_cent(summary["imf_five_year_growth_pct"]),
        "Per head": per_cent(summary["five_year_per_capita_growth_pct"]),
        f"Past, {wording.years(origin - 9, origin)}": per_cent(summary["past_ten_year_growth_pct"]),
    }
    # A row holds five figures, and growth per head is among the answers too.
    if figures["The model"] != wording.MISSING:
        del figures["Per head"]
    return {label: text for label, text in figures.items() if text.rstrip("%") != wording.MISSING}


def fan_chart(place: Place) -> Chart:
    origin = place.summary["origin_year"]
    path = [
        row
        for row in place["outlook"]
        if origin - YEARS_BACK <= row["year"] <= origin + YEARS_AHEAD
    ]
    if isinstance(place, Economy):
        source, plan = outlook_credit(place.world, path), place["plan"]
    else:
        source, plan = credit(place.world, ["weo", "pwt"], (row["year"] for row in path)), []
        source += "; with your adjustments" * place.is_adjusted
    spec, note = fan(path, origin, plan)
    if isinstance(place, Group) and in_year(path, origin + 1)["imf_growth_pct"] is not None:
        note += " The IMF's line is its forecasts for the members, on our weights."
    return Chart(
        "outlook",
        f"In {place.forecast}, growth in {place.name} {_course(path, origin)}",
        "Real GDP growth, per cent a year",
        source,
        spec,
        f"The ranges are for single years, so they are wider than the five-year average's. {note}",
    )


def _course(path: list[Row], origin: int) -> str:
    """From the last known year to the fifth, unless a year between them is the story."""
    now, *between_them, then = (in_year(path, origin + ahead) for ahead in range(6))
    ends = [now["growth_pct"], then["growth_pct"]]
    for verb, extreme, sign in ("peaks at", max, 1), ("sinks to", min, -1):
        row = extreme(between_them, key=lambda row: row["growth_pct"])
        if sign * (row["growth_pct"] - extreme(ends)) > SPIKE_PP:
            return f"{verb} {per_cent(row['growth_pct'])} in {row['year']}"
    start, end = map(per_cent, ends)
    if start == end:
        return f"is {end} in {then['year']}, as in {origin}"
    verb = "rises" if ends[1] > ends[0] else "falls"
    return f"{verb} from {start} in {origin} to {end} in {then['year']}"


def _reasons(economy: Economy) -> Chart | None:
    summary = economy.summary
    ours, imf = summary["five_year_growth_pct"], summary["imf_five_year_growth_pct"]
    if not economy["reasons"] or (gap := wording.gap(ours, imf)) is None:
        return None
    steps = [Step(row["step"], row["change_pp"], row["explanation"]) for row in economy["reasons"]]
    we = "you" if economy.is_adjusted else "we"
    title = f"Why {we} are {'above' if gap > 0 else 'below'} the IMF"
    end = Step("Your outlook" if economy.is_adjusted else "Our forecast", ours)
    is_newest = summary["imf_edition"] == economy.world.build["weo_edition"]
    source = "weo" if is_newest else "weo_editions"
    return Chart(
        "reasons",
        title if gap else f"Why {we} end up where the IMF does",
        f"Growth in {economy.name}, {five_years_after(summary['origin_year'])}, points a year",
        credit(economy.world, [source, *["adjustments"] * economy.is_adjusted]),
        waterfall(Step("The IMF", imf), steps, end, row_height=24),
    )
