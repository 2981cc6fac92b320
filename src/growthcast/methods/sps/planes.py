"""Running the Selective Predictability Scheme in each plane: one for each measure of income."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from growthcast.methods.sps.comparators import follow_comparators

TRIAL_RADII = (0.4, 0.5, 0.6, 0.8, 1.0)


def in_each_plane(
    states: pd.DataFrame, function: Callable[..., pd.DataFrame], **options: Any
) -> pd.DataFrame:
    """Stack `function(states, **options)` over the measures in `states`."""
    # With no states, one empty run still gives the columns their types.
    planes = list(states.groupby("measure")) or [("", states)]
    answers = [function(plane, **options).assign(measure=str(name)) for name, plane in planes]
    return pd.concat(answers, ignore_index=True)


def follow_at_each_radius(states: pd.DataFrame, look_ahead: bool = False) -> pd.DataFrame:
    """`follow_comparators` for five years and more, at each of the trial radii."""
    moves = pd.concat(
        follow_comparators(states, radius, look_ahead).assign(radius=radius)
        for radius in TRIAL_RADII
    )
    return moves[moves["horizon_years"] >= 5]
