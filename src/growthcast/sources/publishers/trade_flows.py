"""Reduces flows with coded or named economies to four-digit exports and bilateral totals."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import duckdb
import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.formats.codes import code_kind, to_iso3
from growthcast.sources.formats.names import resolve_country
from growthcast.sources.formats.sheets import Sheet
from growthcast.sources.publishers.trade_files import reduce_flows, trade_table

HEADING_DIGITS = 4
TYPES = dict.fromkeys(["exporter", "importer", "product", "product_name", "value"], "varchar")
TYPES |= {"year": "double"}
# Only here is "NA" missing: as an exporter it is Namibia.
VALUE = "if(lower(trim(value)) in ('', 'na', 'nan'), null, value)::double as value"
WORLD = ("WLD", "WORLD", "W00", "0", "ALL", "TOTAL")
TOTAL_PRODUCTS = ("total", "all", "all products", "all commodities")

# A repeated row counts once, and a group of partners would count its members twice.
DISTINCT_FLOWS = """
    create table distinct_flows as
    select
        year, exporters.code as exporter, importers.code as importer, products.code as product,
        max(value) as value_usd, min(value) as least_value
    from raw_flows
    left join economies as exporters on raw_flows.exporter = exporters.spelling
    left join economies as importers on raw_flows.importer = importers.spelling
    left join products on raw_flows.product = products.spelling
    where value is not null and (products.code is not null or raw_flows.product is null)
        and importers.is_group is not true
    group by all
"""
# A partner named "World" already is the sum of the others.
EXPORTS = f"""
    select 'exports' as content, year, exporter, product_code, sum(value_usd) as value_usd
    from (
        select
            year, exporter, product,
            if($cut, left(product, {HEADING_DIGITS}), product) as product_code,
            coalesce(max(value_usd) filter (importer in {WORLD}), fsum(value_usd)) as value_usd
        from distinct_flows where product is not null group by all
    )
    where value_usd > 0 group by all order by all
"""
BILATERAL = f"""
    select 'bilateral' as content, year, exporter, importer, fsum(value_usd) as value_usd
    from distinct_flows where value_usd > 0 and importer not in {WORLD} group by all order by all
"""


def read_flows(path: Path, sheet: Sheet, columns: Mapping[str, str]) -> pd.DataFrame:
    """`columns` maps year, exporter, value, and product or importer, to the file's headings."""
    return reduce_flows(path, sheet, columns, TYPES, partial(_reduce, path, list(columns)))


def _reduce(path: Path, columns: list[str], connection: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    absent = "".join(f", null::varchar as {name}" for name in TYPES if name not in columns)
    connection.execute(
        f"create or replace table raw_flows as select * replace ({VALUE}){absent} from flows"
    )
    labels = connection.sql(
        "select unnest([exporter, importer]) as spelling from "
        "(select distinct exporter, importer from raw_flows)"
    ).df()["spelling"]
    products = connection.sql(
        "select product as spelling, min(product_name) as label from raw_flows "
        "where product is not null group by product order by product"
    ).df()
    products["code"], digits = _product_codes(products["spelling"].astype("str"), path)
    connection.register("economies", _economies(labels.dropna().drop_duplicates(), path))
    connection.register("products", products.astype("string"))
    connection.execute(DISTINCT_FLOWS)
    _refuse_bad_flows(path, columns, connection)

    exports = connection.sql(EXPORTS, params={"cut": digits > 0}).to_arrow_table().to_pandas()
    bilateral = connection.sql(BILATERAL).to_arrow_table().to_pandas()
    if exports.empty and bilateral.empty:
        raise InputError(f"{path.name}: it has no row with a value of trade above zero.")
    names = products.dropna().sort_values("code").assign(content="product_names")
    names["product_code"] = names["code"].str[:HEADING_DIGITS] if digits else names["code"]
    level = f"{min(digits, HEADING_DIGITS)}-digit" if digits else "named products"
    frames = [exports, bilateral, names.drop_duplicates("product_code")]
    return trade_table(frames, classification=level)


def _economies(spellings: pd.Series, path: Path) -> pd.DataFrame:
    """A name that is not an economy is kept, so that the warehouse can list it as left out."""
    spellings = spellings.astype("str").reset_index(drop=True)
    codes = to_iso3(spellings).fillna(spellings.map(_named_economy))
    if len(codes) and codes.isna().all():
        raise InputError(
            f"{path.name}: no exporter is a known economy (the first is {spellings.min()!r}). "
            "Use ISO codes, such as VNM."
        )
    codes = codes.fillna(spellings.str.strip().str.upper()).astype("string")
    is_group = codes.map(code_kind).eq("aggregate") & ~codes.isin(WORLD)
    return pd.DataFrame(
        {"spelling": spellings.astype("string"), "code": codes, "is_group": is_group}
    )


def _named_economy(name: str) -> str | None:
    if name.lower().startswith("other asia, n"):
        return "TWN"  # Comtrade's name for it
    with suppress(InputError):
        return resolve_country(name) if len(name) > 3 else None
    return None


def _product_codes(spellings: pd.Series, path: Path) -> tuple[pd.Series, int]:
    """Goods' codes with their zeros restored, and their length; 0 if products go by name."""
    text = spellings.str.strip()
    codes = text.str.replace(r"^(?i:hs)\s*|^'|\.0$|[. ]", "", regex=True)
    is_code = codes.str.fullmatch(r"\d{1,10}")
    if is_code.sum() <= len(codes) / 2 and not codes[is_code].str.len().ge(HEADING_DIGITS).any():
        return text.mask(text.str.lower().isin(TOTAL_PRODUCTS)), 0
    codes = codes.where(is_code)
    lengths = codes.str.len()
    digits = int(lengths.max())
    if not codes[lengths == digits].str.startswith("0").any():
        digits += digits % 2
    if lengths.min() < digits - 1:
        short, long = (codes[lengths == length].min() for length in (lengths.min(), lengths.max()))
        raise InputError(
            f"{path.name}: product codes such as {short} and {long} are of different levels, "
            "and would be counted twice. Keep one level."
        )
    return codes.str.zfill(digits), digits


def _refuse_bad_flows(
    path: Path, columns: list[str], connection: duckdb.DuckDBPyConnection
) -> None:
    keys = [name for name in ("year", "exporter", "importer", "product") if name in columns]
    problems = {
        " or ".join(f"{key} is null" for key in keys): f"lacks one of {', '.join(keys)}",
        "year not between 1900 and 2100 or year % 1 <> 0": "has no year such as 2024",
        "least_value < 0 or not isfinite(value_usd)": "has a negative or infinite value",
        "least_value < value_usd": "comes twice, with different values",
    }
    for condition, problem in problems.items():
        bad = connection.execute(
            f"select {', '.join(keys)} from distinct_flows where {condition} order by all limit 1"
        ).fetchone()
        if bad:
            cells = (re.sub(r"\.0$", "", str(cell)) for cell in bad)
            row = ", ".join(
                f"{k} {cell}" for k, cell in zip(keys, cells, strict=True) if cell != "None"
            )
            raise InputError(f"{path.name}: the row for {row} {problem}.")
