"""Growth as it was known at each origin, laid out for quick look-up."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Integers = NDArray[np.integer]


class KnownGrowth:
    """Built from rows of origin_year, country_code, year and log_growth, in log points."""

    def __init__(self, rows: pd.DataFrame) -> None:
        economy, self._economies = pd.factorize(rows["country_code"])
        origin, self.origins = pd.factorize(rows["origin_year"])
        years = rows["year"].to_numpy()
        self._year_zero = years.min(initial=9999) - 1
        span = years.max(initial=self._year_zero) - self._year_zero + 1
        # One extra economy, with no figures, stands for any that is unknown.
        growth = np.full((len(self.origins), len(self._economies) + 1, span), np.nan)
        growth[origin, economy, years - self._year_zero] = rows["log_growth"]
        self._sums = np.nancumsum(growth, axis=2)
        self._counts = np.isfinite(growth).cumsum(axis=2)

    def numbers_of(self, country_codes: pd.Series) -> Integers:
        return self._economies.get_indexer(pd.Index(country_codes))

    def average(self, origin: int, economies: Integers, after: Integers, years: int) -> Floats:
        """Mean growth over the `years` that follow `after`; NaN unless `origin` knew them all."""
        at = self.origins.get_loc(origin)
        sums, counts = self._sums[at], self._counts[at]
        start = after - self._year_zero
        first, last = (
            (economies, end.clip(0, sums.shape[1] - 1)) for end in (start, start + years)
        )
        return (
            np.where(counts[last] - counts[first] == years, sums[last] - sums[first], np.nan)
            / years
        )
