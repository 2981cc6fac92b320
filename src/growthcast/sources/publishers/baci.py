"""CEPII's BACI: the zip, or its yearly files and code lists."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

from growthcast.sources.formats.codes import to_iso3
from growthcast.sources.formats.files import damaged
from growthcast.sources.formats.preview import Preview
from growthcast.sources.formats.sheets import Sheet
from growthcast.sources.formats.tables import read_table
from growthcast.sources.publishers.trade_files import (
    find_columns,
    read_members,
    reduce_flows,
    refuse_unfinished_line,
    trade_reader,
    trade_table,
)

FLOW_HEADINGS = {"year": "t", "exporter": "i", "importer": "j", "product": "k", "value": "v"}
FLOW_TYPES = {
    "year": "smallint",
    "exporter": "smallint",
    "importer": "smallint",
    "product": "varchar",
    "value": "double",
}
COUNTRY_HEADINGS = {"number": ["country_code"], "iso3": ["country_iso3", "iso_3digit_alpha"]}
PRODUCT_HEADINGS = {"code": ["code"], "description": ["description"]}
# Fewer economies than this are an extract, in which no pattern proves damage.
MANY_ECONOMIES = 10

# One pass gives both sums. We divide the product's number instead of cutting its text, which works
# even if leading zeros were lost.
TOTALS = """
    select
        year, exporter, importer, heading,
        grouping(heading) = 1 as is_bilateral,
        round(sum(checked_value) * 1000) as value_usd
    from (
        select
            *,
            -- A missing or negative value spoils its sums, where it is cheap to look for.
            case
                when value >= 0 then value
                when year is not null or value is not null then 'nan'::double
            end as checked_value,
            coalesce(
                try_cast(product as integer) // 100, try_cast(left(product, 4) as integer)
            )::smallint as heading
        from flows
    )
    group by grouping sets ((year, exporter, heading), (year, exporter, importer))
    having value_usd is not null
"""
# Each distinct number is turned into text once, not once a row.
SPELLINGS: dict[str, Callable[[int], str]] = {
    "content": lambda is_bilateral: "bilateral" if is_bilateral else "exports",
    "exporter": str,
    "importer": str,
    "product_code": "{:04}".format,
}


def recognises(preview: Preview) -> bool:
    has_six_digit_codes = any(row and re.fullmatch(r"\d{5,6}", row[0]) for row in preview.rows)
    return (
        preview.has_header(*FLOW_HEADINGS.values())
        or any(preview.has_header("country_code", iso3) for iso3 in COUNTRY_HEADINGS["iso3"])
        or (preview.has_header(*PRODUCT_HEADINGS) and has_six_digit_codes)
    )


def read(path: Path) -> pd.DataFrame:
    return read_members(path, partial(_read_member, path.name))


def _read_member(outer_name: str, path: Path, sheet: Sheet) -> pd.DataFrame | None:
    flows = find_columns(sheet, {name: [heading] for name, heading in FLOW_HEADINGS.items()})
    if len(flows) == len(FLOW_HEADINGS):
        refuse_unfinished_line(path)
        key = ["year", "exporter", "importer", "product"]
        table = reduce_flows(path, sheet, flows, FLOW_TYPES, partial(_totals, path), key)
    elif len(countries := find_columns(sheet, COUNTRY_HEADINGS)) == len(COUNTRY_HEADINGS):
        table = _country_codes(path, countries["number"], countries["iso3"])
    elif len(find_columns(sheet, PRODUCT_HEADINGS)) == len(PRODUCT_HEADINGS):
        table = _product_names(path)
    else:
        return None
    names = f"{path.name} {outer_name}".upper()
    release, system = re.search(r"V\d{6}[A-Z]?", names), re.search(r"HS\d\d", names)
    return trade_table(
        [table],
        release=release[0] if release else "",
        classification=f"{system[0]} 4-digit" if system else "4-digit",
    )


def _totals(path: Path, connection: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    connection.execute(f"create table totals as {TOTALS}")
    _refuse_damage(path, connection)
    flows = connection.sql("""
        select is_bilateral as content, year, exporter, importer, heading as product_code, value_usd
        from totals where value_usd > 0 order by all
    """).df()
    for name, spell in SPELLINGS.items():
        flows[name] = flows[name].astype("category").cat.rename_categories(spell)
    numbers = pd.Series(flows["exporter"].cat.categories.union(flows["importer"].cat.categories))
    codes = {"content": "standard_codes", "exporter": numbers, "label": to_iso3(numbers)}
    return trade_table([flows, pd.DataFrame(codes)])


def _refuse_damage(path: Path, connection: duckdb.DuckDBPyConnection) -> None:
    bad = connection.execute("""
        select year, exporter from totals
        where not isfinite(value_usd) or exporter is null
            or coalesce(year, 0) not between 1900 and 2100
            or coalesce(importer, heading, 0) not between 1 and 9999
        order by all limit 1
    """).fetchone()
    if bad:
        raise damaged(path, f"a row of year {bad[0]}, exporter {bad[1]} has a missing or bad cell")
    years = connection.sql("""
        select year, list(distinct exporter), list(distinct importer)
        from totals where is_bilateral group by year order by year
    """).fetchall()
    if not years:
        raise damaged(path, "it has a header and no rows")
    for year, exporters, importers in years:
        # Rows run in exporter order, and nearly every importer also exports.
        is_later = np.array(importers) > max(exporters)
        is_whole_so_far = np.isin(importers, exporters)[~is_later].sum() > 0.9 * (~is_later).sum()
        if is_whole_so_far and min(len(exporters), is_later.sum()) >= MANY_ECONOMIES:
            raise damaged(
                path,
                f"the exporters of {year} stop at code {max(exporters)}, "
                f"though importers run to {max(importers)}",
            )


def _country_codes(path: Path, number: str, iso3: str) -> pd.DataFrame:
    table = read_table(path, [number, iso3])
    numbers = pd.to_numeric(table[number], errors="coerce").astype("Int64")
    codes = {"content": "country_codes", "exporter": numbers, "label": to_iso3(table[iso3])}
    return pd.DataFrame(codes).dropna().astype("str")


def _product_names(path: Path) -> pd.DataFrame:
    """BACI names six-digit products as "Kind: detail"; a heading takes its first kinds."""
    table = read_table(path, list(PRODUCT_HEADINGS))
    headings = table["code"].astype("str").str.zfill(6).str[:4].rename("product_code")
    kinds = table["description"].str.replace("[:;].*", "", regex=True).str.strip()
    names = kinds.groupby(headings).agg(lambda kind: "; ".join(kind.unique()[:3]))
    return names.reset_index(name="label").assign(content="product_names")


READER = trade_reader("baci", recognises, read, r"baci_hs\d\d_(y\d{4}_)?v\d+\w?")
