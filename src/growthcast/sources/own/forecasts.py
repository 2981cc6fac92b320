"""Anyone's forecasts of real GDP growth, to be checked and scored. They never move ours."""

import re
from collections.abc import Callable
from pathlib import Path

import pandas as pd
import pyarrow as pa

from growthcast.errors import InputError
from growthcast.sources.formats import growth_rates
from growthcast.sources.formats.dates import to_dates
from growthcast.sources.formats.names import OwnEconomies
from growthcast.sources.formats.numbers import refuse_cells
from growthcast.sources.formats.tables import refuse_duplicates
from growthcast.sources.own import forms, spellings
from growthcast.sources.reader import Reader

LABELS = ("forecaster", "published", "country")
KEY = ["forecaster", "published", "country_code", "year"]
# A budget may be checked some time before it comes out.
MONTHS_AHEAD = 6
INDICATOR_ALIASES = dict.fromkeys(
    [
        *("indicator", "indicator_name", "indicator_code", "variable", "variable_name", "series"),
        *("series_name", "series_code", "subject", "subject_descriptor", "measure", "concept"),
        *("item", "metric", "indicateur", "indicador"),
    ],
    "indicator",
)
# Every word of a name for real GDP growth, the IMF's and the World Bank's codes included.
GROWTH_WORDS = """
    gdp gross domestic product economic output real volume constant prices market at in of
    growth rate change annual yearly percent percentage per cent pct yoy y o year on
    ngdp rpch ny mktp kd zg pib croissance du réel crecimiento del
""".split()  # noqa: SIM905
NAMES_GDP = {"gdp", "product", "output", "growth", "rpch", "pib", "croissance", "crecimiento"}


def read(path: Path, own: OwnEconomies | None = None) -> pd.DataFrame:
    table = forms.read_own_table(path, LABELS, {"Growth pct": "growth_pct"} | INDICATOR_ALIASES)
    figures = forms.to_yearly_figures(table, "growth_pct", path, in_per_cent=True)
    warnings = forms.warnings_on_averages(table)
    table = table.loc[figures.index.unique()]
    _refuse_other_indicators(table, path)
    labels = {
        "release": "own",
        "forecaster": spellings.to_names(table["forecaster"], path),
        "published": _past_dates(table["published"], path),
        "country_code": forms.to_economies(table, path, own),
        "is_confirmed": forms.to_confirmed(table, path),
    }
    forecasts = figures.join(pd.DataFrame(labels))
    refuse_duplicates(forecasts[KEY], path)
    _refuse_slips(forecasts, path)
    forecasts.attrs["warnings"] = warnings
    return forecasts


def _refuse_other_indicators(table: pd.DataFrame, path: Path) -> None:
    if "indicator" not in table:
        return
    cells = table["indicator"].astype("str").fillna("")
    words = cells.map(lambda text: set(re.findall(r"[^\W\d_]+", text.lower())))
    is_other = words.map(lambda found: not found <= set(GROWTH_WORDS) or not found & NAMES_GDP)
    problem = (
        "is not real GDP growth, the only indicator that is checked. Remove the row or, if it is, "
        "write real_gdp_growth_pct"
    )
    refuse_cells(cells, is_other & (cells != ""), path, problem)


def _past_dates(cells: pd.Series, path: Path) -> pd.Series:
    dates = to_dates(cells, path)
    latest = pd.Timestamp.today() + pd.DateOffset(months=MONTHS_AHEAD)
    problem = f"is over {MONTHS_AHEAD} months from now. Give the date on which it was made"
    refuse_cells(cells, dates > f"{latest:%Y-%m-%d}", path, problem)
    return dates


def _refuse_slips(forecasts: pd.DataFrame, path: Path) -> None:
    for (forecaster, published), rows in forecasts.groupby(["forecaster", "published"]):
        for economy, part in [("", rows), *_paths_to_judge(rows)]:
            by_year = part.sort_values("year")["growth_pct"].tolist()
            slip = growth_rates.slip_of_units(by_year, part["country_code"].nunique())
            if slip and not part["is_confirmed"].any():
                whose = f"{forecaster!r}{economy and f' on {economy}'}"
                raise InputError(
                    f"{path.name}, from row {part.index[0]}: the figures of {whose} for "
                    f"{published} {slip}. If they are right, add a column confirmed, with yes."
                )
    rates = forecasts["growth_pct"]
    is_possible = rates.between(growth_rates.LOWEST_PCT, growth_rates.HIGHEST_PCT)
    refuse_cells(rates, ~is_possible, path, growth_rates.RANGE_PROBLEM)


def _paths_to_judge(submission: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    """Among many economies' exact rates, one that happens to be near zero or one is no slip."""
    paths = [(str(code), rows) for code, rows in submission.groupby("country_code")]
    rates = submission["growth_pct"]
    if len(paths) < 10 or (rates == rates.round(1)).mean() > 0.5:
        return paths
    return [
        (code, rows)
        for code, rows in paths
        if rows["growth_pct"].nunique() > 1 and not 0.5 < rows["growth_pct"].median() < 1.5
    ]


def check_together(read_source: Callable[[str], pa.Table]) -> None:
    forms.refuse_contradictions(read_source("forecasts").to_pandas(), KEY, "growth_pct")


READER = Reader(
    source="forecasts",
    recognises=lambda preview: forms.has_columns(preview, *LABELS),
    read=read,
    columns=dict.fromkeys(["release", "forecaster", "published", "country_code"], "str")
    | {"year": "int32", "growth_pct": "float64"},
    file_names="forecasts",
    names_economies=True,
    named_by="forecaster",
    check_together=check_together,
)
