"""Joint paths of growth for all economies, which reproduce each one's published bands.

Draws come in mirrored pairs, in logs, so the median of any average over years is the forecast.
"""

from functools import cache

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

Floats = NDArray[np.float64]

DRAWS = 1000
# Shares of the variance of an economy's shock. Two economies of one region share both.
WORLD_SHARE = 0.15
REGION_SHARE = 0.15
HIGHEST_PERSISTENCE = 0.9
FITTING_STEPS = 4
# Rounded figures take a third of the space.
DECIMALS = 3
LOWEST_PCT = -99


def growth_draws(forecasts: pd.DataFrame) -> pa.Table:
    """One row per economy, year and draw, with growth in per cent. `forecasts`: see `log_gaps`.

    It also has `adjustment_pp`, which is added to each draw of its year, as it is to the bands.
    """
    growth = (100 + forecasts[["growth_pct"]].to_numpy()) * np.exp(log_gaps(forecasts)) - 100
    growth = growth.round(DECIMALS) + forecasts[["adjustment_pp"]].to_numpy()
    places, codes = pd.factorize(forecasts["country_code"])
    years = (forecasts["origin_year"] + forecasts["horizon_years"]).to_numpy(np.int32)
    return pa.table(
        {
            "draw": np.tile(np.arange(1, DRAWS + 1, dtype=np.int32), len(forecasts)),
            "country_code": pa.DictionaryArray.from_arrays(
                places.astype(np.int32).repeat(DRAWS), pa.array(list(codes), pa.string())
            ),
            "year": years.repeat(DRAWS),
            "growth_pct": growth.clip(min=LOWEST_PCT).ravel(),
        }
    )


def log_gaps(forecasts: pd.DataFrame, draws: int = DRAWS) -> Floats:
    """Each draw's log growth less the forecast's: a row for each forecast, a column for each draw.

    `forecasts` has a row per `country_code`, `origin_year` and `horizon_years` (from 1, with no
    holes). It gives the economy's `region`, `growth_pct` and `average_growth_pct`, and the bands'
    `half_width_50_pp`, `half_width_80_pp` and `average_half_width_80_pp`.
    """
    horizons = forecasts["horizon_years"].to_numpy()
    paths = forecasts.groupby(["country_code", "origin_year"]).ngroup().to_numpy()
    width_50 = _in_logs(forecasts["half_width_50_pp"], forecasts["growth_pct"])
    width_80 = _in_logs(forecasts["half_width_80_pp"], forecasts["growth_pct"])
    average_80 = _in_logs(forecasts["average_half_width_80_pp"], forecasts["average_growth_pct"])

    shocks = _shocks(forecasts, draws // 2)
    gaps = np.empty_like(shocks)
    so_far = np.zeros((paths.max(initial=0) + 1, draws // 2))
    for horizon in np.unique(horizons):
        now = horizons == horizon
        sizes = _gap_sizes(width_50[now], width_80[now], draws // 2)
        if horizon == 1:
            gaps[now] = _ranked_like(shocks[now], sizes)
        else:
            wanted = horizon * average_80[now]
            gaps[now] = _persistent_gaps(so_far[paths[now]], shocks[now], sizes, wanted)
        so_far[paths[now]] += gaps[now]
    return np.hstack([gaps, -gaps])


def _in_logs(half_width_pp: pd.Series, growth_pct: pd.Series) -> Floats:
    """The half-width in logs of a band that is as wide, in points, as the published one."""
    # Never zero, as widths are divided by.
    return np.arcsinh((half_width_pp.clip(lower=1e-9) / (100 + growth_pct)).to_numpy(float))


def _shocks(forecasts: pd.DataFrame, pairs: int) -> Floats:
    """Standard normal. Each part is seeded by its name, so a new economy moves no other's."""
    longest = max(forecasts["horizon_years"], default=0)

    @cache
    def normals(name: str, years: int = 1) -> Floats:
        return np.random.default_rng(list(name.encode())).standard_normal((years, pairs))

    @cache
    def shared(region: str, year: int) -> Floats:
        world = WORLD_SHARE**0.5 * normals(f"world {year}")[0]
        return world + REGION_SHARE**0.5 * normals(f"{region} {year}")[0]

    own_weight = (1 - WORLD_SHARE - REGION_SHARE) ** 0.5
    keys = forecasts[["country_code", "region", "origin_year", "horizon_years"]]
    shocks = [
        shared(region, origin + horizon) + own_weight * normals(code, longest)[horizon - 1]
        for code, region, origin, horizon in keys.itertuples(index=False)
    ]
    return np.reshape(shocks, (-1, pairs))


def _gap_sizes(width_50: Floats, width_80: Floats, pairs: int) -> Floats:
    """Evenly spaced quantiles of a year's absolute gap, in rising order.

    They are a Laplace distribution's, whose tails are fat like those of forecast errors, stretched
    on each side of the 50% band so that both bands are met.
    """
    laplace = -np.log1p(-(np.arange(pairs) + 0.5) / pairs)
    at_50, at_80 = np.quantile([*laplace, *-laplace], [0.75, 0.9])
    inner = np.minimum(laplace, at_50) / at_50
    outer = np.maximum(laplace - at_50, 0) / (at_80 - at_50)
    return np.outer(width_50, inner) + np.outer(width_80 - width_50, outer)


def _ranked_like(scores: Floats, sizes: Floats) -> Floats:
    """`sizes`, in the order of the scores' sizes and with their signs (Iman and Conover, 1982)."""
    placed = np.empty_like(sizes)
    np.put_along_axis(placed, np.abs(scores).argsort(), sizes, axis=1)
    return np.copysign(placed, scores)


def _persistent_gaps(so_far: Floats, shocks: Floats, sizes: Floats, wanted_80: Floats) -> Floats:
    """This year's gaps, tied to the sum of earlier ones so that the new sum's band is `wanted_80`.

    The width of a sum obeys c² = a² + b² + 2ρab, exactly so for normal gaps. That gives the first
    guess of the correlation ρ, and the slope for Newton's corrections.
    """
    earlier, single = _width_80(so_far), _width_80(sizes)
    standard = so_far / np.sqrt(np.mean(so_far**2, axis=1, keepdims=True))
    persistence, reached = np.zeros_like(single), np.hypot(earlier, single)
    for _ in range(FITTING_STEPS):
        persistence += (wanted_80**2 - reached**2) / (2 * earlier * single)
        persistence = persistence.clip(-HIGHEST_PERSISTENCE, HIGHEST_PERSISTENCE)
        weight = persistence[:, None]
        gaps = _ranked_like(weight * standard + np.sqrt(1 - weight**2) * shocks, sizes)
        reached = _width_80(so_far + gaps)
    return gaps


def _width_80(gaps: Floats) -> Floats:
    """The 80% band's half-width, once each gap has its mirror image."""
    return np.sort(np.abs(gaps))[:, round(0.8 * gaps.shape[1]) - 1]
