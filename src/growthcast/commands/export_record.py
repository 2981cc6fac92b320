"""Telling an export that nobody has touched from a file that holds someone's work."""

import hashlib
import re
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import duckdb

from growthcast.errors import InputError
from growthcast.warehouse import literal

# Lists each file that was exported to its folder, as "digest name". Lines are only ever added,
# so two exports at once can't lose each other's.
RECORD = ".growthcast-exports"


def refuse_edited(paths: list[Path]) -> None:
    """Stops unless each of these files of one folder is absent, or is as an export left it."""
    lines = _recorded(paths[0].parent)
    names = {line.partition(" ")[2] for line in lines}
    edited = [
        path
        for path in paths
        if path.is_file()
        and not (_line(path) in lines if path.name in names else _bears_our_marks(path))
    ]
    if edited:
        others = f" The same goes for {len(edited) - 1} more in that folder." * (len(edited) > 1)
        raise InputError(
            f"{edited[0]} may hold your work: it has been edited, or there is no record of its "
            f"export.{others} Nothing was written. Move it, choose another --out, or add "
            "--replace to overwrite it."
        )


def record(drafts: list[Path], folder: Path) -> None:
    new = set(map(_line, drafts)) - _recorded(folder)
    with (folder / RECORD).open("a", encoding="utf-8") as file:
        file.write("".join(f"{line}\n" for line in sorted(new)))


def _recorded(folder: Path) -> set[str]:
    path = folder / RECORD
    return set(path.read_text("utf-8", "replace").splitlines()) if path.exists() else set()


def _line(path: Path) -> str:
    with path.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()} {path.name}"


def _bears_our_marks(path: Path) -> bool:
    """Releases up to 0.2.0 kept no record, so we look for marks that they left in their files.

    Saving a file again removes those marks. A CSV file has none.
    """
    if path.suffix == ".dta":
        # Stata, R and pandas all write the time.
        with path.open("rb") as file:
            return b"</label><timestamp>\0</timestamp>" in file.read(1000)
    try:
        if path.suffix == ".parquet":
            return _is_our_parquet(path)
        return path.suffix == ".xlsx" and _is_our_workbook(path)
    except (BadZipFile, KeyError, duckdb.Error):
        return False


def _is_our_parquet(path: Path) -> bool:
    """Whether it still has DuckDB's signature and our description. Saving again loses one."""
    file = literal(path)
    query = f"""
        from parquet_file_metadata({file}), parquet_kv_metadata({file})
        where created_by like 'DuckDB%' and key = encode($1)
    """
    with duckdb.connect() as connection:
        return bool(connection.execute(query, [path.stem]).fetchall())


def _is_our_workbook(path: Path) -> bool:
    """XlsxWriter made it, with our notes, and no program has saved it since."""
    with ZipFile(path) as book:
        times = re.findall(rb'W3CDTF">([^<]*)', book.read("docProps/core.xml"))
        return (
            len(set(times)) == 1
            and {part.date_time[:3] for part in book.infolist()} == {(1980, 1, 1)}
            and b"<AppVersion>12.0000<" in book.read("docProps/app.xml")
            and b">growthcast: medium-term growth<" in book.read("xl/sharedStrings.xml")
        )
