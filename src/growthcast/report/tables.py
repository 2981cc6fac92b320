"""Small tables of text that the report and `show` both print."""

from growthcast.report import wording
from growthcast.report.credits import income_unit
from growthcast.report.facts import FAR_AHEAD, TESTED_YEARS, Economy, Group, Place, in_year
from growthcast.report.page import Table
from growthcast.report.wording import between, dollars, number, per_cent, signed
from growthcast.warehouse import Row

PAST_YEARS = 3
MOST_UNFOLDED = 30


def imf_heading(place: Place) -> str:
    """The IMF publishes totals of its own, which a group's figure must not pass for."""
    return "IMF, on our weights" if isinstance(place, Group) else "IMF"


def model_growth(place: Place) -> float | None:
    """The model's five-year forecast, where the user's adjustments make it another figure."""
    return place.summary.get("model_five_year_growth_pct") if place.is_adjusted else None


def year_by_year(place: Place) -> Table:
    """The last few years and the next five, then every fifth year."""
    origin = place.summary["origin_year"]
    path = [
        row
        for row in place["outlook"]
        if origin - PAST_YEARS < row["year"] <= origin + 5
        or (row["year"] > origin and row["year"] % 5 == 0)
    ]
    marks = {row["year"]: "†" for row in path if row["year"] > origin + TESTED_YEARS}
    marks |= {row["year"]: "*" for row in path if row.get("source") == "own_figures"}
    marks |= {row["year"]: "‡" for row in path if row.get("is_adjusted")}
    meanings = {
        "*": "* Your own figure.",
        "‡": "‡ Adjusted by you.",
        "†": FAR_AHEAD,
    }
    rows = [
        {
            "Year": f"{row['year']}{marks.get(row['year'], '')}",
            "Growth": number(row["growth_pct"]),
            "80% range": between(row["lower_80_pct"], row["upper_80_pct"]),
            "The model": number(
                row.get("model_growth_pct") if place.is_adjusted and row["year"] > origin else None
            ),
            imf_heading(place): number(row["imf_growth_pct"]),
            "Per head": number(row["per_capita_growth_pct"]),
            "GDP per head": dollars(row["real_gdp_per_capita_usd"]),
        }
        for row in path
    ]
    note = [
        f"Years after {origin} are forecasts. GDP per head is in {income_unit(place)}.",
        *(meaning for mark, meaning in meanings.items() if mark in marks.values()),
    ]
    title = "Real GDP growth, per cent"
    return Table(title, without_empty_columns(rows), slice(1, None), " ".join(note))


def without_empty_columns(rows: list[Row]) -> list[Row]:
    used = {heading for row in rows for heading, text in row.items() if text != wording.MISSING}
    return [{heading: text for heading, text in row.items() if heading in used} for row in rows]


def sorting(title: str, rows: list[Row], first_figure: int, note: str) -> Table:
    """A table that a reader can sort, folded away if it is long."""
    figures, is_long = slice(first_figure, None), len(rows) > MOST_UNFOLDED
    return Table(title, without_empty_columns(rows), figures, note, is_long, is_sortable=True)


def reasons(economy: Economy) -> Table:
    rows = [
        {"Step": row["step"], "Points": signed(row["change_pp"], 2), "Why": row["explanation"]}
        for row in economy["reasons"]
    ]
    return Table(reasons_title(economy), rows, slice(1, 2))


def reasons_title(economy: Economy) -> str:
    if economy.summary["imf_five_year_growth_pct"] is None:
        return "What your files change in the next five years"
    return f"From the IMF's forecast to {'your outlook' if economy.is_adjusted else 'ours'}"


def five_years(place: Place) -> dict[str, str]:
    summary = place.summary
    return {
        "Past ten years": number(summary["past_ten_year_growth_pct"]),
        "Next five years": number(summary["five_year_growth_pct"]),
        "80% range": between(summary["lower_80_pct"], summary["upper_80_pct"]),
        imf_heading(place): number(summary["imf_five_year_growth_pct"]),
    }


def gaps(economy: Economy) -> list[str]:
    """Which of the headline's methods the economy lacks, and why."""
    lacking: dict[str, list[str]] = {}
    for row in economy["coverage"]:
        lacking.setdefault(row["reason"], []).append(row["label"] or "Sources of growth")
    return [f"Not covered by {'; '.join(labels)}: {reason}" for reason, labels in lacking.items()]


def headline_figures(place: Place) -> dict[str, str]:
    """What a comparison sets side by side."""
    summary, path = place.summary, place["outlook"]
    ours, imf = summary["five_year_growth_pct"], summary["imf_five_year_growth_pct"]
    origin = summary["origin_year"]
    now, then = (in_year(path, origin + ahead) if origin else {} for ahead in (0, 5))
    return {
        "Forecast years": wording.five_years_after(origin) if origin else "no outlook",
        "Growth a year": per_cent(ours) + ", adjusted" * place.is_adjusted,
        "80% range": between(summary["lower_80_pct"], summary["upper_80_pct"]),
        "IMF": per_cent(imf) + ", on our weights" * (isinstance(place, Group) and imf is not None),
        "Gap to IMF, points": signed(wording.gap(ours, imf)),
        "Past ten years": per_cent(summary["past_ten_year_growth_pct"]),
        "Growth per head": per_cent(summary["five_year_per_capita_growth_pct"]),
        "GDP per head, the year before": dollars(now.get("real_gdp_per_capita_usd")),
        "GDP per head, the fifth year": dollars(then.get("real_gdp_per_capita_usd")),
        "People, millions": wording.plain(now.get("population_millions")),
    }
