"""What the data folder holds, as tables for the raw models."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet

from growthcast.build.entries import Entry, examine, read_folder
from growthcast.build.fingerprints import value_digest
from growthcast.errors import InputError
from growthcast.paths import data_dir
from growthcast.sources.formats.checks import RESULT_COLUMNS
from growthcast.sources.intake import CODE_COLUMNS, CONTENT_COLUMNS
from growthcast.sources.own.spellings import in_one_spelling
from growthcast.sources.registry import readers

_TEXT = pa.dictionary(pa.int32(), pa.string())
_held: list[list[Entry]] = []


@contextmanager
def held() -> Iterator[None]:
    """Read the folder once, so that a build sees one state of it even if a file is saved."""
    _held.append(entries())
    try:
        yield
    finally:
        _held.pop()


def entries() -> list[Entry]:
    return _held[-1] if _held else read_folder()


@held()
def check_data_folder(pwt_release: str | None) -> None:
    """Raise InputError for the first thing in the data folder that would spoil a build."""
    present = {entry.source for entry in entries() if entry.frames}
    together = (reader.check_together for reader in readers().values() if reader.source in present)
    for check in dict.fromkeys(filter(None, together)):
        check(read_source)
    releases = sorted(set(read_source("pwt")["release"].unique().to_pylist()))
    if pwt_release not in (None, *releases):
        raise InputError(
            f"The setting pwt_release is {pwt_release}, but {data_dir()} has no such release of "
            f"the Penn World Table. Available: {', '.join(releases)}."
        )


def check_file(path: Path) -> str:
    """The source of one file that a build would accept; InputError for any other file."""
    entry = examine(path.name, path, own={})
    if entry.source is None:
        raise InputError(f"{path.name}: {entry.reason}.")
    return entry.source


def newest_release(path: Path) -> str | None:
    """The latest release in one file; None if it is set aside, and InputError if it is bad."""
    contents = examine(path.name, path, own={}).frames.get("contents")
    return pd.read_parquet(contents)["release"].max() if contents else None


def read_source(source: str) -> pa.Table:
    """Every file of one source, stacked, with its name in `file`; empty and typed if none."""
    reader = readers()[source]
    figures = _stack("figures", reader.columns, _of_source(source))
    return in_one_spelling(figures, reader.named_by) if reader.named_by else figures


def source_digest(source: str) -> str:
    """A digest that changes whenever `read_source` would, found without loading the figures."""
    # A stored frame's file name is a digest of all that it was made from.
    files = [(e.file, e.frames["figures"].name) for e in _of_source(source) if e.frames]
    return value_digest([files, dict(readers()[source].columns)])


def read_checks() -> pa.Table:
    return _stack("checks", RESULT_COLUMNS, entries())


def read_unmatched_codes() -> pa.Table:
    return _stack("codes", CODE_COLUMNS, entries())


def read_contents() -> pa.Table:
    """One row per file and series in it; a file that is set aside has one row, with the reason."""
    return _contents(entries())


def read_competing_contents() -> pa.Table:
    """The same for sources whose files supersede one another, which the panel must choose among."""
    return _contents([entry for entry in entries() if _competes(entry)])


def _of_source(source: str) -> list[Entry]:
    return [entry for entry in entries() if entry.source == source]


def _competes(entry: Entry) -> bool:
    return entry.source is not None and readers()[entry.source].newest_by is not None


def _contents(listed: list[Entry]) -> pa.Table:
    rows = [(e.file, e.source, e.sha256, e.reason, _competes(e), e.is_unrelated) for e in listed]
    types = dict.fromkeys(["file", "source", "sha256", "reason"], "str")
    types |= dict.fromkeys(["competes", "is_unrelated"], "bool")
    files = pd.DataFrame(rows, columns=list(types)).astype(types)
    contents = _stack("contents", CONTENT_COLUMNS, listed).to_pandas().astype({"file": "str"})
    merged = files.merge(contents, "left", "file").astype(CONTENT_COLUMNS)
    return pa.Table.from_pandas(merged, preserve_index=False)


def _stack(frame: str, columns: Mapping[str, str], listed: list[Entry]) -> pa.Table:
    typed = pa.Schema.from_pandas(pd.DataFrame(columns=list(columns)).astype(dict(columns)))
    fields = [
        (name, _TEXT if columns[name] == "category" else typed.field(name).type) for name in columns
    ]
    schema = pa.schema(fields)
    tables = [schema.append(pa.field("file", _TEXT)).empty_table()]
    for entry in listed:
        if entry.frames:
            table = (
                pyarrow.parquet.ParquetFile(entry.frames[frame]).read(list(columns)).cast(schema)
            )
            first = pa.repeat(pa.scalar(0, pa.int32()), len(table))
            file = pa.DictionaryArray.from_arrays(first, pa.array([entry.file]))
            tables.append(table.append_column("file", file))
    return pa.concat_tables(tables[1:] or tables)
