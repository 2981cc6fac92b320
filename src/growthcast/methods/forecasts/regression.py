"""Robust regression of later growth per head on a few conditions, refitted at every origin."""

import numpy as np
import pandas as pd
from scipy.special import huber

from growthcast.methods.forecasts.known_growth import Floats, Integers, KnownGrowth

HORIZONS = 15
# Errors beyond this many points count by their size and not their square.
HUBER_PP = 1.0
RIDGE = 5.0
TOLERANCE = 1e-7
FEWEST_CASES = 50
OWN_RECORD_YEARS = 20
NOT_FEATURES = ["country_code", "year", "world_year", "size"]


def huber_fit(features: Floats, target: Floats, start: Floats | None = None) -> Floats:
    """Coefficients that minimise Huber's loss plus a ridge penalty, by Newton's method.

    A `start` near the answer, such as last year's fit, saves steps and does not change the result.
    """

    def loss(slopes: Floats) -> float:
        return huber(HUBER_PP, target - features @ slopes).sum() + RIDGE * slopes @ slopes / 2

    slopes = np.zeros(features.shape[1]) if start is None else start
    while True:
        residuals = target - features @ slopes
        # Only the cases in the squared part of the loss give it curvature.
        inliers = features[np.abs(residuals) < HUBER_PP]
        step = np.linalg.solve(
            inliers.T @ inliers + RIDGE * np.eye(len(slopes)),
            residuals.clip(-HUBER_PP, HUBER_PP) @ features - RIDGE * slopes,
        )
        before = loss(slopes)
        while np.abs(step).max() > TOLERANCE and not loss(slopes + step) < before:
            step /= 2
        slopes = slopes + step
        if not np.abs(step).max() > TOLERANCE:
            return slopes


def regression_forecasts(conditions: pd.DataFrame, known_growth: pd.DataFrame) -> pd.DataFrame:
    """Average growth per head in log points, for each economy, origin and horizon.

    The regression says how far an economy will lead or trail the median one, which grows as it did
    on average up to the origin.

    conditions: one row per economy and year, each feature less that year's median. `world_year` is
        the latest year, up to this one, that most economies have reached; its fit is used.
    known_growth: growth per head by origin, economy and year, as that origin knew it.
    """
    conditions = conditions.sort_values(["year", "country_code"], ignore_index=True)
    features = np.ascontiguousarray(conditions.drop(columns=NOT_FEATURES).fillna(0), float)
    years, world_years = conditions["year"].to_numpy(), conditions["world_year"].to_numpy()
    known = KnownGrowth(known_growth)
    economies = known.numbers_of(conditions["country_code"])

    forecasts = np.full((len(conditions), HORIZONS), np.nan)
    fits: dict[int, Floats] = {}
    for origin in np.intersect1d(world_years, known.origins):
        past, now = years <= origin, world_years == origin
        # A straight line says nothing of conditions far beyond any seen.
        bounded = features.clip(*np.percentile(features[past], [1, 99], axis=0))
        spread = np.maximum(bounded[past].std(axis=0), 1e-9)
        scaled = bounded / spread
        for horizon in range(1, HORIZONS + 1):
            outcomes = known.average(origin, economies[past], years[past], horizon)
            seen = np.flatnonzero(np.isfinite(outcomes))
            if len(seen) < FEWEST_CASES:
                continue
            world, leads = _medians_and_leads(outcomes[seen], years[seen])
            start = fits[horizon] * spread if horizon in fits else None
            fit = huber_fit(scaled.take(seen, axis=0), leads, start)
            fits[horizon] = fit / spread

            expected = scaled @ fit
            is_recent = years[seen] + horizon > origin - OWN_RECORD_YEARS
            surprises = (leads - expected[seen])[is_recent]
            expected += _own_effects(
                surprises, economies[seen[is_recent]], economies.max(initial=0)
            )[economies]
            typical = np.median(expected[years == origin])
            forecasts[now, horizon - 1] = world.mean() + expected[now] - typical

    rows, steps = np.nonzero(np.isfinite(forecasts))
    return pd.DataFrame(
        {
            "country_code": conditions["country_code"].array[rows],
            "origin_year": years[rows],
            "horizon_years": steps + 1,
            "average_log_growth": forecasts[rows, steps],
        }
    )


def _own_effects(surprises: Floats, economies: Integers, last_economy: int) -> Floats:
    """Half of each economy's growth beyond the fit. Ten added zeros shrink a short record."""
    totals = np.bincount(economies, surprises.clip(-2, 2), minlength=last_economy + 1)
    return 0.5 * totals / (np.bincount(economies, minlength=last_economy + 1) + 10)


def _medians_and_leads(values: Floats, sorted_years: Integers) -> tuple[Floats, Floats]:
    """Each year's median, and each value less the median of its year."""
    _, counts = np.unique(sorted_years, return_counts=True)
    by_year = np.full((len(counts), counts.max()), np.inf)
    by_year[np.arange(counts.max()) < counts[:, None]] = values
    by_year.sort(axis=1)
    rows = np.arange(len(counts))
    medians = (by_year[rows, (counts - 1) // 2] + by_year[rows, counts // 2]) / 2
    return medians, values - np.repeat(medians, counts)
