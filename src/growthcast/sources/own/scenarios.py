"""The user's scenarios.csv or .xlsx: which lever to set, where and when."""

from collections.abc import Callable
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from growthcast.errors import InputError
from growthcast.paths import project_dir
from growthcast.sources.formats.names import OwnEconomies
from growthcast.sources.formats.numbers import refuse_cells
from growthcast.sources.own import forms, plans, spellings
from growthcast.sources.reader import Reader

LEVERS = pd.read_csv(project_dir() / "seeds" / "accounting" / "lever_ranges.csv", index_col="lever")
BUILT_IN = ("baseline", "supply_trends", "paper_trends")
HEADER = ("scenario", "country", "lever", "from_year", "to_year", "value")


def read_scenarios(path: Path, own: OwnEconomies | None = None) -> pd.DataFrame:
    table = forms.read_own_table(path, HEADER)
    names = spellings.to_names(table["scenario"], path)
    refuse_cells(names, names.str.lower().isin(BUILT_IN), path, "is built in: use another name")
    rows = pd.DataFrame(
        {
            "scenario": names,
            "country_code": forms.to_economies(table, path, own, allow_all=True),
            "lever": plans.to_choices(table["lever"], path, list(LEVERS.index)),
            "from_year": plans.to_optional_years(table["from_year"], path),
            "to_year": plans.to_optional_years(table["to_year"], path),
            "value": forms.to_column_of_figures(table, "value", path, in_per_cent=True),
            "file_row": table.index,
            "release": "own",
        }
    )
    _check_values(rows, table["value"], path)
    _check_years(rows, path)
    _refuse_overlaps(rows.assign(file=path.name))
    return rows


def _check_values(rows: pd.DataFrame, cells: pd.Series, path: Path) -> None:
    for name, _, lowest, highest in LEVERS.itertuples():
        is_bad = (rows["lever"] == name) & ~rows["value"].between(lowest, highest)
        limits = f"{name} takes {lowest} to {highest}, where 1 is one per cent"
        refuse_cells(cells, is_bad, path, f"is out of range: {limits}")


def _check_years(rows: pd.DataFrame, path: Path) -> None:
    is_backward = (rows["to_year"] < rows["from_year"]).fillna(False)
    refuse_cells(rows["to_year"], is_backward, path, "is before from_year")
    plans.refuse_late_years(rows["from_year"], path)
    is_gradual = rows["lever"].str.startswith("female")
    plans.refuse_late_years(rows["to_year"][is_gradual], path)
    is_endless = is_gradual & rows["to_year"].isna()
    refuse_cells(rows["lever"], is_endless, path, "needs a to_year, by which it is reached")


def _refuse_overlaps(rows: pd.DataFrame) -> None:
    """Stops at two rows of a scenario that set one input of one economy in one year."""
    spans = rows.assign(
        sets=rows["lever"].map(LEVERS["sets"]),
        start=rows["from_year"].fillna(0),
        end=rows["to_year"].fillna(9999),
    )
    # In order of start, a row overlaps an earlier one only if it overlaps the last that it meets.
    last: dict[tuple, dict[str, dict]] = {}
    for row in spans.sort_values(["start", "file", "file_row"]).to_dict("records"):
        by_economy, code = last.setdefault((row["scenario"], row["sets"]), {}), row["country_code"]
        for other_code in by_economy if code == forms.ALL else (code, forms.ALL):
            other = by_economy.get(other_code)
            if other and other["end"] >= row["start"]:
                raise InputError(
                    f"{forms.place(other)} and {forms.place(row)}: scenario {row['scenario']!r} "
                    f"sets {row['sets']} twice for {other_code if code == forms.ALL else code} in "
                    f"{row['start'] or 'the first year'}. Keep one, or change the years."
                )
        by_economy[code] = row


def _refuse_split_scenarios(rows: pd.DataFrame) -> None:
    """Levers from two files would add up to a scenario that neither file describes."""
    firsts = rows.drop_duplicates(["scenario", "country_code", "file"])
    pairs = firsts.merge(firsts, on="scenario", suffixes=("", "_other"))
    is_same = (pairs["country_code"] == pairs["country_code_other"]) | (
        pairs["country_code_other"] == forms.ALL
    )
    for row in pairs[is_same & (pairs["file"] != pairs["file_other"])].to_dict("records"):
        raise InputError(
            f"{forms.place(row)} and {row['file_other']}, row {row['file_row_other']}: both define "
            f"the scenario {row['scenario']!r} for {row['country_code']}. Keep its rows in one "
            "file, or give each scenario a name of its own."
        )


def check_scenarios(read_source: Callable[[str], pa.Table]) -> None:
    """Stops at rows that clash across files, or whose lever needs data that the folder lacks."""
    rows = read_source("scenarios").to_pandas()
    rows = rows.astype({"file": "str", "from_year": "Int32", "to_year": "Int32"})
    _refuse_split_scenarios(rows)

    def economies(source: str, where: pc.Expression | None = None) -> set[str]:
        table = read_source(source) if where is None else read_source(source).filter(where)
        return set(table["country_code"].unique().to_pylist())

    _refuse_others(
        rows[rows["lever"] != "growth_change_pp"],
        economies("pwt", pc.field("rnna") > 0),
        "capital stock in the Penn World Table, so only growth_change_pp applies to it",
    )
    if (in_levels := rows["lever"] == "investment_rate_pct").any():
        _refuse_others(
            rows[in_levels],
            economies("weo", pc.field("indicator") == "NID_NGDP")
            | economies("own_figures", pc.field("indicator") == "investment_share_pct"),
            "official investment rate (the WEO's NID_NGDP) to set. "
            "Use investment_change_pp, or run `growthcast fetch weo`",
        )
    if (by_sex := rows["lever"].str.startswith("female")).any():
        _refuse_others(
            rows[by_sex],
            economies("wpp") & economies("ilo", pc.field("indicator") == "participation"),
            "labour force by sex. Run `growthcast fetch wpp ilo`",
        )


def _refuse_others(rows: pd.DataFrame, economies: set[str], lack: str) -> None:
    """`all` means every economy that has the data. At least one must have it."""
    lacking = rows[~rows["country_code"].isin({*economies, forms.ALL} if economies else [])]
    if len(lacking):
        row = lacking.iloc[0].to_dict()
        code = row["country_code"]
        who = "no economy has any" if code == forms.ALL else f"{code} has no"
        raise InputError(f"{forms.place(row)}: {who} {lack}.")


READER = Reader(
    source="scenarios",
    recognises=lambda preview: preview.has_header("scenario", "lever"),
    read=read_scenarios,
    columns={
        "scenario": "str",
        "country_code": "str",
        "lever": "str",
        "from_year": "Int32",
        "to_year": "Int32",
        "value": "float64",
        "file_row": "int32",
        "release": "str",
    },
    file_names="scenarios?",
    names_economies=True,
    named_by="scenario",
    check_together=check_scenarios,
)
