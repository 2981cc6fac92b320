"""Digests of files, values and code: what decides whether a stored result still holds."""

import hashlib
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib import metadata
from importlib.util import resolve_name
from pathlib import Path
from types import FunctionType

from growthcast.files import written_whole
from growthcast.paths import PACKAGE_DIR, cache_dir

LIBRARIES_THAT_SHAPE_RESULTS = {
    "charset-normalizer",
    "country-converter",
    "dbt-core",
    "dbt-duckdb",
    "duckdb",
    "great-expectations",
    "numba",
    "numpy",
    "optuna",
    "pandas",
    "python-calamine",
    "scipy",
    "shap",
    "statsmodels",
    "xgboost",
    "xgboost-cpu",
}
# Some file systems keep times to two seconds, so a younger file could change again unseen.
SETTLED_AFTER_S = 2
_IMPORT = re.compile(r"(?:from|import) (growthcast[\w.]*)(?: import (\([^)]*|.*))?")
_RELATIVE_IMPORT = re.compile(r"(?<=from )\.[\w.]*(?= import )")


def file_digest(path: Path) -> str:
    """SHA-256 of a file, remembered for as long as the file system says that it is untouched."""
    stat = path.stat()
    identity = (str(path.absolute()), stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
    note = cache_dir() / "digests" / sha256(repr(identity).encode())
    if note.exists() and re.fullmatch(rb"[0-9a-f]{64}", noted := note.read_bytes()):
        return noted.decode()
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    if time.time() - stat.st_ctime > SETTLED_AFTER_S:
        # A reader of someone else's warehouse may have no right to write here.
        with suppress(OSError), written_whole(note, is_cache=True) as draft:
            draft.write_text(digest)
    return digest


def value_digest(value: object) -> str:
    """Digest of an argument's content: frames and arrays by their cells, paths by their bytes."""
    import numpy as np
    import pandas as pd

    if isinstance(value, pd.DataFrame | pd.Series):
        layout = list(pd.DataFrame(value).dtypes.astype(str).items())
        cells = pd.util.hash_pandas_object(value, index=True).to_numpy()
        return sha256(repr(layout).encode() + cells.tobytes())
    if isinstance(value, np.ndarray):
        cells = pd.util.hash_array(value.ravel())
        return sha256(repr((value.shape, value.dtype)).encode() + cells.tobytes())
    if isinstance(value, Path):
        return file_digest(value)
    if isinstance(value, Mapping):
        return value_digest(sorted(value.items()))
    if isinstance(value, list | tuple):
        return sha256(" ".join(map(value_digest, value)).encode())
    if isinstance(value, FunctionType):
        return sha256(f"{value.__qualname__} {code_digest(value.__module__)}".encode())
    return sha256(repr(value).encode())


@cache
def code_digest(module: str) -> str:
    """Digest of a module, each growthcast module that it imports, and the libraries' versions."""
    seen: set[Path] = set()
    waiting = _source_files([module])
    while waiting:
        seen.add(source := waiting.pop())
        waiting |= _imported_files(source) - seen
    code = b"".join(path.read_bytes() for path in sorted(seen))
    return sha256(code + library_versions().encode())


def imported_modules(code: str) -> list[str]:
    """The growthcast modules that this code imports, and any names that it takes from them."""
    modules = []
    for module, names in _IMPORT.findall(code):
        modules += [module, *(f"{module}.{name}" for name in re.findall(r"\w+", names))]
    return modules


@cache
def _imported_files(source: Path) -> set[Path]:
    package = ".".join(source.relative_to(PACKAGE_DIR.parent).parent.parts)
    code = _RELATIVE_IMPORT.sub(
        lambda found: resolve_name(found[0], package), source.read_text(encoding="utf-8")
    )
    return _source_files(imported_modules(code))


def _source_files(modules: list[str]) -> set[Path]:
    ours = (module.split(".") for module in modules if module.startswith("growthcast."))
    stems = [PACKAGE_DIR.joinpath(*parts[1:]) for parts in ours]
    files = [path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py")]
    return {path for path in files if path.is_file()}


@cache
def library_versions() -> str:
    installed = (
        (name, found.version)
        for name in sorted(LIBRARIES_THAT_SHAPE_RESULTS)
        for found in metadata.distributions(name=name)
    )
    return repr(list(installed))


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
