"""Why it grew, what the forecast rests on, and how far output is from its potential."""

from collections.abc import Iterator

from growthcast.report.answers import recent_crash
from growthcast.report.charts import factors
from growthcast.report.charts.factors import FACTORS
from growthcast.report.charts.lines import Line, named_lines
from growthcast.report.charts.marks import BLUE, SLATE
from growthcast.report.credits import accounting_credit, outlook_credit
from growthcast.report.facts import TESTED_YEARS, Economy, in_year
from growthcast.report.page import Block, Chart, Gap
from growthcast.report.wording import counted, listed, number, per_cent, years
from growthcast.warehouse import Row

SHORT_YEARS = (
    "narrow ? replace(datum.value, /^\\d\\d(\\d\\d)–(\\d\\d)?(\\d\\d)$/, '$1–$3') : datum.value"
)
# Output that falls by this many log points within a decade, about a fifth, has collapsed.
COLLAPSE_PP = -22
TOO_ERRATIC = "Its growth is too erratic for a useful reading of its potential."


def latest_decade(economy: Economy) -> Row:
    """The latest decade, unless it has barely begun."""
    return max(economy["decades"], key=lambda row: (row["years"] >= 5, row["first_year"]))


def period(row: Row) -> str:
    return years(row["first_year"], row["last_year"])


def parts(row: Row) -> Row:
    by_factor = {name: row[column] for name, column in FACTORS.items()}
    return by_factor | {"Total": row["log_growth_pct"]}


def by_decade(economy: Economy) -> list[Row]:
    return [{"Years": period(row)} | parts(row) for row in economy["decades"][-5:]]


def account(economy: Economy) -> str:
    """Every part of the latest decade's growth, so that none stands without its offset."""
    told = latest_decade(economy)
    shares = {name.lower(): round(told[column] or 0, 1) for name, column in FACTORS.items()}
    ranked = sorted(shares, key=lambda name: -abs(shares[name]))
    clauses = [
        listed(
            f"{name} {verb} {number(abs(shares[name]))}" if not place else
            f"{name} {number(abs(shares[name]))}"
            for place, name in enumerate(names)
        )
        for verb, sign in [("added", 1), ("took off", -1)]
        if (names := [name for name in ranked if sign * shares[name] > 0])
    ]  # fmt: skip
    change = "stood still"
    if total := round(told["log_growth_pct"], 1):
        change = f"{'fell' if total < 0 else 'rose'} by {number(abs(total))} points a year"
    text = f"In {period(told)} output {change}{': ' * bool(clauses)}{'; '.join(clauses)}."
    if told["years"] * told["log_growth_pct"] < COLLAPSE_PP:
        text += (
            f" Output collapsed in {period(told)}. The data miss capital that is destroyed or "
            "stands idle, so any such loss shows as productivity."
        )
    if lacking := told["years_without_schooling"]:
        which = f"{counted(lacking, 'year')} of " * (lacking < told["years"]) + period(told)
        text += (
            f" There is no series on its schooling in {which}, so any gain from it then counts as "
            "productivity."
        )
    if economy.summary["histories_differ"]:
        gap = economy.summary["history_gap_pp"]
        text += (
            f" These figures rest on the Penn World Table, whose last ten years put growth "
            f"{number(abs(gap))} points a year {'above' if gap > 0 else 'below'} the IMF's record."
        )
    return text


def history(economy: Economy) -> list[Block]:
    if not (decades := economy["decades"]):
        return [Gap("No sources of growth", economy.why_no("decomposition"))]
    told = latest_decade(economy)
    sign = 1 if told["log_growth_pct"] >= 0 else -1
    largest = max(FACTORS, key=lambda name: sign * (told[FACTORS[name]] or 0))
    chart = Chart(
        "history",
        f"{largest} {'added most to' if sign > 0 else 'took most from'} growth in {period(told)}",
        f"Sources of real GDP growth in {economy.name}, points a year",
        accounting_credit(economy, [decades[0]["first_year"], decades[-1]["last_year"]]),
        factors.stacked({period(row): row for row in decades}, SHORT_YEARS),
        factors.NOTE,
    )
    return [account(economy), chart]


def future(economy: Economy) -> list[Block]:
    path = [row for row in economy["baseline"][:TESTED_YEARS] if row["from_tfp_pp"] is not None]
    if not path:
        return []
    largest = max(FACTORS, key=lambda name: sum(row[FACTORS[name]] or 0 for row in path))
    is_labelled = f"{{0}} % (room / {len(path)} < 40 ? 5 : 1) == 0"
    chart = Chart(
        "future",
        f"{largest} would add most to growth in {years(path[0]['year'], path[-1]['year'])}",
        f"Sources of forecast real GDP growth in {economy.name}, points a year",
        accounting_credit(economy, (row["year"] for row in path)),
        factors.stacked(
            {str(row["year"]): row for row in path},
            f"{is_labelled.format('datum.value')} ? datum.value : ''",
            is_labelled.format("datum.x"),
        ),
        f"Productivity is what the forecast needs beyond the other three. {factors.NOTE} "
        + " ".join([*_in_per_cent(path), *_capital_notes(economy)]),
    )
    return [chart]


def _in_per_cent(path: list[Row]) -> list[str]:
    """Fast growth is far less in log points than in the per cent of the other charts."""
    row = max(path, key=lambda row: abs(row["log_growth_pct"]))
    if row["growth_pct"] - row["log_growth_pct"] < 0.25:
        return []
    return [
        f"The {number(row['log_growth_pct'])} of {row['year']} is growth of "
        f"{per_cent(row['growth_pct'])}."
    ]


def _capital_notes(economy: Economy) -> Iterator[str]:
    for row in economy["capital"]:
        measured, used = (
            per_cent(100 * row[column], 0) for column in ("measured_capital_share", "capital_share")
        )
        if row["capital_share_source"] == "own_figures":
            yield "Capital's share of income is from your own figures."
        if measured != used:
            yield f"The data give capital {measured} of income; {used} is used."
        measured, used = (
            number(row[f"{prefix}capital_output_ratio"]) for prefix in ("measured_", "")
        )
        if row["is_capital_output_ratio_own"]:
            yield "The ratio of capital to GDP is from your own figures."
        elif measured != used:
            yield f"The data put capital at {measured} times GDP; {used} is used."


def is_erratic(economy: Economy) -> bool:
    """Around a crash or a break, smoothed growth is no reading of what can last."""
    return bool(recent_crash(economy) or economy.summary["has_foreseen_break"])


def potential_in_words(economy: Economy) -> str:
    now = in_year(economy["potential"], economy.summary["origin_year"])
    if now.get("potential_growth_pct") is None:
        return ""
    if is_erratic(economy):
        return TOO_ERRATIC
    gap = round(now["output_gap_pct"], 1)
    place = f"{per_cent(abs(gap))} {'above' if gap > 0 else 'below'}" if gap else "at"
    text = (
        "Potential growth, the pace that lasts once booms and slumps are smoothed away, was "
        f"{per_cent(now['potential_growth_pct'])} in {now['year']}. Output was {place} potential"
    )
    if now["gap_revision_pp"] is None:
        return f"{text}."
    return (
        f"{text}; such a reading is later revised by about {number(now['gap_revision_pp'])} points."
    )


def potential(economy: Economy) -> list[Block]:
    if (text := potential_in_words(economy)) in ("", TOO_ERRATIC):
        return [text]
    origin = economy.summary["origin_year"]
    path = [row for row in economy["outlook"] if abs(row["year"] - origin) <= TESTED_YEARS]
    known = [row for row in path if row["potential_growth_pct"] is not None]
    now, last = in_year(path, origin), known[-1]
    spec, note = named_lines(
        [row | {"title": str(row["year"])} for row in path],
        [Line("Growth", "growth_pct", SLATE), Line("Potential", "potential_growth_pct", BLUE)],
    )
    chart = Chart(
        "potential",
        f"Potential growth is {per_cent(now['potential_growth_pct'])} in {origin} and "
        f"{per_cent(last['potential_growth_pct'])} in {last['year']}",
        f"Real GDP growth in {economy.name} and its potential, per cent a year",
        outlook_credit(economy.world, path),
        spec,
        f"Years after {origin} are forecasts. {note}",
    )
    return [text, chart]
