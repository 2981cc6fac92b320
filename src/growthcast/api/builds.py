"""Building the warehouse from Python."""

import os
import subprocess
import sys

from growthcast.errors import InputError


def build(*dbt_options: str) -> None:
    """Build whatever is out of date, as `growthcast build` does, and print its summary.

    A first build takes about a minute. If it fails, the warehouse stays as it was.

        gc.build()
        gc.build("--vars", "{end_year: 2040}")
    """
    # A process of its own, because dbt changes the logging and the environment of the one it is in.
    finished = subprocess.run(
        [sys.executable, "-P", "-m", "growthcast", "build", *dbt_options],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
    )
    print(finished.stdout, end="")
    if finished.returncode:
        raise InputError(finished.stderr.strip().removeprefix("Error: "))
