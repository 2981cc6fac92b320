"""SDMX's CSV, as statistical APIs and their bulk files give it: a row an observation."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from growthcast.sources.formats.preview import Preview, preview
from growthcast.sources.formats.tables import read_table

OBSERVATION = ["time_period", "obs_value"]


def has_dimensions(seen: Preview, dimensions: Sequence[str]) -> bool:
    headers = Preview(tuple(tuple(map(_code, row)) for row in seen.rows))
    return headers.has_header(*dimensions, *OBSERVATION)


def read_observations(path: Path, dimensions: Sequence[str]) -> pd.DataFrame:
    """The rows that have a value, with the dimensions as upper-case codes."""
    required = [*dimensions, *OBSERVATION]
    cells = {cell for row in preview(path).rows for cell in row}
    table = read_table(path, required, {cell: _code(cell) for cell in cells if ":" in cell})
    table = table[table["obs_value"].notna() & (table["obs_value"] != "")]
    codes = {name: table[name].str.replace(r"\s*:.*", "", regex=True) for name in dimensions}
    return table.assign(**{name: column.str.upper() for name, column in codes.items()})


def _code(heading: str) -> str:
    """A label may follow a code, in headings ("FREQ:Frequency") as in cells ("M: Monthly")."""
    return heading.partition(":")[0].strip()
