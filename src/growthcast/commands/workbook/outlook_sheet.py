"""An economy's first sheet: its assumptions, and the levels and debt that follow by formula.

Each formula is stored with the table's own value, for programs that don't calculate.
"""

from itertools import groupby

from growthcast.commands.workbook.book import Book, Entry
from growthcast.commands.workbook.debt import debt_block
from growthcast.commands.workbook.fiscal_years import fiscal_block
from growthcast.commands.workbook.poverty import economy_poverty
from growthcast.commands.workbook.year_sheet import PAST_YEARS, Block, Line, YearSheet, by_year
from growthcast.report import answers, judgement
from growthcast.report.credits import income_unit, outlook_credit
from growthcast.report.facts import TESTED_YEARS, Economy
from growthcast.report.sections import poverty
from growthcast.report.sections.sources_of_growth import TOO_ERRATIC, is_erratic
from growthcast.warehouse import Row

LOCAL, PPP = "billions of local currency", "millions of constant PPP $"
EDGES = {"lower": "from", "upper": "to"}

LEGEND = "Yellow cells are inputs, black figures formulas and grey ones fixed."
HOW_TO_USE = (
    "What you type here stays in this file. To make it your outlook everywhere, put it in "
    "adjustments.csv and build again."
)
PRICES = (
    "The deflator and the exchange rate are the IMF's, unless you have set your own. After the "
    "IMF's last year they are our extension of its path, not a forecast. Neither responds to the "
    "other here. You may also type over a year's exchange rate, and later years chain on from it."
)
NO_PRICES = (
    "The IMF's outlook in use gives no prices for the blank years. Type a deflator and an exchange "
    "rate, and nominal GDP follows."
)
NO_NOMINAL_GDP = (
    "Nominal GDP and debt need the IMF's figures for this economy, which are not in the data. "
    "`growthcast fetch weo` downloads those that there are."
)
RANGES = (
    "The ranges move with your growth and keep their width. That of nominal GDP covers real growth "
    "alone: it holds prices fixed."
)


def write_outlook(book: Book, economy: Economy) -> Entry:
    origin = economy.summary["origin_year"]
    path = [row for row in economy["outlook"] if row["year"] > origin - PAST_YEARS]
    ahead = range(origin + 1, path[-1]["year"] + 1)
    levels = _levels(path, ahead)
    named = {line.name: line for line in levels.lines}
    real = named["real_local"] if named["real_local"].values else named["real"]
    blocks = [
        _assumptions(path, ahead),
        levels,
        debt_block(economy, ahead),
        fiscal_block(economy, [named["nominal"], real]),
        _ranges(path, ahead),
        _adjustments(economy),
        _comparisons(economy, path, ahead),
        economy_poverty(economy),
        _workings(path, origin),
    ]
    notes = [
        HOW_TO_USE,
        *[PRICES] * (path[-1]["deflator_growth_pct"] is not None),
        answers.how_it_is_made([economy]),
        *answers.warnings(economy),
        *(f"Poverty? {text}" for text in [poverty.answer(economy)] if text),
        f"Little record backs the years after {origin + TESTED_YEARS}.",
        f"PPP $ are {income_unit(economy)}.",
        f"Source: {outlook_credit(economy.world, path)}.",
    ]
    page = YearSheet(book, f"{economy.code} outlook", {r["year"]: _status(r) for r in path}, origin)
    lead = f"As exported: {answers.how_fast(economy)}"
    page.write(f"{economy.title}: levels and growth", lead, blocks, notes)
    book.write_cells(page.sheet, 2, [LEGEND], book.aside)
    holds = "growth, prices, GDP and debt by year. Change an input, and the rest follows."
    return Entry(page.sheet.name, f"{economy.title}: {holds}", page.sheet)


def _assumptions(path: list[Row], ahead: range) -> Block:
    deflator, rate = by_year(path, "deflator_growth_pct"), by_year(path, "lcu_per_usd")
    is_adjusted = any(row["is_adjusted"] for row in path)
    rise = {year: 100 * (rate[year] / rate[year - 1] - 1) for year in rate if year - 1 in rate}
    unit = "%, with your adjustments" if is_adjusted else "%"
    lines = [
        Line("Real GDP growth", unit, by_year(path, "growth_pct"), "growth", live=ahead),
        Line("GDP deflator, change", "%", deflator, "deflator", live=ahead),
        Line("Exchange rate, change", "%; a rise is a depreciation", rise, "rise", live=ahead),
    ]
    note = "" if ahead[-1] in deflator else NO_PRICES if deflator else NO_NOMINAL_GDP
    return Block("Assumptions", lines, note=note)


def _levels(path: list[Row], ahead: range) -> Block:
    def line(label: str, unit: str, column: str, name: str, formula: str) -> Line:
        return Line(label, unit, by_year(path, column), name, formula, ahead)

    dollars, people = by_year(path, "nominal_gdp_musd"), by_year(path, "population_millions")
    income = {year: dollars[year] / people[year] for year in dollars if year in people}
    lines = [
        line(
            "Nominal GDP",
            LOCAL,
            "nominal_gdp_lcu_bn",
            "nominal",
            "{nominal-1}*(1+{growth}/100)*(1+{deflator}/100)",
        ),
        line(
            "Exchange rate",
            "local currency per US$",
            "lcu_per_usd",
            "rate",
            "{rate-1}*(1+{rise}/100)",
        ),
        line(
            "Nominal GDP in dollars",
            "millions of US$",
            "nominal_gdp_musd",
            "dollars",
            "1000*{nominal}/{rate}",
        ),
        line(
            "Real GDP in constant local prices",
            LOCAL,
            "real_gdp_lcu_bn",
            "real_local",
            "{real_local-1}*(1+{growth}/100)",
        ),
        line("Real GDP", PPP, "real_gdp_musd", "real", "{real-1}*(1+{growth}/100)"),
        line("Population", "millions", "population_millions", "people", ""),
        line(
            "Real GDP per head",
            "constant PPP $",
            "real_gdp_per_capita_usd",
            "head",
            "{real}/{people}",
        ),
        line("Growth per head", "%", "per_capita_growth_pct", "", "100*({head}/{head-1}-1)"),
        Line("Nominal GDP per head", "US$", income, "", "{dollars}/{people}", ahead),
    ]
    return Block("GDP and income per head", lines)


def _ranges(path: list[Row], ahead: range) -> Block:
    lines = [
        Line(
            f"{label}, 80% range {word}",
            unit,
            by_year(path, column.replace("EDGE", edge)),
            formula=formula.replace("EDGE", edge),
            live=ahead,
        )
        for label, unit, column, formula in [
            ("Real GDP growth", "%", "EDGE_80_pct", "{growth}+{EDGE_gap}"),
            ("Real GDP", PPP, "real_gdp_EDGE_80_musd", "{real}*{EDGE_multiple}"),
            ("Nominal GDP", LOCAL, "nominal_gdp_EDGE_80_lcu_bn", "{nominal}*{EDGE_multiple}"),
        ]
        for edge, word in EDGES.items()
    ]
    return Block("Ranges", lines, note=RANGES)


def _adjustments(economy: Economy) -> Block:
    given: dict[str, list[Row]] = {}
    for row in economy["adjustments"]:
        label = ": ".join(filter(None, [judgement.SETS[row["indicator"]], row["note"]]))
        given.setdefault(label, []).append(row)
    lines = [Line(label, "", by_year(rows, "value")) for label, rows in given.items()]
    note = "The assumptions above already hold these."
    if comparison := judgement.against_model(economy):
        note += f" And the model? {comparison}"
    return Block("Your adjustments", lines, note=note)


def _comparisons(economy: Economy, path: list[Row], ahead: range) -> Block:
    growth = by_year(path, "growth_pct")
    model = {year: pct for year, pct in by_year(path, "model_growth_pct").items() if year in ahead}
    gap = {year: growth[year] - model[year] for year in model}
    lines = [
        Line("Real GDP growth, model", "%, before any adjustment", model, "model"),
        Line("Growth above the model's", "points", gap, "", "{growth}-{model}", ahead),
        Line("Real GDP growth, IMF", "%", by_year(path, "imf_growth_pct")),
    ]
    for label, rows in groupby(economy["scenario_growth"], lambda row: row["label"]):
        lines.append(Line(f"Real GDP growth: {label}", "%", by_year(rows, "growth_pct")))
    if is_erratic(economy):
        return Block("For comparison, as exported", lines, note=TOO_ERRATIC)
    lines += [
        Line("Potential growth", "%", by_year(path, "potential_growth_pct")),
        Line("Output gap", "% of potential", by_year(path, "output_gap_pct")),
    ]
    return Block("For comparison, as exported", lines)


def _workings(path: list[Row], origin: int) -> Block:
    """Where each range lies, relative to the path."""
    banded = [row for row in path if row["lower_80_pct"] is not None]
    lines = []
    for edge in EDGES:
        gaps = {row["year"]: row[f"{edge}_80_pct"] - row["growth_pct"] for row in banded}
        multiples = {origin: 1.0} | {
            row["year"]: row[f"real_gdp_{edge}_80_musd"] / row["real_gdp_musd"]
            for row in banded
            if row["real_gdp_musd"]
        }
        lines += [
            Line(f"The range's {edge} end less growth", "points", gaps, f"{edge}_gap"),
            Line(f"The range's {edge} end over GDP", "ratio", multiples, f"{edge}_multiple"),
        ]
    return Block("Workings", lines if banded else [])


def _status(row: Row) -> str:
    if row["is_adjusted"]:
        return "adjusted"
    return "own figure" if row["source"] == "own_figures" else row["kind"]
