"""IMF World Economic Outlook: an edition, a portal export, an API reply, or past forecasts."""

import re
from pathlib import Path

import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.formats.checks import between, covers, varies_like_per_cent
from growthcast.sources.formats.endings import refuse_lost_ending
from growthcast.sources.formats.files import damaged
from growthcast.sources.formats.layouts import (
    INDICATOR_COLUMNS,
    INDICATOR_KEY,
    coded,
    stack_columns,
    stack_years,
    year_columns,
)
from growthcast.sources.formats.numbers import refuse_cells
from growthcast.sources.formats.preview import Preview, preview
from growthcast.sources.formats.sdmx import has_dimensions, read_observations
from growthcast.sources.formats.tables import read_table, read_tables, to_numbers, to_years
from growthcast.sources.publishers.weo_editions import (
    FALL,
    HOW_TO_DATE,
    SPRING,
    edition_of,
    last_actual_years,
)
from growthcast.sources.reader import NotUsed, Reader

# The historical workbook's names for three subjects.
SUBJECTS = {"pcpi_pch": "PCPIPCH", "bca_gdp_bp6": "BCA_NGDPD"}
# What the models read, and `growthcast fetch` asks the API for.
SUBJECTS_IN_USE = [
    *("BCA_NGDPD", "GGXCNL_NGDP", "GGXONLB_NGDP", "GGXWDG_NGDP", "LE", "LP", "LUR", "NGAP_NPGDP"),
    *("NGDP", "NGDPD", "NGDPDPC", "NGDPRPC", "NGDP_D", "NGDP_R", "NGDP_RPCH", "NID_NGDP"),
    *("PCPIPCH", "PPPGDP", "PPPPC"),
]
API_DIMENSIONS = ["country", "indicator", "frequency"]
# The API counts persons and dollars, where an edition counts millions and billions.
IN_BILLIONS = "BCA GGR GGSB GGX GGXCNL GGXONLB GGXWDG GGXWDN NGDP NGDPD NGDP_FY NGDP_R PPPGDP"
API_UNITS = {"LP": 1e6, "LE": 1e6} | dict.fromkeys(IN_BILLIONS.split(), 1e9)


def recognises(seen: Preview) -> bool:
    is_from_portal = seen.has_header("series_code") or has_dimensions(seen, API_DIMENSIONS)
    is_from_old_site = _is_edition(seen) or _has_descriptors(seen)
    return is_from_old_site or _is_historical(seen) or (is_from_portal and seen.mentions(":weo"))


def read(path: Path) -> pd.DataFrame:
    seen = preview(path)
    if _is_historical(seen):
        tables = read_tables(path, ["isoalpha_3code", "year"])
        return pd.concat(_historical(table, path) for table in tables).assign(is_full_edition=False)
    if seen.has_header("series_code"):
        tables = read_tables(path, ["series_code"], {"publication date": "publication_date"})
        return pd.concat(_portal(table, path) for table in tables)
    if has_dimensions(seen, API_DIMENSIONS) and not seen.has_header("annual"):
        return _api_reply(read_observations(path, API_DIMENSIONS), path)
    if _has_descriptors(seen) and not _is_edition(seen):
        raise NotUsed(
            "this WEO table lacks the subject codes or the ISO codes. Download it again with the "
            "columns ISO and WEO Subject Code, or run `growthcast fetch weo`"
        )
    if seen.has_header("country", "indicator") and not _is_edition(seen):
        raise InputError(
            f"{path.name}: this WEO export has names but no codes. Export it again from the IMF's "
            "portal with a row per series and the columns Series Code and Publication Date, or "
            "run `growthcast fetch weo`."
        )
    table = read_table(path, ["iso", "weo subject code"])
    if table.empty:
        raise damaged(path, "it has a header but no figures")
    return _dated(table, _figures(table, table["iso"], table["weo subject code"], path), path)


def _is_edition(seen: Preview) -> bool:
    return seen.has_header("iso", "weo subject code")


def _has_descriptors(seen: Preview) -> bool:
    return seen.has_header("country", "subject descriptor", "units")


def _is_historical(seen: Preview) -> bool:
    return seen.has_header("isoalpha_3code", "year")


def _figures(
    table: pd.DataFrame, codes: pd.Series, subjects: pd.Series, path: Path
) -> pd.DataFrame:
    """From a column a year, or from a row an observation."""
    refuse_cells(subjects, subjects == "", path, "names no subject")
    labels = pd.DataFrame({**coded(codes), "indicator": subjects.str.upper().astype("category")})
    if "world economic outlook" not in table.attrs["notes"].lower():
        refuse_lost_ending(labels["country_code"], path)
    if {"time_period", "obs_value"} <= set(table):
        values = to_numbers(table["obs_value"], path).dropna()
        years = to_years(table["time_period"][values.index], path)
        return labels.loc[values.index].assign(year=years, value=values)
    # The IMF writes "--" for zero or next to it.
    zeroed = table.assign(
        **{year: table[year].replace("--", "0") for year in year_columns(table.columns)}
    )
    # A subject's figures are of like size, so together they take a fifth less of the warehouse.
    return stack_years(zeroed, labels, path).sort_values("indicator", kind="stable")


def _portal(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    series = table["series_code"].str.upper().str.extract(r"^(\w+)\.(\w+)\.(\w)$")
    refuse_cells(table["series_code"], series[0].isna(), path, "is not like VNM.NGDP_RPCH.A")
    table, series = table[series[2] == "A"], series[series[2] == "A"]
    return _dated(table, _figures(table, series[0], series[1], path), path)


def _api_reply(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    table = table[table["frequency"] == "A"]
    if table.empty:
        raise damaged(path, "it has a header but no figures")
    figures = _figures(table, table["country"], table["indicator"], path)
    figures["value"] /= figures["indicator"].astype("str").map(API_UNITS).fillna(1)
    past = figures[figures["year"] <= last_actual_years(table)[figures.index]]
    if len(past) and not edition_of(table, figures, path):
        # Forecasts mean nothing without their date, but actual figures can serve as history.
        return past.assign(release="undated", is_full_edition=False)
    return _dated(table, figures, path)


def _dated(table: pd.DataFrame, figures: pd.DataFrame, path: Path) -> pd.DataFrame:
    edition = edition_of(table, figures, path)
    if not edition and len(figures):
        raise InputError(
            f"{path.name}: nothing in this WEO file names its edition. {HOW_TO_DATE} Or, if you "
            "know the edition, put its month and year in the file's name, as in WEOAprYYYY.csv."
        )
    return figures.assign(release=edition, is_full_edition=True)


def _historical(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    columns = {
        name: found
        for name in table.columns
        if (found := re.fullmatch(r"([sf])(\d{4})(\w+)", name))
    }
    if not columns:
        raise NotUsed("it has no column of an edition's forecasts, such as S2020ngdp_rpch")
    table = table[table["isoalpha_3code"] != ""]
    labels = pd.DataFrame({**coded(table["isoalpha_3code"]), "year": to_years(table["year"], path)})
    figures = stack_columns(table, labels, list(columns), path)
    editions = {name: f"{c[2]}-{SPRING if c[1] == 's' else FALL}" for name, c in columns.items()}
    subjects = {name: SUBJECTS.get(c[3], c[3].upper()) for name, c in columns.items()}
    headings = figures.pop("heading")
    return figures.assign(release=headings.map(editions), indicator=headings.map(subjects))


READER = Reader(
    source="weo",
    recognises=recognises,
    read=read,
    columns={**INDICATOR_COLUMNS, "is_full_edition": "bool"},
    file_names=r"weo(apr|sep|oct)\d{4}all|weohistorical|dataset_.*_weo_.*",
    key=INDICATOR_KEY,
    checks=[
        between("value", -100, 300, "per cent", "NGDP_RPCH"),
        varies_like_per_cent("value", "NGDP_RPCH"),
        between("value", 0, 3000, "millions", "LP", "LE"),
        between("value", 0, 1e6, "billions", "NGDPD", "PPPGDP"),
        covers(150),
    ],
    newest_by="release",
)
