"""A user's own figures, which correct or extend the publishers'."""

from collections.abc import Callable
from pathlib import Path

import pandas as pd
import pyarrow as pa

from growthcast.sources.formats.names import OwnEconomies
from growthcast.sources.formats.preview import Preview
from growthcast.sources.own import adjustments, forms, indicators
from growthcast.sources.own.indicators import KEY, LABELS, OWN_FIGURES, REQUIRED
from growthcast.sources.reader import NotUsed, Reader


def recognises(seen: Preview) -> bool:
    if not indicators.has_layout(seen) or adjustments.recognises(seen):
        return False
    # Publishers' tables with a column a year have a country and an indicator too.
    return forms.has_columns(seen, *REQUIRED) or indicators.mentions(seen, OWN_FIGURES)


def read(path: Path, own: OwnEconomies | None = None) -> pd.DataFrame:
    table = forms.read_own_table(path, LABELS)
    is_foreign = len(table) and indicators.known(table["indicator"], OWN_FIGURES).isna().all()
    if is_foreign and not READER.is_name_of(path):
        text = str(table["indicator"].iloc[0])[:60]
        raise NotUsed(f"it has the columns of own figures, but none of their indicators ({text!r})")
    figures = indicators.to_figures(table, OWN_FIGURES, path, own)
    figures.attrs["warnings"] = forms.warnings_on_averages(table)
    return figures


def check_together(read_source: Callable[[str], pa.Table]) -> None:
    forms.refuse_contradictions(read_source("own_figures").to_pandas(), list(KEY), "value")


READER = Reader(
    source="own_figures",
    recognises=recognises,
    read=read,
    columns=indicators.COLUMNS,
    file_names=r"own[ _-]?figures.*",
    same_layout_as="adjustments",
    key=KEY,
    checks=indicators.range_checks(OWN_FIGURES),
    names_economies=True,
    check_together=check_together,
)
