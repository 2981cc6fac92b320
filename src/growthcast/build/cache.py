"""The one cache for slow steps: Parquet beside the database, keyed by inputs and code."""

import json
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import ParamSpec, TypeVar, cast

import pandas as pd
from duckdb import DuckDBPyRelation

from growthcast.build.fingerprints import value_digest
from growthcast.build.frames import sorted_frame
from growthcast.files import DAY_S, written_whole
from growthcast.paths import cache_dir

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", pd.DataFrame, dict[str, pd.DataFrame])

KEPT_UNUSED_DAYS = 30
SINGLE_FRAME = ""
_locks: dict[str, Lock] = {}


def cached(function: Callable[..., Result], *args: object, **kwargs: object) -> Result:
    """What `function` returns, a frame or a dict of frames, computed once for these arguments.

    A table of the warehouse among `args` reaches the function as a sorted frame.
    """
    inputs = [sorted_frame(each) if isinstance(each, DuckDBPyRelation) else each for each in args]
    files = cached_files(function, *inputs, **kwargs)
    frames = {name: pd.read_parquet(file) for name, file in files.items()}
    return cast(Result, frames.get(SINGLE_FRAME, frames))


def cached_files(
    function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> dict[str, Path]:
    """Like `cached`, but the Parquet file of each frame, for callers that need not load it."""
    key = value_digest([function, args, kwargs])[:32]
    index = cache_dir() / "results" / f"{function.__name__.strip('<>')}-{key}.index"
    # Two models that want the same result wait for one computation.
    with _locks.setdefault(key, Lock()):
        return _stored_files(index) or _store(index, function(*args, **kwargs))


def prune() -> None:
    """Delete what no build has used for a month, and compiled kernels that were cut short."""
    for path in (
        p for f in ("results", "digests", "plans") for p in cache_dir().glob(f"{f}/[!.]*")
    ):
        if time.time() - path.stat().st_mtime > KEPT_UNUSED_DAYS * DAY_S:
            path.unlink()
    # Numba would fail on these files. They are pickles, so a whole one ends in a full stop.
    for path in cache_dir().glob("numba/*/*.nb[ic]"):
        if not path.read_bytes().endswith(b"."):
            path.unlink()


def _store(index: Path, result: pd.DataFrame | dict[str, pd.DataFrame]) -> dict[str, Path]:
    frames = result if isinstance(result, dict) else {SINGLE_FRAME: result}
    files = _file_names(index, list(frames))
    for name, file in files.items():
        with written_whole(file, is_cache=True) as draft:
            # Statistics are no use, as we read each file whole. Floats seldom repeat, so only the
            # other columns get a dictionary.
            labels = list(map(str, frames[name].select_dtypes(exclude="float")))
            frames[name].to_parquet(draft, use_dictionary=labels, write_statistics=False)
    # Written last: an entry exists only once all its frames do.
    with written_whole(index, is_cache=True) as draft:
        draft.write_text(json.dumps(_checksums(files)))
    return files


def _stored_files(index: Path) -> dict[str, Path] | None:
    """None if the entry is missing or damaged."""
    try:
        checksums = json.loads(index.read_bytes())
        files = _file_names(index, list(checksums))
        if _checksums(files) != checksums:
            return None
    except (FileNotFoundError, ValueError, TypeError):
        return None
    for file in (index, *files.values()):
        file.touch()
    return files


def _checksums(files: dict[str, Path]) -> dict[str, int]:
    return {name: zlib.crc32(file.read_bytes()) for name, file in files.items()}


def _file_names(index: Path, names: list[str]) -> dict[str, Path]:
    return {name: index.with_suffix(f".{number}.parquet") for number, name in enumerate(names)}
