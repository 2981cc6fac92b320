"""The two learners, a random forest and boosted trees, both grown by XGBoost on one thread."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd

from growthcast.build import imports
from growthcast.errors import InputError

if TYPE_CHECKING:
    from xgboost import Booster

TREES = 1000
MIN_TRAINING_ROWS = 30
ROW_KEY = ["country_code", "year"]
CANNOT_LOAD = (
    "XGBoost can't be loaded, most likely because OpenMP is missing. On a Mac, run `brew install "
    "libomp`. On Windows, install Microsoft's Visual C++ Redistributable. On Linux, install "
    "libgomp1. Then build again."
)

# What the search varies, by learner.
TUNED = {"random_forest": ("max_depth", "column_share"), "xgboost": ("l2", "learning_rate")}


def predictor_matrix(rows: pd.DataFrame, values: pd.DataFrame) -> pd.DataFrame:
    """Spread long predictor values into a column each, in the order of `rows`; gaps are NaN."""
    wide = values.pivot(index=ROW_KEY, columns="predictor", values="predictor_value")
    return wide.reindex(pd.MultiIndex.from_frame(rows[ROW_KEY])).astype(np.float32)


class TrainingSet(NamedTuple):
    values: np.ndarray
    target: np.ndarray
    years: np.ndarray


def training_set(rows: pd.DataFrame, values: pd.DataFrame) -> TrainingSet:
    """The training cases that have a predictor, and whose next five years' mean growth is known."""
    matrix = predictor_matrix(rows, values).to_numpy()
    target = rows["next_mean_growth_pct"].to_numpy(dtype=float)
    usable = (
        rows["is_training_case"].to_numpy(bool) & ~np.isnan(target) & ~np.isnan(matrix).all(axis=1)
    )
    return TrainingSet(matrix[usable], target[usable], rows["year"].to_numpy()[usable])


def fit_trees(
    values: np.ndarray,
    target: np.ndarray,
    parameters: Mapping[str, Any],
    rounds: int,
) -> "Booster":
    """Fit with XGBoost's own parameter names. Bins come from the training rows alone."""
    with imports.ONE_AT_A_TIME:
        try:
            import xgboost
        # XGBoost's own error for a library that won't load is a ValueError.
        except (ImportError, OSError, ValueError) as error:
            raise InputError(CANNOT_LOAD) from error

    # Few bins cost no accuracy on a few thousand noisy rows, and split search is most of the time.
    shared = {"max_bin": 32, "nthread": 1, "base_score": float(np.mean(target)), **parameters}
    # With a handful of predictors, a share of the columns would leave each tree only one.
    shared["colsample_bytree"] = max(shared["colsample_bytree"], min(1, 3 / values.shape[1]))
    matrix = xgboost.QuantileDMatrix(values, target, max_bin=shared["max_bin"], nthread=1)
    return xgboost.train(shared, matrix, rounds)


def fit_learner(
    values: np.ndarray,
    target: np.ndarray,
    learner: str,
    settings: Mapping[str, float],
    trees: int = TREES,
    seed: int = 0,
) -> "Booster":
    """Fit `random_forest` or `xgboost` with the settings that the search varies."""
    if learner == "random_forest":
        forest = {
            "num_parallel_tree": trees,
            "max_depth": int(settings["max_depth"]),
            "colsample_bytree": settings["column_share"],
            "subsample": 0.632,  # the share of distinct rows in a bootstrap sample
            "learning_rate": 1,
            "reg_lambda": 0,
            "seed": seed,
        }
        return fit_trees(values, target, forest, rounds=1)
    boosting = {
        "max_depth": 4,
        "colsample_bytree": 0.5,
        "subsample": 0.7,
        "learning_rate": settings["learning_rate"],
        "reg_lambda": settings["l2"],
        "seed": seed,
    }
    return fit_trees(values, target, boosting, rounds=trees)
