"""Each file of the data folder is recognised, then read and checked into the cache."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd
import pyarrow.parquet

from growthcast.build.cache import cached_files
from growthcast.build.data_folder import data_files
from growthcast.build.fingerprints import file_digest
from growthcast.errors import InputError
from growthcast.sources.formats.files import FILES_AT_ONCE, is_hidden
from growthcast.sources.formats.names import (
    NAMES_FILE,
    OwnEconomies,
    exceptions_file,
    own_economies,
)
from growthcast.sources.intake import read_checked
from growthcast.sources.reader import NotUsed
from growthcast.sources.recognition import Unrelated, recognise
from growthcast.sources.registry import readers
from growthcast.threads import map_on_threads

_OUR_EXPORTS = re.compile(
    r"(fct|dim|rpt)_\w+\.(csv|parquet|dta|xlsx)|.*\.duckdb"
    r"|growthcast(_[A-Z]{3})*(_and_\d+_more)?\.xlsx"
)


@dataclass(frozen=True)
class Entry:
    """A file of the data folder: its source and its stored frames, or why it is set aside."""

    file: str
    path: Path
    sha256: str
    source: str | None = None
    reason: str | None = None
    frames: Mapping[str, Path] = field(default_factory=dict)
    is_unrelated: bool = False


def read_folder() -> list[Entry]:
    """Every file in the data folder, then the bundled ones."""
    found = map_on_threads(lambda item: examine(*item), data_files().items(), FILES_AT_ONCE)
    # Users' own files are read last, as they may name the provinces of another file.
    if any(map(_is_waiting, found)):
        own = _own_economies(found)
        found = [examine(e.file, e.path, own) if _is_waiting(e) else e for e in found]
    return found + list(_bundled(found))


def examine(file: str, path: Path, own: OwnEconomies | None = None) -> Entry:
    """Without `own`, a file that names economies is recognised but not yet read."""
    sha256 = file_digest(path)
    try:
        with _naming_errors(file, path):
            source = _source_of(path)
            if readers()[source].names_economies and own is None:
                return Entry(file, path, sha256, source)
            return Entry(file, path, sha256, source, frames=_frames_of(path, source, own))
    except NotUsed as reason:
        is_unrelated = isinstance(reason, Unrelated)
        return Entry(file, path, sha256, reason=str(reason), is_unrelated=is_unrelated)


def _is_waiting(entry: Entry) -> bool:
    return entry.source is not None and not entry.frames


def _bundled(found: list[Entry]) -> Iterator[Entry]:
    for reader in readers().values():
        if path := reader.bundled:
            bundled = examine(f"bundled/{path.name}", path)
            theirs = [entry for entry in found if entry.source == reader.source]
            if theirs and not _are_extracts(theirs, bundled):
                reason = "the data folder has its own file from this source"
                bundled = replace(bundled, reason=reason, frames={})
            yield bundled


def _are_extracts(files: list[Entry], whole: Entry) -> bool:
    """Whether there are files of `whole`'s release, and each holds fewer countries than it."""
    world = _contents(whole)
    # The publisher's own formats may differ by an economy, such as the Holy See.
    are_cuts = [
        contents["economies"] < world["economies"] - 1 and not _has_provinces(entry)
        for entry in files
        if (contents := _contents(entry))["release"] in (world["release"], "undated")
    ]
    return bool(are_cuts) and all(are_cuts)


def _contents(entry: Entry) -> pd.Series:
    return pd.read_parquet(entry.frames["contents"]).iloc[0]


def _has_provinces(entry: Entry) -> bool:
    return entry.source == "pwt" and bool(
        pd.read_parquet(entry.frames["figures"], columns=["own_name"]).count().item()
    )


def _own_economies(found: list[Entry]) -> OwnEconomies:
    panels = [entry.frames["figures"] for entry in found if entry.source == "pwt"]
    tables = (pd.read_parquet(panel, columns=["country_code", "own_name"]) for panel in panels)
    name_of = {code: name for table in tables for code, name in table.drop_duplicates().values}
    provinces = {code: name for code, name in name_of.items() if pd.notna(name)}
    return own_economies(provinces, name_of.keys() - provinces.keys())


@contextmanager
def _naming_errors(file: str, path: Path) -> Iterator[None]:
    """Readers know only a file's name, so add its folder to help the user find it."""
    try:
        yield
    except NotUsed:
        raise
    except InputError as error:
        message = str(error)
        named = file + message.removeprefix(path.name) if message.startswith(path.name) else message
        raise InputError(named) from error
    except Exception as error:
        error.add_note(f"This happened while reading {file}.")
        raise


def _source_of(path: Path) -> str:
    """Cached apart from the figures, so that a new or edited reader rereads only its own files."""
    if is_hidden(Path(path.name)):
        raise Unrelated("a hidden or lock file")
    if _OUR_EXPORTS.fullmatch(path.name):
        raise Unrelated("a database, or a table exported by growthcast")
    rules = [(reader.source, reader.recognises, reader.file_names) for reader in readers().values()]
    frames = _unless_set_aside(cached_files(_recognised, path, depends_on=[path.name, rules]))
    return _only_value(frames["source"])


def _frames_of(path: Path, source: str, own: OwnEconomies | None) -> dict[str, Path]:
    reader = readers()[source]
    rules = [reader.read, dict(reader.columns), reader.checks, exceptions_file(), NAMES_FILE]
    return _unless_set_aside(cached_files(_read, path, source, own, depends_on=[path.name, rules]))


# The cache holds only frames, so these two store the reason for setting a file aside as one.
# Their `depends_on` is there to enter the cache's key.
def _recognised(path: Path, depends_on: list) -> dict[str, pd.DataFrame]:
    try:
        return {"source": pd.DataFrame({"value": [recognise(path).source]})}
    except NotUsed as reason:
        kind = "unrelated" if isinstance(reason, Unrelated) else "set_aside"
        return {kind: pd.DataFrame({"value": [str(reason)]})}


def _read(
    path: Path, source: str, own: OwnEconomies | None, depends_on: list
) -> dict[str, pd.DataFrame]:
    try:
        return read_checked(path, readers()[source], own)
    except NotUsed as reason:
        return {"set_aside": pd.DataFrame({"value": [str(reason)]})}


def _unless_set_aside(frames: dict[str, Path]) -> dict[str, Path]:
    for kind, error in ("set_aside", NotUsed), ("unrelated", Unrelated):
        if kind in frames:
            raise error(_only_value(frames[kind]))
    return frames


def _only_value(frame: Path) -> str:
    return pyarrow.parquet.ParquetFile(frame).read()["value"][0].as_py()
