"""The data folder: which file is whose, read once and checked before any model runs."""

from pathlib import Path

import pandas as pd
import pyarrow as pa

from growthcast.cache import cached
from growthcast.errors import InputError
from growthcast.paths import data_dir
from growthcast.sources.preview import preview
from growthcast.sources.reader import Reader
from growthcast.sources.registry import readers


def check_data_folder(pwt_release: str | None) -> None:
    """Raise InputError for the first thing in the data folder that would spoil a build."""
    tables = {source: read_source(source) for source in readers()}
    releases = tables["pwt"]["release"].unique().to_pylist()
    if pwt_release not in (None, *releases):
        raise InputError(
            f"The setting pwt_release is {pwt_release}, but {data_dir()} has no such release of "
            f"the Penn World Table. Available: {', '.join(releases)}."
        )


def read_source(source: str) -> pa.Table:
    """Every file of one source, stacked, with its name in `file`; empty and typed if none."""
    reader = readers()[source]
    columns = {**reader.columns, "file": "str"}
    frames = [cached(reader.read, path).assign(file=name) for name, path in _files(reader).items()]
    stacked = pd.concat(frames) if frames else pd.DataFrame(columns=list(columns))
    return pa.Table.from_pandas(stacked[list(columns)].astype(columns), preserve_index=False)


def _files(reader: Reader) -> dict[str, Path]:
    paths = sorted(path for path in data_dir().rglob("*") if path.is_file())
    found = {
        path.relative_to(data_dir()).as_posix(): path
        for path in paths
        if reader.recognises(preview(path))
    }
    return found or ({f"bundled/{reader.bundled.name}": reader.bundled} if reader.bundled else {})
