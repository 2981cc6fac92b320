"""The United States' policy rate: FRED's FEDFUNDS, and Wu and Xia's shadow rate."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pandas as pd

from growthcast.errors import InputError
from growthcast.sources.checks import between, varies_like_per_cent
from growthcast.sources.layouts import PERIOD_COLUMNS, PERIOD_KEY, by_month, dated_by_last_period
from growthcast.sources.numbers import to_months, to_numbers
from growthcast.sources.preview import Preview
from growthcast.sources.reader import WHOLE_FILE, Reader
from growthcast.sources.sheets import sheets_of
from growthcast.sources.tables import table_under, tidy

FEDFUNDS, SHADOW_RATE = "fedfunds", "wu-xia shadow"


def read_fred(path: Path) -> pd.DataFrame:
    return _monthly_rate(path, FEDFUNDS).assign(indicator="FEDFUNDS")


def read_wu_xia(path: Path) -> pd.DataFrame:
    return _monthly_rate(path, SHADOW_RATE).assign(indicator="shadow_rate")


def _has_rate(heading: str) -> Callable[[Preview], bool]:
    return lambda seen: any(cell.startswith(heading) for row in seen.rows for cell in row[1:])


def _monthly_rate(path: Path, heading: str) -> pd.DataFrame:
    """The date is in the column before the rates, which may have no heading."""
    for sheet in sheets_of(path):
        for number, row in enumerate(sheet.top, start=1):
            header = [heading if tidy(cell).startswith(heading) else tidy(cell) for cell in row]
            if heading in header[1:]:
                table = table_under(path, sheet, number, header, [heading])
                dates = next((name for name in table if "date" in name), table.columns[0])
                months = by_month(to_months(table[dates], path))
                rates = pd.DataFrame({**months, "value": to_numbers(table[heading], path)})
                return dated_by_last_period(rates.dropna()).assign(country_code="USA")
    raise InputError(f"{path.name}: no column's heading starts with {heading!r}.")


_rate_reader = partial(
    Reader,
    columns=PERIOD_COLUMNS,
    key=PERIOD_KEY,
    checks=[between("value", -15, 30, "per cent"), varies_like_per_cent("value")],
    newest_by=WHOLE_FILE,
)
READERS = [
    _rate_reader("fred", _has_rate(FEDFUNDS), read_fred, file_names="fedfunds"),
    _rate_reader("wu_xia", _has_rate(SHADOW_RATE), read_wu_xia, file_names="wuxiashadowrate"),
]
