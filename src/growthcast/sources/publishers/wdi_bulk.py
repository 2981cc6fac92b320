"""A quick way through the bulk WDI file, whose 26 million cells are slow to read as text."""

import re
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.csv

from growthcast.sources.formats.files import parts_of

CODES = ["Country Code", "Indicator Code"]
_HEADER = re.compile(r"Country Name,Country Code,Indicator Name,Indicator Code((?:,\d{4})+),?\r?\n")


def read_untouched_bulk_file(path: Path) -> pd.DataFrame | None:
    """The table as `read_table` gives it, if the file is just as published; else None."""
    heads = {part: part.head().decode("utf-8-sig", "replace") for part in parts_of(path)}
    parts = [part for part, head in heads.items() if "Indicator Code" in head]
    header = _HEADER.match(heads[parts[0]].replace('"', "")) if len(parts) == 1 else None
    years = header[1].split(",")[1:] if header else []
    if not years or years != sorted(set(years)):
        return None
    types = dict.fromkeys([*CODES, "Indicator Name"], pa.string()) | dict.fromkeys(
        years, pa.float64()
    )
    options = pyarrow.csv.ConvertOptions(column_types=types, include_columns=list(types))
    try:
        table = pyarrow.csv.read_csv(pa.BufferReader(parts[0].read()), convert_options=options)
    except pa.ArrowInvalid:
        return None
    frame = table.to_pandas().rename(columns=str.lower).set_axis(range(2, len(table) + 2))
    frame.attrs["notes"] = ""
    # Notes, padding and repeats of the header are for the general reader.
    is_tidy = all(frame[name.lower()].str.fullmatch(r"[\w.]+").all() for name in CODES)
    return frame if is_tidy else None
