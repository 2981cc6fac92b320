"""World Development Indicators: one indicator's CSV or zip, the bulk file, or a DataBank export."""

import re
from pathlib import Path

import numpy as np
import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.formats.checks import (
    between,
    covers,
    typically,
    varies_like_per_cent,
    warning,
)
from growthcast.sources.formats.endings import refuse_lost_ending
from growthcast.sources.formats.layouts import (
    INDICATOR_COLUMNS,
    INDICATOR_KEY,
    coded,
    stack_columns,
    stack_years,
    year_columns,
)
from growthcast.sources.formats.numbers import refuse_cells
from growthcast.sources.formats.preview import Preview
from growthcast.sources.formats.sheets import sheets_of
from growthcast.sources.formats.tables import read_tables, to_years
from growthcast.sources.publishers.wdi_bulk import read_untouched_bulk_file
from growthcast.sources.reader import Reader

# What the models read, and `growthcast fetch` downloads. A file's other series are kept too.
SERIES_IN_USE = """
    BX.KLT.DINV.WD.GD.ZS DT.DOD.DECT.GN.ZS FI.RES.TOTL.CD FM.LBL.BMNY.ZG FP.CPI.TOTL.ZG FR.INR.RINR
    FS.AST.PRVT.GD.ZS NE.EXP.GNFS.ZS NE.IMP.GNFS.ZS NE.TRD.GNFS.ZS NV.AGR.TOTL.ZS NV.IND.MANF.ZS
    NV.IND.TOTL.ZS NV.SRV.TOTL.ZS NY.GDP.MKTP.CD NY.GDP.MKTP.KD.ZG NY.GDP.PCAP.CD NY.GDP.PCAP.PP.CD
    NY.GDP.TOTL.RT.ZS NY.GNP.PCAP.CD PX.REX.REER SL.EMP.WORK.FE.ZS SL.EMP.WORK.MA.ZS SL.TLF.CACT.ZS
    SL.TLF.TOTL.FE.ZS SL.TLF.TOTL.IN SL.UEM.TOTL.ZS SP.POP.1564.TO.ZS SP.POP.TOTL TT.PRI.MRCH.XD.WD
    NY.GDP.PCAP.PP.KD SI.POV.DDAY SI.POV.GINI SI.POV.LMIC SI.POV.UMIC
""".split()  # noqa: SIM905
# The poverty line of each of these series changes between releases. Only the series' name says
# which line it is.
HEADCOUNTS = ("SI.POV.DDAY", "SI.POV.LMIC", "SI.POV.UMIC")
GROWTH_RATES = ("NY.GDP.MKTP.KD.ZG", "NY.GDP.PCAP.KD.ZG")
LEVELS = ("SP.POP.TOTL", "NY.GDP.PCAP.CD", "NY.GDP.PCAP.KD", "NY.GDP.PCAP.PP.CD")
SHARES = ("SP.POP.1564.TO.ZS", "SL.TLF.CACT.ZS", "SL.TLF.CACT.FE.ZS", "SL.TLF.CACT.MA.ZS")
# The bulk zip's notes share the data's first columns.
_NOT_NOTES = r"(?!.*(footnote|series|metadata))"
_ALIASES = {"series code": "indicator code", "series name": "indicator name"}
# DataBank heads a column of one series or one economy with its name and code: "Viet Nam [VNM]".
_code_in_heading = re.compile(r"\[([\w.]+)\]$").search


def recognises(seen: Preview) -> bool:
    wide = Preview(tuple(row for row in seen.rows if year_columns(row)))
    codes = ("indicator code", "series code")
    return any(wide.has_header("country code", code) for code in codes) or any(
        seen.has_header("time code", code) for code in ("country code", "series code")
    )


def read(path: Path) -> pd.DataFrame:
    figures = _read_any_layout(path)
    lacks_line = figures["indicator"].isin(HEADCOUNTS) & (figures["poverty_line"] == "")
    if lacks_line.any():
        code = figures["indicator"][lacks_line].iloc[0]
        rule = "names each poverty line, such as $3.00, in the name of its series"
        found = f"no line for {code}, which is left out. Download it with both names and codes"
        figures.attrs["warnings"] = [warning("indicator", rule, found, len(figures))]
    return figures


def _read_any_layout(path: Path) -> pd.DataFrame:
    if (bulk := read_untouched_bulk_file(path)) is not None:
        return _from_years_in_columns(bulk, path)
    top_rows = ("".join(row) for sheet in sheets_of(path) for row in sheet.top)
    if any(re.search(r"time[ _.]?code", row, re.IGNORECASE) for row in top_rows):
        tables = read_tables(path, ["time code"], _ALIASES, sheets=_NOT_NOTES)
        return pd.concat(_from_years_in_rows(table, path) for table in tables)
    tables = read_tables(path, ["country code", "indicator code"], _ALIASES, sheets=_NOT_NOTES)
    return pd.concat(_from_years_in_columns(table, path) for table in tables)


def _from_years_in_columns(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    codes, indicators = table["country code"], table["indicator code"].str.upper()
    labels = pd.DataFrame({**coded(codes), "indicator": indicators.astype("category")})
    labels["release"] = pd.Series(_release(table), table.index, "category")
    labels["poverty_line"] = _poverty_lines(indicators, table.get("indicator name"), path)
    refuse_lost_ending(labels["country_code"], path)
    figures = stack_years(table, labels, path)
    unnamed = table.index[indicators == ""]
    refuse_cells(indicators[unnamed], unnamed.isin(figures.index), path, "is empty")
    return figures


def _from_years_in_rows(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    """DataBank's other layouts: a column a series, a column an economy, or one of values."""
    keys = table.filter(["country code", "indicator code"])
    codes = {name: found[1] for name in table.columns if (found := _code_in_heading(name))}
    columns = list(codes) if keys.shape[1] == 1 else [name for name in ["value"] if name in table]
    if not columns:
        raise InputError(
            f"{path.name}: its columns of figures have no codes. In DataBank, download it again "
            "with both names and codes, or run `growthcast fetch wdi`."
        )
    years = to_years(table["time code"].astype("str").str.upper().str.removeprefix("YR"), path)
    labels = table.filter([*keys, "indicator name"]).assign(year=years)
    figures = stack_columns(table, labels, columns, path)
    from_heading = figures["heading"].astype("str").map(codes)
    indicators = figures.get("indicator code", from_heading).str.upper()
    names = figures.get("indicator name") if "indicator code" in keys else figures["heading"]
    return figures[["year", "value"]].assign(
        **coded(figures.get("country code", from_heading).str.upper()),
        indicator=indicators,
        release=_release(table),
        poverty_line=_poverty_lines(indicators, names, path),
    )


def _poverty_lines(indicators: pd.Series, names: pd.Series | None, path: Path) -> pd.Categorical:
    """Each headcount's line, as "$3.00 (2021 PPP)". Empty for other series, or if none is named."""
    lines = np.full(len(indicators), "", dtype="object")
    names = pd.Series("", indicators.index) if names is None else names
    for code in HEADCOUNTS:
        is_series = (indicators == code).to_numpy()
        named = sorted(set(map(_line_named, names[is_series].astype("str").unique())))
        if len(named) > 1:
            raise InputError(
                f"{path.name}: {code} has two poverty lines, {named[0] or 'one with no name'} and "
                f"{named[1]}, so it mixes two releases. Keep one."
            )
        lines[is_series] = "".join(named)
    return pd.Categorical(lines)


def _line_named(name: str) -> str:
    """The Bank's other languages write $3,00 and PPA."""
    if not (dollars := re.search(r"(?<![\d.,])(\d\d?)[.,](\d\d)(?!\d)", name)):
        return ""
    prices = re.search(r"(?<!\d)20\d\d(?!\d)", name)
    return f"${dollars[1]}.{dollars[2]}" + (f" ({prices[0]} PPP)" if prices else "")


def _release(table: pd.DataFrame) -> str:
    """The date above or below the table. The bulk file has none."""
    if footer := re.search(r"(?i)last updated: (\d\d)/(\d\d)/(\d{4})", table.attrs["notes"]):
        # DataBank puts the month first, in a cell of text that a spreadsheet leaves alone.
        return f"{footer[3]}-{footer[1]}-{footer[2]}"
    stated = re.search(r"last updated\D*([\d./-]{8,10})", table.attrs["notes"], re.IGNORECASE)
    if not stated:
        return "undated"
    date = re.sub(r"\D", "-", stated[1])
    layouts = ("%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y")
    days = [pd.to_datetime(date, format=layout, errors="coerce") for layout in layouts]
    readings = set(filter(pd.notna, days))
    # A spreadsheet's 04/08/2026 could be either of two days, so it dates nothing.
    return f"{readings.pop():%Y-%m-%d}" if len(readings) == 1 else "undated"


READER = Reader(
    source="wdi",
    recognises=recognises,
    read=read,
    columns={**INDICATOR_COLUMNS, "poverty_line": "category"},
    file_names=r"api_.*_ds2_.*|wdi_?(csv|data)",
    key=INDICATOR_KEY,
    checks=[
        between("value", -100, 300, "per cent", *GROWTH_RATES),
        varies_like_per_cent("value", *GROWTH_RATES),
        between("value", 0, None, "", *LEVELS),
        between("value", 0, 100, "per cent", *SHARES, "SL.UEM.TOTL.ZS", *HEADCOUNTS),
        between("value", 1, 99, "the Gini index out of 100", "SI.POV.GINI"),
        typically("value", 1, 100, "per cent", *SHARES),
        covers(80),
    ],
    newest_by="indicator",
)
