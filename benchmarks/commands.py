"""The commands as users call them, start-up included."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from benchmarks.harness import Record, a_warehouse, measure, run_growthcast

COMMANDS = [
    "show Vietnam",
    "check Kenya 5.3 5.4 5.5 5.6 5.8",
    "report Vietnam --out one",
    "report --out all",
    "export Vietnam",
    "export ASEAN",
    "export",
    "export --format csv",
    "export --format parquet",
    "export --format dta",
    "publish",
]


def run(scale: int) -> list[Record]:
    """On the warehouse at GROWTHCAST_DB, or else on a new one. Its size is the only size."""
    if scale != 1:
        return []
    with TemporaryDirectory() as folder:
        settings = a_warehouse(folder)
        database = Path(settings["GROWTHCAST_DB"])

        def call(command: str) -> None:
            run_growthcast(folder, *command.split(), **settings)

        size = f"warehouse of {database.stat().st_size / 1e6:.0f} MB"
        commands = [
            measure(
                f"growthcast {name}",
                size,
                partial(call, name),
                repeat=name.startswith(("show", "check")),
            )
            for name in COMMANDS
        ]
        return [*commands, _group_outlook(database)]


def _group_outlook(database: Path) -> Record:
    with duckdb.connect(database, read_only=True) as connection:
        codes = connection.sql("select country_code from rpt_outlook_summary").df()["country_code"]
        query = f"from group_outlook({codes.sample(30, random_state=0).to_list()})"
        return measure("group_outlook", "30 economies", lambda: connection.sql(query).fetchall())
