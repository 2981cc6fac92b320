"""The command line. Each command imports what it needs, so that all of them start quickly."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from growthcast.commands.terminal import allow_any_encoding, complain, say
from growthcast.errors import InputError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Countries = Annotated[
    list[str] | None,
    typer.Argument(metavar="[COUNTRY...]", help="Codes or names. Without any, every economy."),
]


class Format(StrEnum):
    xlsx = "xlsx"
    csv = "csv"
    parquet = "parquet"
    dta = "dta"


class Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        allow_any_encoding()
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            complain(f"Error: {error}")
            raise typer.Exit(1) from error


def _warehouse() -> "DuckDBPyConnection":
    """The warehouse, with a warning if its files have changed since it was built."""
    from growthcast.build.freshness import changes_since_build
    from growthcast.warehouse import open_warehouse

    connection = open_warehouse()
    if changes := changes_since_build(connection):
        complain(f"Warning: {changes}")
    return connection


app = typer.Typer(
    cls=Commands,
    help="Why economies grew, how fast they will, and how far to trust that.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command(
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    options_metavar="[DBT OPTIONS]",
)
def build(context: typer.Context) -> None:
    """Build the warehouse. Options go to `dbt build`, as in --vars '{last_data_year: 2019}'."""
    from growthcast.commands.build import build_warehouse

    build_warehouse(context.args)


@app.command()
def fetch(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SOURCE...]",
            help="Such as pwt, weo or wdi. Without any, all but the large baci and atlas.",
        ),
    ] = None,
) -> None:
    """Download publishers' files into the data folder."""
    from growthcast.commands.fetch import fetch_sources

    fetch_sources(sources or [])


@app.command()
def show(
    names: Annotated[
        list[str], typer.Argument(metavar="NAME...", help="Economies or groups, such as VNM or G7.")
    ],
) -> None:
    """Print the outlook of an economy or a group, or of several side by side."""
    from growthcast.commands.places import find_places
    from growthcast.commands.show import show_places

    with _warehouse() as connection:
        show_places(find_places(connection, names))


# Unknown options are let through, as a negative rate looks like one.
@app.command(context_settings={"ignore_unknown_options": True})
def check(
    words: Annotated[
        list[str],
        typer.Argument(metavar="COUNTRY RATE...", help="Real GDP growth in per cent, by year."),
    ],
    from_year: Annotated[
        int | None,
        typer.Option(
            "--from",
            min=1900,
            max=2200,
            help="The first rate's year, if not the first forecast year.",
        ),
    ] = None,
    confirmed: Annotated[
        bool, typer.Option("--confirmed", help="Accept rates that look like fractions or an index.")
    ] = False,
) -> None:
    """Say how realistic a path of growth rates is."""
    from growthcast.commands.check import check_path

    with _warehouse() as connection:
        check_path(connection, words, from_year, is_confirmed=confirmed)


@app.command()
def save(
    name: Annotated[str, typer.Argument(help='Such as "Budget 2027".')],
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite a round of that name.")
    ] = False,
) -> None:
    """Keep today's outlook as a round, in rounds/ in the data folder."""
    from growthcast.commands.save import save_round
    from growthcast.warehouse import open_warehouse

    with open_warehouse() as connection:
        say(f"Saved {save_round(connection, name, replace=replace)}")


@app.command()
def compare(
    name: Annotated[str, typer.Argument(help="A saved round.")], countries: Countries = None
) -> None:
    """Say what changed since a round, and why."""
    from growthcast.commands.compare import compare_with_round
    from growthcast.warehouse import find_countries

    with _warehouse() as connection:
        compare_with_round(connection, name, find_countries(connection, countries or []))


@app.command()
def report(
    countries: Countries = None,
    out: Annotated[Path, typer.Option(help="Folder for the site.")] = Path("report"),
) -> None:
    """Write a site that opens from disk: a brief for each economy and group, and a comparison."""
    from growthcast.commands.marts import check_destination
    from growthcast.warehouse import find_countries

    with _warehouse() as connection:
        check_destination(out)
        codes = find_countries(connection, countries or [])

        from growthcast.report.site import write_site

        write_site(connection, codes, out)
    say(f"Open {out.absolute() / 'index.html'}")


@app.command()
def export(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME...]", help="Economies or groups. Without any, all of them."),
    ] = None,
    file_format: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.xlsx,
    out: Annotated[Path, typer.Option(help="Folder for the files.")] = Path("export"),
    all_tables: Annotated[
        bool, typer.Option("--all-tables", help="Add every table, including papers and details.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite files even if they have been edited.")
    ] = False,
) -> None:
    """Write an Excel workbook that calculates, or the tables as CSV, Parquet or Stata files."""
    from growthcast.commands.export import export_marts

    with _warehouse() as connection:
        files = export_marts(
            connection,
            names or [],
            file_format,
            out.absolute(),
            all_tables=all_tables,
            replace=replace,
        )
    say(f"Wrote {files[0]}" if len(files) == 1 else f"Wrote {len(files)} files to {out.absolute()}")


# Typer would print a stray argument, which may be an address with a password.
@app.command(context_settings={"allow_extra_args": True})
def publish(
    context: typer.Context,
    out: Annotated[
        str, typer.Option(help="A DuckDB file, or postgresql://user@host/database.")
    ] = "published.duckdb",
    schema: Annotated[
        str | None, typer.Option(help="The schema in PostgreSQL, if not growthcast.")
    ] = None,
) -> None:
    """Copy the tables for BI tools, to a DuckDB file or to PostgreSQL."""
    from growthcast.commands.publish import publish_to

    if context.args:
        raise InputError("Put --out before the file or the address.")
    with _warehouse() as connection:
        say(publish_to(connection, out, schema))
