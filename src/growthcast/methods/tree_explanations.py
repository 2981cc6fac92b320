"""What a fitted learner expects for each economy and year, and which predictors make it so."""

from collections.abc import Mapping

import pandas as pd

from growthcast.methods.parallel import map_on_cores
from growthcast.methods.tree_learners import (
    MIN_TRAINING_ROWS,
    ROW_KEY,
    fit_learner,
    predictor_matrix,
    training_set,
)
from growthcast.methods.tree_shap import shap_values

SEEDS = 4

COLUMNS = {
    "country_code": "string",
    "year": "int32",
    "predictor": "string",
    "base_value_pct": "float64",
    "prediction_pct": "float64",
    "contribution_pp": "float64",
    "seed": "int32",
}


def explain_growth(
    rows: pd.DataFrame,
    values: pd.DataFrame,
    learner: str,
    settings: Mapping[str, float],
    seeds: int = SEEDS,
) -> pd.DataFrame:
    """One row per seed, economy, year and predictor; empty if there is too little to learn from.

    Seed 0 is the model that is shown. The others are refits that tell how stable it is.
    """
    training = training_set(rows, values)
    if len(training.target) < MIN_TRAINING_ROWS:
        return pd.DataFrame(columns=list(COLUMNS)).astype(COLUMNS)
    matrix = predictor_matrix(rows, values).dropna(how="all")
    cells = matrix.to_numpy()
    keys = matrix.index.to_frame(index=False)[ROW_KEY]

    def explain(seed: int) -> pd.DataFrame:
        model = fit_learner(training.values, training.target, learner, settings, seed=seed)
        contributions, base_value = shap_values(model, cells)
        predicted = keys.assign(prediction_pct=model.inplace_predict(cells))
        return predicted.merge(matrix.columns.to_frame(index=False), how="cross").assign(
            base_value_pct=base_value, contribution_pp=contributions.ravel(), seed=seed
        )

    explanations = pd.concat(map_on_cores(explain, range(seeds)), ignore_index=True)
    return explanations[list(COLUMNS)].astype(COLUMNS)
