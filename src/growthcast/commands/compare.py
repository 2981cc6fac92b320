"""`growthcast compare`: what changed since a saved round, and why."""

import json
from collections.abc import Iterator, Mapping
from itertools import groupby
from statistics import fmean

import duckdb

from growthcast.commands.rounds import is_same_name, rounds_dir, saved_rounds, todays_round
from growthcast.commands.terminal import console, print_table
from growthcast.errors import InputError
from growthcast.report.wording import exact, years
from growthcast.sources.formats.round_files import Round
from growthcast.warehouse import Row, literal, rows

# Half of the last digit that is printed.
SMALLEST_CHANGE_PP = 0.005
MOST_LINES = 20
LOAD_PARTS = """
    create or replace temp table saved_parts as
    select '' as round_name, unnest(from_json({}, '[{{
        "country_code": "text", "year": "int", "split": "text", "part": "text",
        "part_order": "int", "weight": "double", "value": "double"
    }}]'), recursive := true)
"""
CHANGES = """
    select *, sum(change_pp) over (partition by country_code) as total_pp
    from changes_since('saved_parts') join dim_countries using (country_code)
    order by round(abs(total_pp), 2) desc, country_code, part_order, part
"""
# The round's adjusted years that have since become history.
JUDGED_YEARS = """
    select
        country_code, country_name, year, known.growth_pct as outcome_pct,
        any_value(value) filter (split = 'total') as adjusted_pct,
        any_value(value) filter (split = 'model') as model_pct
    from saved_parts
    join rpt_outlook as known using (country_code, year)
    join dim_countries using (country_code)
    where known.kind != 'forecast'
    group by all having adjusted_pct != model_pct order by country_name, year
"""


def compare_with_round(connection: duckdb.DuckDBPyConnection, name: str, codes: list[str]) -> None:
    saved, today = _find_round(name), todays_round(connection, "")
    connection.execute(
        LOAD_PARTS.format(literal(json.dumps([part._asdict() for part in saved.parts])))
    )
    changes = groupby(rows(connection, CHANGES), key=lambda row: row["country_code"])
    by_economy = {code: list(parts) for code, parts in changes}
    console.print(f"Since {saved.name}, saved on {saved.saved}", style="bold")
    if codes:
        for code in filter(by_economy.__contains__, codes):
            _print_economy(by_economy[code], saved, today)
    else:
        _print_all(list(by_economy.values()))
    known = {part.country_code for part in (*saved.parts, *today.parts)}
    if missing := sorted(set(codes or known) - by_economy.keys()):
        console.print(f"\nNo year is forecast both then and now for {', '.join(missing)}.")
    judged = rows(connection, JUDGED_YEARS)
    _print_judgement([row for row in judged if not codes or row["country_code"] in codes])
    _print_lines("Settings", _differences(saved.settings, today.settings))
    _print_lines("Sources", _changed_sources(saved, today))
    _print_lines("Own figures", _differences(saved.own_figures, today.own_figures))
    if saved.adjustments or today.adjustments:
        _print_lines("Adjustments", _differences(_adjustments(saved), _adjustments(today)))


def _find_round(name: str) -> Round:
    rounds = saved_rounds()
    named = [kept for kept in rounds.values() if is_same_name(kept.name, name)]
    named = named or [kept for path, kept in rounds.items() if name in (path.name, path.stem)]
    if not named:
        listed = ", ".join(repr(kept.name) for kept in rounds.values())
        hint = f"It has {listed}." if rounds else "`growthcast save NAME` keeps one."
        raise InputError(f"{rounds_dir()} has no round named {name!r}. {hint}")
    if any(kept != named[0] for kept in named):
        raise InputError(f"{rounds_dir()} has two different rounds named {name!r}. Keep one.")
    return named[0]


def _print_economy(parts: list[Row], saved: Round, today: Round) -> None:
    first = parts[0]
    lines = [
        {"": "Then", "% a year": f"{first['saved_growth_pct']:z.2f}"},
        *({"": f"  {part['label']}", "% a year": f"{part['change_pp']:+z.2f}"} for part in parts),
        {"": "Now", "% a year": f"{first['growth_pct']:z.2f}"},
        {"": "Change", "% a year": f"{first['total_pp']:+z.2f}"},
    ]
    print_table(f"{first['country_name']}: real GDP growth in {_years(first)}", lines)
    yearly = [
        {"": label}
        | {
            str(part.year): part.value
            for part in kept.parts
            if (part.country_code, part.split) == (first["country_code"], "total")
            and first["from_year"] <= part.year <= first["to_year"]
        }
        for label, kept in (("Then", saved), ("Now", today))
    ]
    print_table("By year, %", yearly)


def _print_all(economies: list[list[Row]]) -> None:
    moved = [
        parts
        for parts in economies
        if any(abs(part["change_pp"]) >= SMALLEST_CHANGE_PP for part in parts)
    ]
    for split in ("step", "member"):
        lines = [
            {
                "Economy": parts[0]["country_name"],
                "Years": _years(parts[0]),
                "Then": f"{parts[0]['saved_growth_pct']:z.2f}",
                "Now": f"{parts[0]['growth_pct']:z.2f}",
                "Change": f"{parts[0]['total_pp']:+z.2f}",
                **{part["label"]: f"{part['change_pp']:+z.2f}" for part in parts},
            }
            for parts in moved
            if parts[0]["split"] == split
        ]
        print_table(f"Real GDP growth, % a year, and the change by {split}", lines)
    if unchanged := len(economies) - len(moved):
        console.print(f"\nThe forecast is unchanged for {unchanged} of {len(economies)} economies.")


def _print_judgement(judged: list[Row]) -> None:
    if not judged:
        return
    columns = {"Outcome": "outcome_pct", "Adjusted": "adjusted_pct", "The model": "model_pct"}
    lines = [
        {"Economy": row["country_name"], "Year": str(row["year"])}
        | {label: row[column] for label, column in columns.items()}
        for row in judged
    ]
    print_table("Did the round's adjustments help? Real GDP growth, %", lines)
    adjusted, model = (
        fmean(abs(row[column] - row["outcome_pct"]) for row in judged)
        for column in ("adjusted_pct", "model_pct")
    )
    console.print(
        f"\nIn these years the adjusted path missed by {adjusted:.2f} points on average, and the "
        f"model by {model:.2f}."
    )


def _years(part: Row) -> str:
    return years(part["from_year"], part["to_year"])


def _adjustments(kept: Round) -> dict[str, str]:
    return {
        key: exact(row.value) + (f" ({row.note})" if row.note else "")
        for key, row in kept.adjustments.items()
    }


def _differences(then: Mapping[str, object], now: Mapping[str, object]) -> Iterator[str]:
    for key in sorted(then.keys() | now.keys()):
        if then.get(key) != now.get(key):
            yield f"{key}: {then.get(key, 'none')} then, {now.get(key, 'none')} now"


def _changed_sources(saved: Round, today: Round) -> Iterator[str]:
    """By content, so that a file that was only renamed is no change."""
    then, now = ({source.sha256 for source in kept.sources.values()} for kept in (saved, today))
    for file, source in today.sources.items():
        if source.sha256 not in then:
            change = "changed" if file in saved.sources else "new"
            yield f"{change}: {file} ({source.source} {source.release})"
    for file, source in saved.sources.items():
        if source.sha256 not in now and file not in today.sources:
            yield f"no longer used: {file} ({source.source} {source.release})"


def _print_lines(title: str, changes: Iterator[str]) -> None:
    lines = list(changes)
    console.print(f"\n{title}{'' if lines else ': no change'}", style="bold")
    for line in lines[:MOST_LINES]:
        console.print(f"  {line}", soft_wrap=True)
    if len(lines) > MOST_LINES:
        console.print(f"  and {len(lines) - MOST_LINES} more")
