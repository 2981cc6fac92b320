"""What every publisher's reader provides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from growthcast.sources.preview import Preview


@dataclass(frozen=True)
class Reader:
    source: str
    recognises: Callable[[Preview], bool]
    read: Callable[[Path], pd.DataFrame]
    # Column names and pandas types of what `read` returns; one of them is `release`.
    columns: Mapping[str, str]
    # Read when the data folder has no file of this source.
    bundled: Path | None = None
