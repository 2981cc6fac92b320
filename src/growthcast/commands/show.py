"""`growthcast show`: one economy's outlook in the terminal."""

import duckdb
from rich import box
from rich.table import Table

from growthcast.commands import economy
from growthcast.commands.terminal import console
from growthcast.warehouse import Row, rows

PAST_YEARS = 4

TRACK_RECORD = """
    select
        scores.*,
        (
            select mae_ratio_to_imf from rpt_real_time_test
            where method = $1 and origins = '1999-2018'
        ) as real_time_ratio
    from rpt_accuracy as scores
    where method = $1 and measure = 'real_gdp' and sample = 'world' and horizon_years = 5
"""


def show_outlook(connection: duckdb.DuckDBPyConnection, code: str) -> None:
    [summary] = rows(connection, economy.SUMMARY, code)
    [build] = rows(connection, "from rpt_build")
    console.print(f"{summary['country_name']} ({code}), {summary['region']}", style="bold")
    console.print(build["summary"], style="yellow" if build["is_bundled"] else "dim")
    console.print(f"\n{_headline(summary)}")

    years = rows(connection, economy.OUTLOOK, code, PAST_YEARS)
    shown = [row for i, row in enumerate(years) if i < PAST_YEARS + 5 or row["year"] % 5 == 0]
    _print_table("Real GDP growth, %", [_year(row) for row in shown])
    _print_table("Next five years, % a year", rows(connection, economy.METHODS, code))
    for fitness in rows(connection, economy.FITNESS_NOTE):
        console.print(fitness["note"], style="dim")
    _print_table(
        "Sources of growth per head, log points a year", rows(connection, economy.DECADES, code)
    )

    if analogues := rows(connection, economy.CLOSEST_ANALOGUES, code):
        listed = ", ".join(f"{row['country_name']} to {row['end_year']}" for row in analogues)
        console.print(f"\nMost similar periods elsewhere: {listed}.")
    for record in rows(connection, TRACK_RECORD, summary["method"]):
        console.print(f"\n{_track_record(record)}")
    for gap in rows(connection, economy.GAPS, code):
        console.print(f"\nNot covered by {gap['methods']}: {gap['reason']}", style="dim")


def _headline(summary: Row) -> str:
    if summary["five_year_growth_pct"] is None:
        return "growthcast has no forecast for this economy."
    origin = summary["origin_year"]
    text = (
        f"GDP growth of {summary['five_year_growth_pct']:.1f}% a year in {origin + 1}–{origin + 5}"
    )
    if summary["lower_80_pct"] is not None:
        text += f" (80% range: {_range(summary, 80)})"
    if summary["past_five_year_growth_pct"] is not None:
        text += f", after {summary['past_five_year_growth_pct']:.1f}% in the five years before"
    text += "."
    if summary["imf_five_year_growth_pct"] is not None:
        text += f" The IMF ({summary['imf_edition']}) expects "
        text += f"{summary['imf_five_year_growth_pct']:.1f}%."
    if summary["probability_above_imf_pct"] is not None:
        text += f" The chance of beating that is {summary['probability_above_imf_pct']:.0f}%."
    if summary["histories_differ"]:
        text += (
            " The IMF's history of this economy's growth differs from ours by "
            f"{abs(summary['history_gap_pp']):.1f} points a year, so compare with care."
        )
    return text


def _track_record(record: Row) -> str:
    text = (
        f"Backtested on {record['cases']:,} five-year forecasts worldwide, this method missed by "
        f"{record['mae_pp']:.1f} points a year on average"
    )
    if record["mae_ratio_to_imf"] is None:
        return f"{text}."
    return (
        f"{text}, {record['mae_ratio_to_imf']:.2f} times the IMF's error. The test uses revised "
        "data, which the IMF did not have; in a recorded test on growth history as then published, "
        f"the ratio is {record['real_time_ratio']:.2f}."
    )


def _year(row: Row) -> Row:
    return {
        "Year": f"{row['year']} {row['kind']}",
        "Growth": row["growth_pct"],
        "50% range": _range(row, 50),
        "80% range": _range(row, 80),
        "IMF": row["imf_growth_pct"],
    }


def _range(row: Row, level: int) -> str | None:
    lower, upper = row[f"lower_{level}_pct"], row[f"upper_{level}_pct"]
    return None if lower is None else f"{lower:z.1f} to {upper:z.1f}"


def _print_table(title: str, records: list[Row]) -> None:
    if not records:
        return
    names = [name for name in records[0] if any(row[name] is not None for row in records)]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    for name in names:
        table.add_column(name, justify="left" if name == names[0] else "right")
    for row in records:
        table.add_row(*(_cell(row[name]) for name in names))
    console.print(f"\n{title}", style="bold")
    console.print(table)


def _cell(value: float | str | None) -> str:
    return f"{value:z.1f}" if isinstance(value, float) else value or ""
