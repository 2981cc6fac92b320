"""Building a warehouse as a user would, and querying it."""

import os
import subprocess
import sys
from dataclasses import dataclass
from json import dumps
from pathlib import Path

import duckdb

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"


@dataclass(frozen=True)
class Warehouse:
    path: Path
    ok: bool = True
    output: str = ""

    def sql(self, query, *parameters):
        with duckdb.connect(self.path, read_only=True) as connection:
            return connection.execute(query, parameters).df()


def dbt_command(folder, *, data=None, select=None, settings=None, command="run", project=ROOT):
    """Arguments for `subprocess` that run dbt with everything it writes inside `folder`."""
    arguments = [sys.executable, "-m", "dbt.cli.main", *command.split(), "--no-use-colors"]
    arguments += ["--project-dir", project, "--profiles-dir", project]
    arguments += ["--target-path", folder / "target", "--log-path", folder / "logs"]
    arguments += ["--vars", dumps(settings)] if settings else []
    arguments += ["--select", select] if select else []
    environment = os.environ | {
        "GROWTHCAST_DATA": str(data or folder / "data"),
        "GROWTHCAST_DB": "growthcast.duckdb",
    }
    return {"args": arguments, "cwd": folder, "env": environment, "text": True}


def run_dbt(folder, *, check=True, **options):
    finished = subprocess.run(
        **dbt_command(folder, **options), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    assert finished.returncode == 0 or not check, finished.stdout[-6000:]
    return Warehouse(folder / "growthcast.duckdb", finished.returncode == 0, finished.stdout)
