"""PatternSync with the settings, origins and economies of IMF WP/2025/168."""

import pandas as pd

from growthcast.methods.accounting.trend import hodrick_prescott
from growthcast.methods.analogues.paths import forecast_paths
from growthcast.methods.analogues.search import SERIES, Rules, list_analogues

RULES = Rules(window_years=5, top_pct=2)
FIRST_ORIGIN, LAST_DATA_YEAR = 1999, 2019
BACKTEST_YEARS = 10
# The usual λ for yearly data. The paper speaks of trend growth, but names no filter.
SMOOTHING = 100


def growth_in_both_readings(growth: pd.DataFrame) -> pd.DataFrame:
    """Each economy's growth as it was, and then its trend. The rows must be in order."""
    economies = pd.factorize(growth["country_code"])[0]
    trend = hodrick_prescott(growth["growth_pct"].to_numpy(), economies, SMOOTHING)
    readings = [growth.assign(reading="yearly"), growth.assign(reading="trend", growth_pct=trend)]
    return pd.concat(readings, ignore_index=True).astype({"reading": "string"})


def last_analogues(indicators: pd.DataFrame, economies: pd.DataFrame) -> pd.DataFrame:
    """The analogues in the paper's last year, from which it forecasts to 2040."""
    return list_analogues(indicators, economies.assign(origin_year=LAST_DATA_YEAR), RULES)


def backtest_paths(indicators: pd.DataFrame, economies: pd.DataFrame) -> pd.DataFrame:
    """The backtest on all six series, and without each in turn."""
    years = pd.Series(range(FIRST_ORIGIN, LAST_DATA_YEAR), name="origin_year")
    last_targets = (years + BACKTEST_YEARS).clip(upper=LAST_DATA_YEAR)
    backtest = economies.merge(years.to_frame().assign(last_target_year=last_targets), how="cross")

    summaries = ["median_pct", "mean_pct", "weighted_mean_pct"]
    paths = {"none": forecast_paths(indicators, backtest, RULES, figures=summaries)}
    for name in SERIES:
        paths[name] = forecast_paths(
            indicators, backtest, RULES._replace(dropped_series=name), figures=["median_pct"]
        )
    stacked = pd.concat(paths, names=["dropped_series"]).reset_index("dropped_series")
    return stacked.reset_index(drop=True).astype({"dropped_series": "string"})
