"""Scoring anyone's forecasts beside the IMF's and the headline, and asking if they add to it."""

import numpy as np
import pandas as pd

from growthcast.methods.forecasts.known_growth import Floats, KnownGrowth
from growthcast.methods.forecasts.scoring import compare_errors

BLEND_WEIGHTS = np.linspace(0, 1, 21)
# With fewer known outcomes than this, a challenger has no record yet, and gets no weight.
LEAST_CASES = 30


def score_challenger(cases: pd.DataFrame, known: KnownGrowth) -> pd.DataFrame:
    """One row per horizon.

    cases: country_code, origin_year, from_year and horizon_years, with average growth over those
        years as forecast_pct, headline_pct, imf_pct (which may be null) and outcome_pct.
    """
    cases = cases.reset_index(drop=True)
    weight = _real_time_weights(cases, known)
    blend = cases["headline_pct"] + weight * (cases["forecast_pct"] - cases["headline_pct"])

    def compared(forecast: pd.Series, rival: str) -> pd.DataFrame:
        errors = cases.assign(
            error_pp=forecast - cases["outcome_pct"],
            rival_error_pp=cases[rival] - cases["outcome_pct"],
        )
        return compare_errors(errors, ["horizon_years"]).set_index("horizon_years")

    to_imf = compared(cases["forecast_pct"], "imf_pct")
    ratios = {
        "mae_ratio_to_imf": to_imf,
        "mae_ratio_to_headline": compared(cases["forecast_pct"], "headline_pct"),
        "blend_ratio_to_headline": compared(blend, "headline_pct"),
    }
    horizon = cases["horizon_years"]
    scores = to_imf[["cases", "mae_pp", "mae_lower_pp", "mae_upper_pp"]].assign(
        bias_pp=(cases["forecast_pct"] - cases["outcome_pct"]).groupby(horizon).mean(),
        headline_mae_pp=compared(cases["headline_pct"], "imf_pct")["mae_pp"],
        cases_with_imf=to_imf["paired_cases"],
    )
    for name, table in ratios.items():
        for end in ("", "_lower", "_upper"):
            scores[name + end] = table[f"mae_ratio{end}"]
    scores["blend_weight"] = weight[cases.groupby(horizon)["origin_year"].idxmax()]
    scores["adds_to_headline"] = scores["blend_ratio_to_headline_upper"] < 1
    return scores.reset_index()


def _real_time_weights(cases: pd.DataFrame, known: KnownGrowth) -> Floats:
    """For each case, the challenger's share that had done best on the outcomes known by then."""
    weights = np.zeros(len(cases))
    economy = known.numbers_of(cases["country_code"])
    origin, after = cases["origin_year"].to_numpy(), cases["from_year"].to_numpy() - 1
    headline = cases["headline_pct"].to_numpy()
    gap = cases["forecast_pct"].to_numpy() - headline
    for horizon in np.unique(cases["horizon_years"]):
        rows = np.flatnonzero(cases["horizon_years"] == horizon)
        for year in np.intersect1d(origin[rows], known.origins):
            past = rows[after[rows] + horizon <= year]
            outcome = 100 * np.expm1(known.average(year, economy[past], after[past], horizon) / 100)
            past, outcome = past[np.isfinite(outcome)], outcome[np.isfinite(outcome)]
            if len(past) >= LEAST_CASES:
                misses = np.abs(headline[past] - outcome + np.outer(BLEND_WEIGHTS, gap[past]))
                # Rounded, so that a tie goes to the smallest weight.
                best = misses.mean(axis=1).round(9).argmin()
                weights[rows[origin[rows] == year]] = BLEND_WEIGHTS[best]
    return weights
