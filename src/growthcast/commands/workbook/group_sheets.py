"""A group's sheets: its outlook by year, charts with its record, and its members."""

from itertools import groupby

from growthcast.commands.workbook import charts
from growthcast.commands.workbook.book import Book, Entry
from growthcast.commands.workbook.chart_sheet import Section, fan, scenarios, write_charts
from growthcast.commands.workbook.member_sheets import write_members, write_members_by_year
from growthcast.commands.workbook.poverty import group_poverty
from growthcast.commands.workbook.year_sheet import PAST_YEARS, Block, Line, YearSheet, by_year
from growthcast.report import answers
from growthcast.report.charts.factors import GROUP_FACTORS
from growthcast.report.credits import credit, income_unit
from growthcast.report.facts import TESTED_YEARS, Group
from growthcast.report.sections import group_growth, groups
from growthcast.report.sections.sources_of_growth import period
from growthcast.report.wording import counted, five_years_after
from growthcast.warehouse import Row

# A sheet's name holds 31 characters, and must keep its last words.
NAME_LENGTH = 21
IMF = "IMF, on our weights"
SERIES = {
    "growth_pct": ("Real GDP growth", "%"),
    "lower_80_pct": ("Real GDP growth, 80% range from", "%"),
    "upper_80_pct": ("Real GDP growth, 80% range to", "%"),
    "imf_growth_pct": (f"Real GDP growth, {IMF}", "%"),
    "real_gdp_musd": ("Real GDP", "millions of constant PPP $"),
    "population_millions": ("Population", "millions"),
    "real_gdp_per_capita_usd": ("Real GDP per head", "constant PPP $"),
    "per_capita_growth_pct": ("Growth per head", "%"),
}
RECORD = {
    "Tests": "cases",
    "Separate periods": "separate_periods",
    "Mean miss": "mae_pp",
    "Bias": "bias_pp",
    "Miss over the IMF's": "mae_ratio_to_imf",
    "80% range held, %": "coverage_80_pct",
}


def write_group(book: Book, group: Group) -> list[Entry]:
    fitting = [name for name in [group.title, *group.other_names] if len(name) <= NAME_LENGTH]
    name = next(iter(fitting), group.title[:NAME_LENGTH])
    origin = group.summary["origin_year"]
    path = [row for row in group["outlook"] if row["year"] > origin - PAST_YEARS]
    statuses = {row["year"]: "adjusted" if row["is_adjusted"] else row["kind"] for row in path}
    return [
        _write_outlook(YearSheet(book, f"{name} outlook", statuses, origin), group, path),
        write_charts(book, name, group.title, _sections(group), []),
        write_members(book, f"{name} members", group),
        write_members_by_year(YearSheet(book, f"{name} by member", statuses, origin), group),
    ]


def _write_outlook(page: YearSheet, group: Group, path: list[Row]) -> Entry:
    lines = [Line(*names, by_year(path, column)) for column, names in SERIES.items()]
    if group.is_adjusted:
        model = by_year(path, "model_growth_pct")
        lines.insert(1, Line("Real GDP growth, model", "%, before any adjustment", model))
    paths = [
        Line(f"Real GDP growth: {label}", "%", by_year(rows, "growth_pct"))
        for label, rows in groupby(group["scenarios"], lambda row: row["label"])
    ]
    blocks = [
        Block("Growth and income per head", lines),
        Block("Scenarios", paths, note=group_growth.scenario_table(group).note),
        group_poverty(group),
    ]
    notes = [
        *(f"{question} {answer}" for question, answer in answers.answers(group).items()),
        answers.how_it_is_made([member for member in group.members if member.has_outlook]),
        *answers.warnings(group),
        f"Little record backs the years after {group.summary['origin_year'] + TESTED_YEARS}.",
        f"PPP $ are {income_unit(group)}.",
        f"Source: {credit(group.world, group_growth.SOURCES)}.",
    ]
    page.write(f"{group.title}: levels and growth", answers.how_fast(group), blocks, notes)
    return Entry(page.sheet.name, f"{group.title}: levels and growth, by year.", page.sheet)


def _sections(group: Group) -> list[Section]:
    parts = [
        {"Economy": row["country_name"], "Points": row["contribution_pp"]}
        for row in group_growth.largest_parts(group)
    ]
    sources = [
        {"Years": period(row)}
        | {name: row[column] for name, column in GROUP_FACTORS.items() if row[column] is not None}
        | {"Growth": row["growth_pct"]}
        for row in group_growth.periods_of(group)
    ]
    record = [
        {"Over": counted(score["horizon_years"], "year")}
        | {label: score[column] for label, column in RECORD.items()}
        for score in group["record"]
    ]
    return [
        fan(group, "rpt_group_outlook", IMF),
        Section(
            f"Contributions to growth in {five_years_after(group.summary['origin_year'])}",
            "points a year",
            "rpt_group_members",
            parts,
            charts.bars,
        ),
        Section(
            "Sources of growth",
            "points a year",
            "rpt_group_growth_sources",
            sources,
            charts.parts_and_total,
            f"{group_growth.productivity(group)} {group_growth.sources_table(group).note}".strip(),
        ),
        scenarios(group["scenarios"], "fct_group_projections"),
        Section(
            "Our record here",
            "on average growth",
            "rpt_group_accuracy",
            record,
            note=groups.record_table(group).note,
        ),
    ]
