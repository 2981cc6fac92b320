"""Which edition a WEO file is, as "2026-04" or "2026-10".

A file that passed as an edition older than its figures would put outcomes in place of the IMF's
forecasts. So an edition is never guessed, and one taken from a file's name is tested.
"""

import re
from pathlib import Path

import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.formats.files import names_of
from growthcast.sources.formats.numbers import to_months

FORECAST_YEARS = 5
SPRING, FALL = "04", "10"
# The data portal and its API number their data sets. Each number is first seen with this edition.
FIRST_EDITION_BY_VERSION = {0: "2024-10", 9: "2025-10"}
# From its third year on, an edition's growth rates barely move from one year to the next: in the
# median economy by under 0.6 points in every edition since 1990. Outcomes move by about 1 or more.
SETTLED_AFTER_YEARS, LARGEST_SETTLED_CHANGE_PP, ECONOMIES_TO_JUDGE = 3, 0.75, 50
ACTUAL_YEAR_COLUMNS = ["latest_actual_annual_data", "estimates start after"]
HOW_TO_DATE = (
    "Export it again from the IMF's portal with the attribute Publication Date, or run "
    "`growthcast fetch weo`."
)

_EDITION = re.compile(
    r"(?<![a-z])(?:weo)?(?:(apr|may|spring)|sep|oct|fall|autumn)[a-z]*[\W_]*(\d{4})", re.IGNORECASE
)


def edition_of(table: pd.DataFrame, figures: pd.DataFrame, path: Path) -> str | None:
    """The edition that the table states, or else the file's name, or else the update dates."""
    edition = _stated(table, path)
    if not edition and (edition := edition_named(names_of(path))):
        _refuse_later(edition, _signs_of_a_later_edition(edition, table, figures, path), path)
    edition = edition or _last_updated(table, path)
    if edition and (last_year := figures["year"].max()) > int(edition[:4]) + FORECAST_YEARS:
        _refuse_later(edition, f"it runs to {last_year}", path)
    return edition


def edition_named(text: str) -> str | None:
    named = _EDITION.search(text)
    return f"{named[2]}-{SPRING if named[1] else FALL}" if named else None


def edition_published(year: int, month: int) -> str:
    return f"{year}-{SPRING if month <= 6 else FALL}"


def last_actual_years(table: pd.DataFrame) -> pd.Series:
    """Each row's last year that is no forecast, if the table tells. FY2024/25 counts as 2024."""
    cells = _column(table, *ACTUAL_YEAR_COLUMNS)
    return cells.str.extract(r"((?:19|20)\d\d)")[0].astype("float64")


def _stated(table: pd.DataFrame, path: Path) -> str | None:
    """By its publication date, its footer, or the name that the API gives a past edition."""
    if published := _latest_month(_column(table, "publication_date"), path):
        return edition_published(published.year, published.month)
    if vintage := re.search(r"WEO_(\d{4})_(APR|OCT)", _data_set(table)):
        return edition_named(vintage[2] + vintage[1])
    return edition_named(table.attrs["notes"])


def _last_updated(table: pd.DataFrame, path: Path) -> str | None:
    """Economies' figures are updated in the weeks before an edition comes out."""
    updated = _latest_month(_column(table, "country_update_date"), path)
    return f"{updated.year}-{SPRING if updated.month <= 4 else FALL}" if updated else None


def _signs_of_a_later_edition(
    edition: str, table: pd.DataFrame, figures: pd.DataFrame, path: Path
) -> str | None:
    year = int(edition[:4])
    if "series_code" in table or "obs_value" in table:
        version = re.search(r":WEO\((\d+)", _data_set(table))
        number = int(version[1]) if version else 0
        first = max(first for since, first in FIRST_EDITION_BY_VERSION.items() if since <= number)
        if edition < first:
            return "its data set on the IMF's portal is newer than that"
    if edition < (_last_updated(table, path) or ""):
        return "its figures were updated after that"
    if last_actual_years(table).median() > year - (edition[5:] == SPRING):
        return "it has actual figures for years that had not ended by then"
    if _holds_outcomes_after(year + SETTLED_AFTER_YEARS, figures):
        return "what would be its forecasts of growth swing as only outcomes do"
    return None


def _holds_outcomes_after(first_year: int, figures: pd.DataFrame) -> bool:
    growth = figures[(figures["indicator"] == "NGDP_RPCH") & (figures["year"] >= first_year - 1)]
    changes = growth.pivot_table("value", "year", "country_code").diff().abs()
    changes = changes[changes.count(axis="columns") >= ECONOMIES_TO_JUDGE]
    return bool((changes.median(axis="columns") > LARGEST_SETTLED_CHANGE_PP).any())


def _refuse_later(edition: str, sign: str | None, path: Path) -> None:
    if sign:
        season = "April" if edition[5:] == SPRING else "October"
        raise InputError(
            f"{path.name}: it is named as the WEO of {season} {edition[:4]}, but {sign}, so it is "
            f"a later one. Correct its name if you know its edition. {HOW_TO_DATE}"
        )


def _latest_month(dates: pd.Series, path: Path) -> pd.Period | None:
    dates = dates[dates != ""].drop_duplicates().str.replace(r"[T ]\d\d:.*", "", regex=True)
    # One by one, since the IMF's 9/5/2025 and 9/8/2025 are days of one month, not two months.
    months = [to_months(dates.iloc[[at]], path).iloc[0] for at in range(len(dates))]
    return max(months, default=None)


def _data_set(table: pd.DataFrame) -> str:
    return " ".join(_column(table, "dataset", "dataflow", "structure_id").unique()).upper()


def _column(table: pd.DataFrame, *names: str) -> pd.Series:
    """The first of these columns that the table has, as text; empty cells if it has none."""
    found = [table[name] for name in names if name in table]
    return found[0].astype("str").fillna("") if found else pd.Series("", table.index, "str")
