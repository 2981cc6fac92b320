"""`growthcast show`: an economy or a group in the terminal, or several side by side."""

from dataclasses import replace
from datetime import date

from rich.padding import Padding
from rich.text import Text

from growthcast.commands.terminal import console, print_table
from growthcast.report import answers, judgement, tables
from growthcast.report.facts import Economy, Group, Place, in_year
from growthcast.report.links import Links
from growthcast.report.page import Table
from growthcast.report.sections import (
    debt,
    group_growth,
    group_members,
    group_poverty,
    groups,
    methods,
    scenarios,
    scoreboard,
    sources_of_growth,
    targets,
)
from growthcast.report.sections.provenance import age_notice
from growthcast.report.wording import five_years_after, listed, number

MOST_MEMBERS = 20


def show_places(places: list[Place]) -> None:
    world = places[0].world
    is_old = age_notice(world, date.today())
    console.print(world.build["summary"], style="yellow" if is_old else "dim")
    if len(places) > 1:
        _side_by_side(places)
    elif isinstance(places[0], Economy):
        _economy(places[0])
    elif isinstance(places[0], Group):
        _group(places[0])


def _economy(economy: Economy) -> None:
    console.print(f"\n{economy.title} ({economy.code})", style="bold")
    if economy.has_outlook:
        _page_one(economy)
        _print_table(tables.reasons(economy))
        _print_table(judgement.adjustment_table(economy))
        if economy["decades"]:
            _print_answer("Why it grew.", sources_of_growth.account(economy))
            print_table("Sources of growth, points a year", sources_of_growth.by_decade(economy))
        _print_answer("Its potential.", sources_of_growth.potential_in_words(economy))
        _print_table(scenarios.scenario_table(economy))
        _print_table(targets.target_table(economy))
        _print_answer("Its debt.", debt.in_words(economy))
        method = economy.summary["method"]
        made = answers.how_it_is_made([economy])
        _print_answer("The method.", f"{made} {scoreboard.overall_record(economy.world, method)}")
        span = five_years_after(economy.summary["published_origin_year"])
        print_table(f"Growth in {span} by method, per cent a year", methods.views(economy))
        if note := methods.note(economy):
            console.print(note, style="dim")
    else:
        console.print("growthcast has no forecast for this economy.")
    for gap in tables.gaps(economy):
        console.print(f"\n{gap}", style="dim")


def _group(group: Group) -> None:
    console.print(f"\n{group.title}", style="bold")
    _page_one(group)
    links = Links(group.world, [])
    _print_table(group_growth.contribution_table(group))
    _print_table(group_growth.sources_table(group))
    _print_table(group_growth.scenario_table(group))
    _print_table(_first_rows(group_members.member_table(group, links)))
    _print_answer("Income classes.", group_members.classes_in_words(group))
    _print_table(_first_rows(group_members.class_table(group, links)))
    _print_table(group_poverty.line_table(group))
    _print_table(groups.record_table(group))


def _first_rows(table: Table) -> Table:
    if len(table.rows) <= MOST_MEMBERS:
        return table
    title = f"{table.title}: the first {MOST_MEMBERS} of {len(table.rows)}"
    return replace(table, title=title, rows=table.rows[:MOST_MEMBERS])


def _page_one(place: Place) -> None:
    console.print(answers.how_fast(place))
    for warning in answers.warnings(place):
        console.print(warning, style="yellow")
    for question, answer in answers.answers(place).items():
        _print_answer(question, answer)
    _print_table(tables.year_by_year(place))


def _side_by_side(places: list[Place]) -> None:
    # A group of the user's may have an economy's name, and the columns must stay apart.
    headings = [place.title + " " * index for index, place in enumerate(places)]
    figures = [tables.headline_figures(place) for place in places]
    rows = [
        {"": label} | {name: each[label] for name, each in zip(headings, figures, strict=True)}
        for label in figures[0]
    ]
    _print_table(Table("Real GDP over the next five years", rows, slice(1, None)))
    origin = places[0].world.origin
    by_year = [
        {"Year": str(year)}
        | {
            name: number(in_year(place["outlook"], year).get("growth_pct"))
            for name, place in zip(headings, places, strict=True)
        }
        for year in [*range(origin, origin + 6), origin + 10, origin + 15]
    ]
    note = "Each column is a forecast from the first of its forecast years, above."
    if adjusted := [place.name for place in places if place.is_adjusted]:
        note += f" It holds your adjustments for {listed(adjusted)}."
    _print_table(Table("Real GDP growth, per cent", by_year, slice(1, None), note))


def _print_answer(question: str, answer: str) -> None:
    if answer:
        console.print(Text.assemble("\n", (question, "bold"), f" {answer}"))


def _print_table(table: Table) -> None:
    """Sentences don't fit a terminal's columns, so a table that has them becomes a list."""
    if not table.rows:
        return
    if table.wordy_columns:
        console.print(f"\n{table.title}", style="bold")
        figures = list(table.rows[0])[table.figures]
        for row in table.rows:
            name, *others = row
            parts = [f"{heading}: {row[heading]}." for heading in figures]
            parts += [row[heading] for heading in others if heading not in figures]
            line = Text.assemble((f"{row[name]}. ", "bold"), " ".join(parts))
            console.print(Padding(line, (0, 2), expand=False))
    else:
        print_table(table.title, table.rows)
    if table.note:
        console.print(table.note, style="dim")
