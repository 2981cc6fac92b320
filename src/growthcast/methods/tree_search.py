"""Block validation over time, and a Bayesian search of each learner's settings."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from growthcast.methods.parallel import map_on_cores
from growthcast.methods.tree_learners import MIN_TRAINING_ROWS, TREES, TUNED, fit_learner

if TYPE_CHECKING:
    from optuna import Trial

BLOCKS = 5
BLOCK_YEARS = 2
LAST_VALIDATION_YEAR = 2014
SKETCH_TREES = TREES // 10

TRIAL_COLUMNS = {
    "learner": "string",
    "trial": "int32",
    "is_pruned": "bool",
    **{name: "float64" for names in TUNED.values() for name in names},
    "last_validation_year": "int32",
    **{f"rmse_{block + 1}_pp": "float64" for block in range(BLOCKS)},
}


def validation_blocks(years: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    """Masks of training and validation rows: to 2004 and 2005-06, ..., to 2012 and 2013-14.

    The blocks move back when the data ends sooner. There are none if it is too short for all five.
    """
    last_year = min(LAST_VALIDATION_YEAR, years.max(initial=0))
    cutoffs = range(last_year - BLOCKS * BLOCK_YEARS, last_year, BLOCK_YEARS)
    blocks = [(years <= end, (years > end) & (years <= end + BLOCK_YEARS)) for end in cutoffs]
    usable = all(train.sum() >= MIN_TRAINING_ROWS and test.any() for train, test in blocks)
    return blocks if usable else []


def block_rmses(
    values: np.ndarray,
    target: np.ndarray,
    years: np.ndarray,
    learner: str,
    settings: dict[str, float],
    trees: int = TREES,
) -> list[float]:
    """The validation RMSE of each block, earliest first."""

    def score(block: tuple[np.ndarray, np.ndarray]) -> float:
        train, test = block
        model = fit_learner(values[train], target[train], learner, settings, trees)
        errors = model.inplace_predict(values[test]) - target[test]
        return round(float(np.sqrt(np.mean(errors**2))), 6)

    return map_on_cores(score, validation_blocks(years))


def search_learner(
    values: np.ndarray,
    target: np.ndarray,
    years: np.ndarray,
    learner: str,
    trials: int,
    storage: str | None = None,
) -> pd.DataFrame:
    """Run the search until `storage` holds `trials` rounds, and return those rounds.

    Each round first scores a sketch with a tenth of the trees on all five blocks, and is pruned
    unless that beats every earlier sketch. Pruning on the first blocks instead would favour
    whatever suits their years.
    """
    import optuna
    from optuna.trial import TrialState
    from tqdm import tqdm

    def objective(trial: "Trial") -> float:
        settings = _suggest(trial, learner)
        rmses = block_rmses(values, target, years, learner, settings, SKETCH_TREES)
        trial.set_user_attr("rmses", rmses)
        # Optuna lets a tie through, and a repeat of the best settings is not worth a full fit.
        trial.report(float(np.mean(rmses)) + trial.number * 1e-12, step=SKETCH_TREES)
        if trial.should_prune():
            raise optuna.TrialPruned
        rmses = block_rmses(values, target, years, learner, settings)
        trial.set_user_attr("rmses", rmses)
        return float(np.mean(rmses))

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(
        storage=storage,
        study_name=learner,
        pruner=optuna.pruners.PercentilePruner(0, n_startup_trials=1),
        load_if_exists=True,
    )
    finished = (TrialState.COMPLETE, TrialState.PRUNED)
    done = min(trials, len(study.get_trials(states=finished)))
    for number in tqdm(range(done, trials), f"Tuning {learner}", total=trials, initial=done):
        # A seed for each round makes an interrupted search end where an unbroken one does.
        study.sampler = optuna.samplers.TPESampler(seed=number, constant_liar=False)
        study.optimize(objective, n_trials=1)

    records = [
        {
            "learner": learner,
            "trial": number,
            "is_pruned": trial.state == TrialState.PRUNED,
            **trial.params,
            "last_validation_year": min(LAST_VALIDATION_YEAR, years.max()),
            **{f"rmse_{n}_pp": rmse for n, rmse in enumerate(trial.user_attrs["rmses"], start=1)},
        }
        for number, trial in enumerate(study.get_trials(states=finished)[:trials], start=1)
    ]
    return pd.DataFrame(records, columns=list(TRIAL_COLUMNS)).astype(TRIAL_COLUMNS)


def _suggest(trial: "Trial", learner: str) -> dict[str, float]:
    if learner == "random_forest":
        return {
            # A tree's nodes, and so the cost of fitting and explaining it, double with each level.
            "max_depth": trial.suggest_int("max_depth", 2, 8),
            "column_share": trial.suggest_float("column_share", 0.1, 1, step=0.025),
        }
    return {
        "l2": trial.suggest_float("l2", 0.1, 1000, log=True),
        "learning_rate": trial.suggest_float("learning_rate", 0.002, 0.1, log=True),
    }
