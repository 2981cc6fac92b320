"""An economy's sheet of charts."""

from growthcast.commands.workbook import charts
from growthcast.commands.workbook.book import Book, Entry
from growthcast.commands.workbook.chart_sheet import Section, fan, scenarios, write_charts
from growthcast.report import tables
from growthcast.report.facts import TESTED_YEARS, Economy
from growthcast.report.sections import drivers, methods, sources_of_growth
from growthcast.report.wording import five_years_after, lowered


def write_economy(book: Book, economy: Economy) -> Entry:
    sections = _sections(economy) if economy.has_outlook else []
    return write_charts(book, economy.code, economy.title, sections, tables.gaps(economy))


def _sections(economy: Economy) -> list[Section]:
    last_tested = economy.summary["origin_year"] + TESTED_YEARS
    steps = [{"Step": row["step"], "Points": row["change_pp"]} for row in economy["reasons"]]
    future = [
        {"Year": row["year"]} | sources_of_growth.parts(row)
        for row in economy["baseline"]
        if row["year"] <= last_tested and row["from_tfp_pp"] is not None
    ]
    followed = [
        {
            "Year": row["target_year"],
            "Median": row["median_pct"],
            "Lower quartile": row["p25_pct"],
            "Upper quartile": row["p75_pct"],
        }
        for row in economy["analogue_paths"]
        if row["target_year"] <= last_tested
    ]
    conditions = [
        {"Condition": step.label, "Points": step.value} for step in drivers.conditions(economy)
    ]
    return [
        fan(economy, "rpt_outlook", "IMF"),
        Section(
            tables.reasons_title(economy),
            "points a year",
            "rpt_outlook_reasons",
            steps,
            charts.bars,
            " ".join(f"{row['step']}: {lowered(row['explanation'])}" for row in economy["reasons"]),
        ),
        Section(
            "Sources of past growth",
            "log points a year",
            "fct_growth_decomposition_periods",
            sources_of_growth.by_decade(economy),
            charts.parts_and_total,
        ),
        Section(
            f"Sources of {'adjusted' if economy.is_adjusted else 'forecast'} growth",
            "log points",
            "fct_projections",
            future,
            charts.parts_and_total,
        ),
        scenarios(economy["scenarios"], "fct_scenario_differences"),
        Section("Growth after similar periods", "%", "fct_analogue_paths", followed, charts.lines),
        Section(
            "What goes with growth (association, not cause)",
            "points",
            "fct_driver_contributions, latest year",
            conditions,
            charts.bars,
        ),
        Section(
            f"Growth in {five_years_after(economy.summary['published_origin_year'])} by method",
            "% a year",
            "fct_forecasts",
            methods.views(economy),
            charts.bars,
            methods.note(economy),
        ),
    ]
