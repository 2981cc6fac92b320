"""The command line. Each command imports what it needs, so that all of them start quickly."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from growthcast.commands.terminal import complain, say
from growthcast.errors import InputError

Countries = Annotated[
    list[str] | None,
    typer.Argument(metavar="[COUNTRY...]", help="Codes or names. Without any, every economy."),
]


class Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            complain(f"Error: {error}")
            raise typer.Exit(1) from error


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
def report(
    countries: Countries = None,
    out: Annotated[Path, typer.Option(help="Folder for the site.")] = Path("report"),
) -> None:
    """Write a site that opens from disk: a front page and a brief for each economy."""
    from growthcast.report.site import write_site
    from growthcast.warehouse import find_countries, open_warehouse

    with open_warehouse() as connection:
        write_site(connection, find_countries(connection, countries or []), out)
    say(f"Open {out.absolute() / 'index.html'}")
