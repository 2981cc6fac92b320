"""Block validation over time, and a Bayesian search of each learner's settings."""

from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from growthcast.build import imports
from growthcast.methods.drivers.learners import MIN_TRAINING_ROWS, TREES, TUNED, fit_learner
from growthcast.methods.parallel import map_on_cores

if TYPE_CHECKING:
    from optuna import Trial

BLOCKS = 5
BLOCK_YEARS = 2
LAST_VALIDATION_YEAR = 2014

# The trees and blocks that a round's first, quick score uses. A forest's score settles within 100
# trees. Boosting needs all of its trees, so it uses fewer blocks instead.
FIRST_LOOK = {"random_forest": (100, (0, 1, 2, 3, 4)), "xgboost": (TREES, (1, 3))}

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
    trees: int,
    blocks: Sequence[int],
) -> dict[int, float]:
    """The validation RMSE of each of `blocks`, which count from 0."""
    masks = validation_blocks(years)

    def score(block: int) -> float:
        train, test = masks[block]
        model = fit_learner(values[train], target[train], learner, settings, trees)
        errors = model.inplace_predict(values[test]) - target[test]
        return round(float(np.sqrt(np.mean(errors**2))), 6)

    return dict(zip(blocks, map_on_cores(score, blocks), strict=True))


def search_learner(
    values: np.ndarray,
    target: np.ndarray,
    years: np.ndarray,
    learner: str,
    trials: int,
    storage: str | None = None,
) -> pd.DataFrame:
    """Run the search until `storage` holds `trials` rounds, and return those rounds.

    A round is pruned unless its first look beats that of every round that was completed.
    """
    with imports.ONE_AT_A_TIME:
        import optuna
        from optuna.trial import TrialState
        from tqdm import tqdm

    def objective(trial: "Trial") -> float:
        settings = _suggest(trial, learner)
        trees, blocks = FIRST_LOOK[learner]
        rmses = block_rmses(values, target, years, learner, settings, trees, blocks)
        # Optuna lets a tie through, and a repeat of the best settings is not worth a full fit.
        trial.report(fmean(rmses.values()) + trial.number * 1e-12, step=0)
        is_pruned = trial.should_prune()
        if not is_pruned:
            rest = [block for block in range(BLOCKS) if trees < TREES or block not in blocks]
            rmses |= block_rmses(values, target, years, learner, settings, TREES, rest)
        trial.set_user_attr("rmses", {f"rmse_{block + 1}_pp": rmses[block] for block in rmses})
        if is_pruned:
            raise optuna.TrialPruned
        return fmean(rmses.values())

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
            **trial.user_attrs["rmses"],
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
