"""What the outlook means for poverty: an answer for page one, a chart and two tables."""

from growthcast.report.charts import marks
from growthcast.report.charts.marks import BLUE, GREEN, RED, amount, data, layer
from growthcast.report.credits import credit
from growthcast.report.facts import Economy, in_year
from growthcast.report.page import Block, Chart, Spec, Table
from growthcast.report.wording import between, number, per_cent, plain
from growthcast.warehouse import Row

COVERAGE = "from rpt_poverty_coverage semi join asked using (country_code) order by line_usd"
SURVEYS = "from fct_poverty_surveys semi join asked using (country_code) order by year"
PATHS = """
    select poverty.*, label
    from rpt_poverty_outlook as poverty semi join asked using (country_code)
    join dim_scenarios using (scenario) where kind != 'reference' order by display_order, year
"""
# A line matters where this share of people are below it.
LEAST_POOR_PCT = 5
# In a richer economy, the lack of a figure needs no word, unless its last survey found many poor.
RICH_INCOME_USD = 25_000
YEARS_BACK, YEARS_AHEAD = 20, 10
LIMITS = "The range covers growth alone, and inequality is held constant."
COLOURS = [RED, BLUE, GREEN]


def answer(economy: Economy) -> str:
    if not (line := _main_line(economy)):
        return _why_none(economy)
    path = _path(economy, line)
    now, then = _now_and_then(economy, path)
    found = "a survey found" if now["year"] == line["survey_year"] else "we estimate"
    basis = "" if now["year"] == line["survey_year"] else f", from a {line['survey_year']} survey"
    band, limits = "", "Inequality is held constant."
    if then["lower_80_pct"] is not None:
        band = f" (80% range: {share(then['lower_80_pct'])} to {share(then['upper_80_pct'])})"
        limits = LIMITS
    return (
        f"In {now['year']}, {found} that {share(now['headcount_pct'])} of people lived on under "
        f"{line_of(line)} a day{basis}. On this path it is {share(then['headcount_pct'])} in "
        f"{then['year']}{band}, or {people(then['poor_millions'])}. {limits}"
    )


def poverty(economy: Economy) -> list[Block]:
    if not (line := _main_line(economy)):
        return []
    tables = [_by_line(economy), _by_scenario(economy, line)]
    return [_chart(economy, line), *(table for table in tables if len(table.rows) > 1)]


def _rows(economy: Economy, query: str) -> list[Row]:
    return economy.world.rows_of("country_code", economy.code, query)


def _lines(economy: Economy) -> list[Row]:
    return [line for line in _rows(economy, COVERAGE) if line["reason"] is None]


def _at_line(economy: Economy, query: str, line: Row) -> list[Row]:
    return [row for row in _rows(economy, query) if row["line_usd"] == line["line_usd"]]


def _path(economy: Economy, line: Row) -> list[Row]:
    last_year = economy.summary["origin_year"] + YEARS_AHEAD
    rows = _at_line(economy, PATHS, line)
    return [row for row in rows if row["scenario"] == "baseline" and row["year"] <= last_year]


def _now_and_then(economy: Economy, path: list[Row]) -> tuple[Row, Row]:
    """A survey may be newer than the data on GDP."""
    origin = economy.summary["origin_year"]
    return in_year(path, origin) or path[0], in_year(path, origin + 5) or path[-1]


def _main_line(economy: Economy) -> Row:
    """The lowest line that matters, or an empty row."""
    for line in _lines(economy):
        if _now_and_then(economy, _path(economy, line))[0]["headcount_pct"] >= LEAST_POOR_PCT:
            return line
    return {}


def _why_none(economy: Economy) -> str:
    lines = _rows(economy, COVERAGE)
    if not lines or _lines(economy):
        return ""
    now = in_year(economy["outlook"], economy.summary["origin_year"])
    was_poor = (lines[0]["survey_headcount_pct"] or 0) >= LEAST_POOR_PCT
    if (now["real_gdp_per_capita_usd"] or 0) > RICH_INCOME_USD and not was_poor:
        return ""
    line = max(lines, key=lambda line: line["survey_year"] or 0)
    year, fall = line["survey_year"], -(line["income_change_pct"] or 0)
    reasons = {
        "no_survey": "the World Bank's data have no household survey for it",
        "old_survey": f"its last household survey, of {year}, is too old",
        "no_gini": "the data have no Gini index for it",
        "no_income": f"the data have no GDP per head for {year}, the year of its last survey",
        "income_collapsed": f"GDP per head has fallen by {per_cent(fall, 0)} since its last "
        f"household survey, of {year}",
    }
    return f"We give no figure, as {reasons[line['reason']]}."


def line_of(line: Row) -> str:
    return f"${line['line_usd']:.2f}"


def share(headcount_pct: float) -> str:
    return per_cent(headcount_pct, 0 if headcount_pct >= 9.95 else 1)


def people(millions: float) -> str:
    if millions >= 1:
        return f"{plain(millions)} million people"
    return f"{float(f'{1e6 * millions:.2g}'):,.0f} people"


def _chart(economy: Economy, line: Row) -> Chart:
    now, then = _now_and_then(economy, path := _path(economy, line))
    start, end = share(now["headcount_pct"]), share(then["headcount_pct"])
    verb = "falls" if then["headcount_pct"] < now["headcount_pct"] else "rises"
    course = f"stays at {end} to" if start == end else f"{verb} from {start} to {end} by"
    first_year = min(economy.summary["origin_year"] - YEARS_BACK, line["survey_year"])
    prices = f"{line['ppp_year']} " if line["ppp_year"] else ""
    return Chart(
        "poverty",
        f"On this path, the share living on under {line_of(line)} a day {course} {then['year']}",
        f"Per cent of people below each line, in {prices}dollars at purchasing power parity",
        credit(economy.world, ["wdi", "weo", "pwt", "wpp"], [first_year, path[-1]["year"]]),
        _lines_and_bands(economy, first_year, path[-1]["year"]),
        "Dots are household surveys, whose methods may differ over time. From the last one, every "
        f"income grows with GDP per head. The shading is the 80% range. {LIMITS}",
    )


def _lines_and_bands(economy: Economy, first_year: int, last_year: int) -> Spec:
    x = amount(
        "year", axis=marks.YEAR_AXIS, scale={"domain": [first_year, last_year], "nice": False}
    )
    height = {"x": x, "y": amount("headcount_pct", axis=marks.PER_CENT_AXIS)}
    band = {"x": x, "y": amount("lower_80_pct"), "y2": {"field": "upper_80_pct"}}
    layers, ends, hovered, heights = [marks.zero_line()], [], dict[int, Row](), []
    for place, (line, colour) in enumerate(zip(_lines(economy), COLOURS, strict=False)):
        path = _path(economy, line)
        surveys = [row for row in _at_line(economy, SURVEYS, line) if row["year"] >= first_year]
        # The range opens from the last known year.
        known = _now_and_then(economy, path)[0]
        opening = known | dict.fromkeys(["lower_80_pct", "upper_80_pct"], known["headcount_pct"])
        ahead = [opening, *(row for row in path if row["year"] > known["year"])]
        bounds = data(ahead, "year", "lower_80_pct", "upper_80_pct")
        dots = data(surveys, "year", "headcount_pct")
        layers += [
            layer("area", band, bounds, color=colour, opacity=0.15),
            layer("line", height, data(path, "year", "headcount_pct"), color=colour),
            layer("circle", height, dots, color=colour, size=45, opacity=1),
        ]
        end = path[-1]["headcount_pct"]
        ends.append({"x": last_year, "y": end, "text": line_of(line), "colour": colour})
        for row in [*surveys, *path]:
            heights.append(row["headcount_pct"])
            shown = hovered.setdefault(row["year"], {"year": row["year"], "title": row["year"]})
            shown[f"line{place}"] = per_cent(row["headcount_pct"])
    tips = marks.tooltip(title="title", **{f"line{i}": end["text"] for i, end in enumerate(ends)})
    layers += [
        marks.labels(marks.apart(ends, marks.extent(heights) / 16)),
        marks.hover_columns("year", tips, data(hovered.values())),
    ]
    return {"height": 240, "layer": layers}


def _by_line(economy: Economy) -> Table:
    rows = []
    for line in _lines(economy):
        now, then = _now_and_then(economy, _path(economy, line))
        rows.append(
            {
                "Line, a day": line_of(line),
                "Last survey": f"{number(line['survey_headcount_pct'])} in {line['survey_year']}",
                str(now["year"]): number(now["headcount_pct"]),
                str(then["year"]): number(then["headcount_pct"]),
                "80% range": between(then["lower_80_pct"], then["upper_80_pct"]),
                f"Millions, {now['year']}": plain(now["poor_millions"]),
                f"Millions, {then['year']}": plain(then["poor_millions"]),
            }
        )
    title = "People below each line, per cent and millions"
    return Table(title, rows, slice(1, None), _record(economy))


def _record(economy: Economy) -> str:
    line = _main_line(economy)
    for score in economy.world.query("from rpt_poverty_accuracy"):
        if score["line_usd"] == line["line_usd"]:
            return (
                f"Between surveys 4 to 7 years apart in {score['economies']} economies, and given "
                f"the growth that followed, this method missed the share under {line_of(line)} by "
                f"{number(score['mae_pp'])} points on average. Assuming no change missed it by "
                f"{number(score['no_change_mae_pp'])}."
            )
    return ""


def _by_scenario(economy: Economy, line: Row) -> Table:
    year = _path(economy, line)[-1]["year"]
    rows = [
        {
            "Scenario": row["label"],
            "Per cent": number(row["headcount_pct"]),
            "Millions": plain(row["poor_millions"]),
        }
        for row in _at_line(economy, PATHS, line)
        if row["year"] == year
    ]
    title = f"People on under {line_of(line)} a day in {year}, by scenario"
    return Table(title, rows, slice(1, None), is_folded=True)
