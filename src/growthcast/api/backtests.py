"""The real-time test, open to anyone's method."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

from growthcast.api.reading import reading
from growthcast.errors import InputError

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection

# The scoreboard's samples start here too.
FIRST_ORIGIN = 1999
_KNOWN = f"from fct_growth_as_known where origin_year >= {FIRST_ORIGIN}"
_HEADLINE_CASES = f"""
    select
        country_code, origin_year, origin_year + 1 as from_year, horizon_years,
        average_growth_pct as headline_pct, average_outcome_pct as outcome_pct,
        average_outcome_pct + imf_error_pp as imf_pct
    from fct_forecast_errors
    where measure = 'real_gdp' and is_headline and origin_year >= {FIRST_ORIGIN}
"""
_FORECASTER_CASES = """
    select
        country_code, our_origin_year as origin_year, from_year, horizon_years,
        average_growth_pct as forecast_pct, our_average_growth_pct as headline_pct,
        average_outcome_pct as outcome_pct, imf_average_growth_pct as imf_pct
    from fct_rival_errors
    where lower(forecaster) = lower(trim(?))
"""


def backtest(forecast: Callable[[pd.DataFrame], pd.DataFrame] | str) -> pd.DataFrame:
    """Put a method, or a forecaster in `forecasts.csv`, through the real-time test.

    `forecast(history)` is called once for each origin from 1999. `history` holds real GDP growth
    in per cent, as it was known at that origin: a row a year, and a column an economy's code. The
    function returns the same shape for the years ahead, with NaN where it has no forecast.

    The result has a row per horizon. Errors are those of average growth over the horizon, in
    points a year. A ratio under one is better than the rival, and `_lower` and `_upper` give its
    95% interval. The blend mixes the forecast into our headline, with the weight that had done
    best up to each origin. `adds_to_headline` is true if the blend's whole interval is under one.

    Without the IMF's past editions, history is revised data and there is no ratio to the IMF.
    Then `is_real_time` is false, and a warning says so.

        def ten_year_mean(history):
            years = range(history.index[-1] + 1, history.index[-1] + 6)
            return pd.DataFrame([history.tail(10).mean()] * 5, index=years)

        gc.backtest(ten_year_mean)
        gc.backtest("Treasury")
    """
    from growthcast.methods.forecasts.challengers import score_challenger
    from growthcast.methods.forecasts.known_growth import KnownGrowth

    # The warehouse is closed again before the user's function runs, which may take long.
    with reading() as connection:
        known, cases = connection.execute(_KNOWN).df(), connection.execute(_HEADLINE_CASES).df()
        is_real_time = bool(cases["imf_pct"].notna().any())
        if isinstance(forecast, str):
            cases = _cases_of(connection, forecast)
    if cases.empty:
        raise InputError(f"The warehouse has no outcomes after {FIRST_ORIGIN} to test against.")
    if not isinstance(forecast, str):
        cases = _with_forecasts(cases, forecast, known)
    if not is_real_time:
        warnings.warn(
            "The warehouse has none of the IMF's past forecasts, so this test reads revised "
            "history and has no ratio to the IMF. `growthcast fetch weo` gets them.",
            stacklevel=2,
        )
    return score_challenger(cases, KnownGrowth(known)).assign(is_real_time=is_real_time)


def _cases_of(connection: DuckDBPyConnection, forecaster: str) -> pd.DataFrame:
    cases = connection.execute(_FORECASTER_CASES, [forecaster]).df()
    if cases.empty:
        names = connection.execute("select distinct forecaster from fct_rival_errors order by 1")
        scored = ", ".join(name for (name,) in names.fetchall()) or "none"
        raise InputError(
            f"{forecaster!r} has no forecast whose outcome is known. Forecasters that do: {scored}."
        )
    return cases


def _with_forecasts(
    cases: pd.DataFrame, forecast: Callable[[pd.DataFrame], pd.DataFrame], known: pd.DataFrame
) -> pd.DataFrame:
    import pandas as pd

    if not callable(forecast):
        raise InputError("Give a function of the history, or the name of a forecaster.")
    averages = {}
    for origin in sorted(set(cases["origin_year"].tolist())):
        rows = known[known["origin_year"] == origin]
        history = rows.pivot(index="year", columns="country_code", values="growth_pct")
        # In its first year an economy has no growth yet, but it is forecast all the same.
        forecast_then = cases["country_code"][cases["origin_year"] == origin].unique()
        economies = history.columns.union(forecast_then)
        history = history.dropna(how="all").reindex(columns=economies)
        averages[origin] = _average_growth(forecast(history), origin, economies).stack().dropna()
    keys = ["origin_year", "horizon_years", "country_code"]
    made = pd.concat(averages, names=keys).rename("forecast_pct").reset_index()
    if (cases := cases.merge(made, on=keys)).empty:
        raise InputError("The function made no forecast whose outcome is known.")
    return cases


def _average_growth(path: object, origin: int, economies: pd.Index) -> pd.DataFrame:
    """Compound average growth since the origin, by horizon. It stops at a skipped year."""
    import numpy as np
    import pandas as pd

    at = f"From the origin {origin}, the function returned"
    if not isinstance(path, pd.DataFrame):
        raise InputError(f"{at} a {type(path).__name__}. It must return a frame like the history.")
    if not pd.api.types.is_integer_dtype(path.index) or origin + 1 not in path.index:
        raise InputError(f"{at} no row for {origin + 1}. Its index must be the years ahead.")
    if not (path.index.is_unique and path.columns.is_unique):
        raise InputError(f"{at} a year or an economy twice.")
    if unknown := [name for name in path.columns if name not in economies]:
        raise InputError(f"{at} the column {unknown[0]!r}, which the history does not have.")
    try:
        growth = path.reindex(range(origin + 1, path.index.max() + 1)).astype(float).to_numpy()
    except (TypeError, ValueError) as error:
        raise InputError(f"{at} something that is not a number: {error}") from error
    if (is_bad := np.isinf(growth) | (growth <= -100)).any():
        raise InputError(f"{at} growth of {growth[is_bad][0]}%, which is impossible.")
    horizons = np.arange(1, len(growth) + 1)
    averages = 100 * np.expm1(np.log1p(growth / 100).cumsum(axis=0) / horizons[:, None])
    return pd.DataFrame(averages, index=horizons, columns=path.columns)
