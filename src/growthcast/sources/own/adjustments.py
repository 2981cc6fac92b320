"""A user's judgement on the years ahead: growth, the deflator and the exchange rate."""

from collections.abc import Callable
from pathlib import Path

import pandas as pd
import pyarrow as pa

from growthcast.errors import InputError
from growthcast.sources.formats.checks import warning
from growthcast.sources.formats.names import OwnEconomies
from growthcast.sources.formats.preview import Preview
from growthcast.sources.own import forms, indicators
from growthcast.sources.own.indicators import ADJUSTMENTS, KEY, LABELS, OWN_FIGURES
from growthcast.sources.reader import Reader

NOTE_ALIASES = dict.fromkeys(
    ["note", "notes", "comment", "comments", "remark", "remarks", "reason"], "note"
)
SETS_GROWTH, ADDS_TO_GROWTH = "real_gdp_growth_pct", "growth_change_pp"


def recognises(seen: Preview) -> bool:
    """Told by an indicator that own figures lack, or by the name of the sheet or the file."""
    is_named = any("adjustment" in name for name in seen.sheets)
    has_own_indicator = indicators.mentions(seen, ADJUSTMENTS.keys() - OWN_FIGURES.keys())
    is_marked = has_own_indicator or (is_named and indicators.mentions(seen, ADJUSTMENTS))
    return is_marked and indicators.has_layout(seen)


def read(path: Path, own: OwnEconomies | None = None) -> pd.DataFrame:
    table = forms.read_own_table(path, LABELS, NOTE_ALIASES)
    notes = table.get("note", pd.Series("", table.index)).astype("str").fillna("")
    notes = notes.map(lambda note: " ".join(note.split()) or None).astype("str")
    figures = indicators.to_figures(table, ADJUSTMENTS, path, own).join(notes.rename("note"))
    _refuse_conflicts(figures.assign(file=path.name))
    figures.attrs["warnings"] = forms.warnings_on_averages(table)
    if empty_rows := ", ".join(map(str, table.index.difference(figures.index)[:5])):
        rule, found = "has a figure in every row", f"none in row {empty_rows}, so it is left out"
        figures.attrs["warnings"].append(warning("value", rule, found, len(table)))
    return figures


def check_together(read_source: Callable[[str], pa.Table]) -> None:
    """Two files may repeat an adjustment, and it then counts once."""
    _refuse_conflicts(read_source("adjustments").to_pandas().drop_duplicates([*KEY, "value"]))


def _refuse_conflicts(rows: pd.DataFrame) -> None:
    """Stops at two rows that decide one figure, as setting growth and adding to it both do."""
    rows = rows.assign(figure=rows["indicator"].replace(ADDS_TO_GROWTH, SETS_GROWTH))
    key = ["country_code", "figure", "year"]
    for _, rivals in rows[rows.duplicated(key, keep=False)].groupby(key):
        first, second = rivals.head(2).to_dict("records")
        both_add = first["indicator"] == second["indicator"] == ADDS_TO_GROWTH
        raise InputError(
            f"{forms.place(first)} and {forms.place(second)} conflict for "
            f"{first['country_code']} in {first['year']}: {first['indicator']} is "
            f"{first['value']:g}, and {second['indicator']} is {second['value']:g}. Keep one"
            f"{', with their sum if you mean both' if both_add else ''}."
        )


READER = Reader(
    source="adjustments",
    recognises=recognises,
    read=read,
    columns=indicators.COLUMNS | {"note": "str"},
    file_names=r"((our|my|copy of)[ _-])?adjustments?([\W_\d].*)?",
    same_layout_as="own_figures",
    key=KEY,
    checks=indicators.range_checks(ADJUSTMENTS),
    names_economies=True,
    check_together=check_together,
)
