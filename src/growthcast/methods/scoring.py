"""How sure a score is, given that forecasts with overlapping windows share their errors."""

from functools import cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

DRAWS = 1000


@cache
def resampling_counts(economies: int) -> NDArray[np.float64]:
    """How often each economy is drawn in each bootstrap sample: draws by economies, seeded."""
    chances = np.full(economies, 1 / economies)
    return np.random.default_rng(0).multinomial(economies, chances, DRAWS).astype(float)


def bootstrap_scores(sums: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """95% intervals for MAE, RMSE and the MAE's ratio to a rival's, resampling whole economies.

    `sums` has a row per key and economy: `cases`, `absolute_error` and `squared_error`, and, over
    the cases that the rival has too, `paired_error` and `rival_error` (both absolute).
    """
    totals = ["cases", "absolute_error", "squared_error", "paired_error", "rival_error"]
    values = sums[totals].to_numpy(float, na_value=0)
    groups = sums.groupby(keys).indices
    bounds = np.empty((len(groups), 3, 2))
    for number, rows in enumerate(groups.values()):
        cases, absolute, squared, paired, rival = (resampling_counts(len(rows)) @ values[rows]).T
        with np.errstate(invalid="ignore", divide="ignore"):
            draws = np.sort([absolute / cases, np.sqrt(squared / cases), paired / rival])
        bounds[number] = draws[:, [DRAWS // 40, DRAWS - 1 - DRAWS // 40]]
    names = ["mae_lower_pp", "mae_upper_pp", "rmse_lower_pp", "rmse_upper_pp"]
    names += ["mae_ratio_lower", "mae_ratio_upper"]
    labels = sums[keys].iloc[[rows[0] for rows in groups.values()]].reset_index(drop=True)
    return labels.join(pd.DataFrame(bounds.reshape(-1, 6), columns=names))
