"""The names that users give to scenarios, groups and forecasters, however they are typed."""

import re
import unicodedata
from pathlib import Path

import pandas as pd
import pyarrow as pa

from growthcast.sources.formats.numbers import refuse_cells

_INVISIBLE = "[\u00ad\u200b\u200e\u200f\u2060\ufeff]"


def to_names(cells: pd.Series, path: Path) -> pd.Series:
    """Each name as it is first spelled, so that TREASURY does not split Treasury's rows in two."""
    text = cells.astype("str").fillna("")
    names = text.map(lambda name: " ".join(re.sub(_INVISIBLE, "", name).split())).astype("str")
    refuse_cells(names, names == "", path, f"is empty: name the {cells.name} in every row")
    return _as_first_spelled(names)


def in_one_spelling(table: pa.Table, column: str) -> pa.Table:
    """The same for the rows of several files."""
    names = pa.array(_as_first_spelled(table[column].to_pandas()), table[column].type)
    return table.set_column(table.column_names.index(column), column, names)


def _as_first_spelled(names: pd.Series) -> pd.Series:
    return names.groupby(names.map({name: _alike(name) for name in names.unique()})).transform(
        "first"
    )


def _alike(name: str) -> str:
    """A dash counts only beside a digit, where "Oil -10" is not "Oil 10"."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", name).casefold())
    return re.sub(r"[\s_]+|(?<=[^\W\d]) ?- ?(?=[^\W\d])", " ", plain).rstrip(".")
