"""The one test of whether a forecaster does better than another, used by every scoreboard.

A score is a mean over economies and origins, and its cases are far from independent. All economies
meet the same world shocks, windows from nearby origins share years, and some economies are always
hard to forecast. So the variance of a score is the sum of two parts:

- Over origins. Each origin's mean counts as one observation. Two windows that share a fraction of
  their years are taken to be correlated by that fraction, so twenty five-year windows give under
  six degrees of freedom.
- Over economies. Each economy's total counts as one observation.

The interval is Student's. A single origin gives none, as it holds one draw of the world's luck.
"""

import numpy as np
import pandas as pd
from scipy.special import stdtr, stdtrit

from growthcast.methods.forecasts.known_growth import Floats

# Each mean that gets an interval: the sum that it averages, and the count that it divides by.
MEANS = {
    "mae": ("absolute_error", "cases"),
    "mse": ("squared_error", "cases"),
    "gap": ("gap", "paired_cases"),
}


def compare_errors(errors: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Scores a forecaster against a rival, with one row for each value of `keys`.

    errors: one row per case, with the `keys` (which include horizon_years), country_code,
        origin_year, error_pp and rival_error_pp. The last is null where the rival has no forecast.

    The result has the columns of `compare_sums`.
    """
    ours, rival = errors["error_pp"].abs(), errors["rival_error_pp"].astype(float).abs()
    terms = {
        "cases": pd.Series(1, errors.index),
        "absolute_error": ours,
        "squared_error": ours**2,
        "paired_cases": rival.notna().astype(int),
        "paired_error": ours.where(rival.notna()),
        "rival_error": rival,
    }
    cases = errors.assign(**terms)
    sums = [
        cases.groupby([*keys, unit], as_index=False)[list(terms)].sum()
        for unit in ("country_code", "origin_year")
    ]
    return compare_sums(pd.concat(sums, ignore_index=True), keys)


def compare_sums(sums: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """The same from errors that are already summed, once by economy and once by origin.

    The result has 95% intervals for the mean absolute error (MAE) and the root mean squared error.
    On the cases that both forecasters have, it has mae_gap_pp (our MAE less the rival's) and
    mae_ratio (ours over the rival's), each with its interval. p_value is under 0.05 exactly when
    the ratio's interval excludes 1.
    """
    sums = sums.assign(gap=sums["paired_error"] - sums["rival_error"])
    totals = sums[[total for total, _ in MEANS.values()]].to_numpy(float, na_value=0)
    counts = sums[[count for _, count in MEANS.values()]].to_numpy(float)
    origins = sums["origin_year"].to_numpy(float, na_value=np.nan)
    horizons = sums["horizon_years"].to_numpy()
    groups = [np.asarray(rows) for rows in sums.groupby(keys).indices.values()]

    estimates = np.full((len(groups), len(MEANS), 3), np.nan)
    for number, rows in enumerate(groups):
        for column in range(len(MEANS)):
            if len(used := rows[counts[rows, column] > 0]):
                estimates[number, column] = _mean_and_doubt(
                    totals[used, column], counts[used, column], origins[used], horizons[used[0]]
                )
    mean, error, degrees = (pd.DataFrame(estimates[..., i], columns=list(MEANS)) for i in range(3))
    margin = stdtrit(degrees, 0.975) * error
    lower, upper = mean - margin, mean + margin

    by_origin = sums[np.isfinite(origins)]
    scores = by_origin.groupby(keys, as_index=False)[["cases", "paired_cases", "rival_error"]].sum()
    rival_mae = scores.pop("rival_error").astype(float) / scores["paired_cases"]
    statistic = mean["gap"] / error["gap"].where(error["gap"] > 0)
    return scores.assign(
        mae_pp=mean["mae"],
        mae_lower_pp=lower["mae"].clip(lower=0),
        mae_upper_pp=upper["mae"],
        rmse_lower_pp=np.sqrt(lower["mse"].clip(lower=0)),
        rmse_upper_pp=np.sqrt(upper["mse"]),
        mae_gap_pp=mean["gap"],
        mae_gap_lower_pp=lower["gap"],
        mae_gap_upper_pp=upper["gap"],
        mae_ratio=1 + mean["gap"] / rival_mae,
        mae_ratio_lower=(1 + lower["gap"] / rival_mae).clip(lower=0),
        mae_ratio_upper=1 + upper["gap"] / rival_mae,
        statistic=statistic,
        p_value=2 * stdtr(degrees["gap"], -statistic.abs()),
    )


def _mean_and_doubt(
    totals: Floats, counts: Floats, origins: Floats, horizon: int
) -> tuple[float, float, float]:
    """A mean, its standard error and their degrees of freedom. A sum by economy has no origin."""
    is_origin = np.isfinite(origins)
    cases = counts[is_origin].sum()
    mean = totals[is_origin].sum() / cases
    if is_origin.sum() < 2:
        return mean, np.nan, np.nan
    influences = (totals - mean * counts) / cases

    # Overlapping windows look alike, so their spread understates the variance by a known factor.
    years, weights = origins[is_origin], counts[is_origin] / cases
    overlap = np.maximum(1 - np.abs(years[:, None] - years) / horizon, 0)
    centring = np.diag(weights) - np.outer(weights, weights)
    expected = centring @ overlap @ centring
    over_origins = (influences[is_origin] ** 2).sum() * (weights @ overlap @ weights)
    over_origins /= expected.trace()
    degrees = expected.trace() ** 2 / (expected**2).sum()

    economies = (~is_origin).sum()
    if economies < 2 or not influences.any():
        return mean, np.sqrt(over_origins), degrees
    over_economies = (influences[~is_origin] ** 2).sum() * economies / (economies - 1)
    variance = over_origins + over_economies
    # Satterthwaite's rule. We let it only lower the degrees of freedom, since many economies can't
    # make up for few origins.
    pooled = variance**2 / (over_origins**2 / degrees + over_economies**2 / (economies - 1))
    return mean, np.sqrt(variance), min(degrees, pooled)
