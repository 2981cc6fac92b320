"""Tells a file's source by its content. Its name only says that it ought to be readable."""

from pathlib import Path

from growthcast.errors import InputError
from growthcast.sources.formats.files import kind_of, parts_of
from growthcast.sources.formats.preview import Preview, preview
from growthcast.sources.reader import NotUsed, Reader
from growthcast.sources.registry import readers

_TEXT_SUFFIXES = {".csv", ".tsv", ".xls"}
_BINARY_SUFFIXES = {".xlsx", ".dta", ".parquet", ".zip", ".xlsm", ".ods"}
_PROSE_SUFFIXES = {".md", ".html", ".pdf", ".docx", ".sql", ".py", ".r", ".do"}
_LEFTOVER_SUFFIXES = {".bak", ".tmp", ".part", ".crdownload", ".download"}
_COMPANIONS = {
    ("country code", "region", "incomegroup"): "the World Bank's notes on economies",
    ("country code", "short name", "table name"): "the World Bank's notes on economies",
    ("indicator_code", "source_note"): "the World Bank's notes on an indicator",
    ("series code", "topic"): "the World Bank's notes on indicators",
    ("countrycode", "seriescode", "description"): "the World Bank's footnotes",
    ("locid", "iso3_code", "loctype"): "the UN's list of locations",
    ("weo country group code",): "a WEO table of country groups, with no economies",
    ("country_code", "iso_3digit_alpha"): "a list of country codes",
    ("country_code", "country_iso3"): "a list of country codes",
    ("code", "description"): "a list of codes",
}


class Unrelated(NotUsed):
    """A note, a backup or the like. Nobody meant it to be read, so a build does not mention it."""


def recognise(path: Path) -> Reader:
    """The file's reader. NotUsed if it is none of ours; InputError if it should be, but is not."""
    suffixes = [suffix.lower() for suffix in path.suffixes if suffix.lower() != ".gz"]
    suffix = suffixes[-1] if suffixes else ""
    is_named_as_data = suffix in _TEXT_SUFFIXES | _BINARY_SUFFIXES
    if suffix in _LEFTOVER_SUFFIXES or path.name.endswith("~"):
        raise Unrelated("a backup, or a download that is not finished")
    if suffix in _PROSE_SUFFIXES:
        raise _not_data(path)
    try:
        seen = preview(path)
    except InputError as error:
        if is_named_as_data or not suffix:
            raise
        raise _not_data(path) from error
    found = [reader for reader in readers().values() if reader.recognises(seen)]
    # A round lists its name and its sources, which may look like anyone's header.
    found = [reader for reader in found if reader.source == "rounds"] or found
    if len(found) > 1:
        sources = " and ".join(reader.source for reader in found)
        raise InputError(f"{path.name}: it holds tables of {sources}. Give each its own file.")
    if found:
        twins = (r for r in readers().values() if r.same_layout_as == found[0].source)
        return next((twin for twin in twins if twin.is_name_of(path)), found[0])
    for header, description in _COMPANIONS.items():
        if seen.has_header(*header):
            raise Unrelated(f"{description}: it has no figures to use")
    if not is_named_as_data:
        raise _not_data(path)
    _refuse_wrong_format(path, suffix, seen)
    for reader in readers().values():
        if reader.is_name_of(path):
            return reader
    raise NotUsed("its columns match no publisher's layout, nor that of a file of your own")


def _not_data(path: Path) -> NotUsed:
    """A file such as targets.pdf was probably meant to be read."""
    own = (reader for reader in readers().values() if reader.names_economies)
    kind = NotUsed if any(reader.is_name_of(path) for reader in own) else Unrelated
    return kind("not a data file")


def _refuse_wrong_format(path: Path, suffix: str, seen: Preview) -> None:
    parts = parts_of(path)
    if parts and parts[0].member:
        return
    kind = kind_of(parts[0].head()) if parts else "empty"
    if kind == "empty" or (kind == "workbook" and not seen.rows):
        problem = "is empty"
    elif kind == "html":
        problem = "is a web page, probably a publisher's error message, and holds no data"
    elif kind == "other" or (kind == "text" and suffix in _BINARY_SUFFIXES):
        problem = f"is not in the {suffix} format"
    elif kind == "text" and len(seen.rows) < 2:
        problem = "has a single line, so it is cut short or holds no table"
    else:
        return
    raise InputError(f"{path.name}: the file {problem}. Download or save it again, or remove it.")
