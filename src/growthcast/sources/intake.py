"""One file is read, checked and summarised, once for its content."""

from pathlib import Path

import pandas as pd
import pyarrow as pa

from growthcast.errors import InputError
from growthcast.sources.formats.checks import RESULT_COLUMNS, run_checks
from growthcast.sources.formats.codes import code_kind
from growthcast.sources.formats.endings import ending_warnings
from growthcast.sources.formats.files import damaged
from growthcast.sources.formats.names import OwnEconomies
from growthcast.sources.publishers.trade_flows import WORLD
from growthcast.sources.reader import NotUsed, Reader

CONTENT_COLUMNS = {
    **dict.fromkeys(["series", "release"], "str"),
    **dict.fromkeys(["first_year", "last_year", "economies", "figures"], "Int64"),
    "is_full_edition": "boolean",
}
CODE_COLUMNS = {"code": "str", "kind": "str", "figures": "int64"}


def read_checked(
    path: Path, reader: Reader, own: OwnEconomies | None = None
) -> dict[str, pd.DataFrame]:
    """A file's figures, what they cover, the codes left out and the checks' results."""
    frame = _read_own(path, reader, own) if reader.names_economies else reader.read(path)
    # The file's text is garbage by now, and Arrow would keep its memory through the checks.
    pa.default_memory_pool().release_unused()
    codes = pd.DataFrame(columns=list(CODE_COLUMNS))
    warnings = ending_warnings(frame, path) if reader.newest_by else []
    warnings += frame.attrs.pop("warnings", [])
    if "publisher_code" in frame:
        is_economy = frame["country_code"].notna()
        codes = _counted(frame["publisher_code"][~is_economy].astype("str"))
        if len(frame) and not is_economy.any():
            _refuse_no_economies(path, codes)
        frame = frame.loc[is_economy, frame.columns != "publisher_code"]
    elif reader.source == "own_trade":
        codes = _counted(frame["exporter"])
        codes = codes[(codes["kind"] != "economy") & ~codes["code"].isin(WORLD)]
    if frame.empty and reader.newest_by:
        raise damaged(path, "it has a header but no figures")
    results = pd.DataFrame(columns=list(RESULT_COLUMNS))
    if path != reader.bundled and (reader.key or reader.checks):
        results = run_checks(frame, list(reader.columns), reader.key, reader.checks)
        _refuse_failures(path, results)
    if path != reader.bundled and warnings:
        results = pd.DataFrame([*results.to_dict("records"), *warnings], columns=results.columns)
    figures = frame[list(reader.columns)].astype(dict(reader.columns)).reset_index(drop=True)
    return {
        "figures": figures,
        "contents": _contents(figures, reader.newest_by).astype(CONTENT_COLUMNS),
        "codes": codes[list(CODE_COLUMNS)].astype(CODE_COLUMNS),
        "checks": results.astype(RESULT_COLUMNS),
    }


def _counted(codes: pd.Series) -> pd.DataFrame:
    counts = codes.value_counts().sort_index().rename_axis("code").reset_index(name="figures")
    return counts.assign(kind=counts["code"].astype("str").map(code_kind))


def _read_own(path: Path, reader: Reader, own: OwnEconomies | None) -> pd.DataFrame:
    try:
        return reader.read(path, own)
    except InputError as error:
        if isinstance(error, NotUsed) or reader.is_name_of(path):
            raise
        raise InputError(
            f"{error} Its columns are those of {reader.source}: if it is something else, "
            "move it out of the data folder."
        ) from error


def _refuse_no_economies(path: Path, codes: pd.DataFrame) -> None:
    unknown = codes["code"][codes["kind"] == "unknown"]
    if unknown.empty:
        raise NotUsed("it holds only groups of economies")
    raise InputError(
        f"{path.name}: none of its country codes is known ({', '.join(unknown.head(3))}). "
        "Use ISO codes, such as VNM."
    )


def _refuse_failures(path: Path, results: pd.DataFrame) -> None:
    failures = results[results["status"] == "failed"]
    if len(failures):
        first = failures.iloc[0]
        where = "" if first["column_name"] in ("", "key") else f", column {first['column_name']}"
        raise InputError(f"{path.name}{where}: {first['rule']}. Found {first['found']}.")


def _contents(figures: pd.DataFrame, series: str | None) -> pd.DataFrame:
    """One row for each part of the file that can be superseded on its own."""
    missing = pd.Series(pd.NA, figures.index, dtype="Int64")
    year = figures.get("year", missing)
    described = pd.DataFrame(
        {
            "series": figures.get(series, ""),
            "release": figures["release"],
            "year": year.mask(figures["is_projection"]) if "is_projection" in figures else year,
            "economy": figures.get("country_code", figures.get("exporter", missing)),
            "is_full": figures.get("is_full_edition", True),
        }
    )
    grouped = described.groupby(["series", "release"], dropna=False)
    return grouped.agg(
        first_year=("year", "min"),
        last_year=("year", "max"),
        economies=("economy", "nunique"),
        figures=("release", "size"),
        is_full_edition=("is_full", "all"),
    ).reset_index()
