"""The first rows of a file, whatever its format: enough to tell whose file it is."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd


@dataclass(frozen=True)
class Preview:
    """Lower-cased, trimmed cells of a file's first rows, and its sheet names."""

    rows: tuple[tuple[str, ...], ...] = ()
    sheets: tuple[str, ...] = ()

    def has_header(self, *names: str) -> bool:
        return any(set(names) <= set(row) for row in self.rows)


def preview(path: Path) -> Preview:
    if path.suffix == ".dta":
        with pd.read_stata(path, iterator=True) as table:
            return Preview((tuple(table.variable_labels()),))
    if path.name.lower().startswith("pwt") and ".csv" in path.suffixes:
        return Preview((tuple(pd.read_csv(path, nrows=0).columns),))
    return Preview()
