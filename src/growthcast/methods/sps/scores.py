"""The World Bank paper's scores, each with its confidence interval."""

from functools import cache

import numpy as np
import pandas as pd
from scipy.special import betainc

from growthcast.methods.forecasts.known_growth import Floats
from growthcast.methods.forecasts.scoring import compare_errors

DRAWS = 1000
BOUNDS = ["mae_lower_pp", "mae_upper_pp", "rmse_lower_pp", "rmse_upper_pp"]
BOUNDS += ["mae_ratio_lower", "mae_ratio_upper"]


def score_by_regime(cases: pd.DataFrame, resample_cases: bool = False) -> pd.DataFrame:
    """Each method's scores in each regime, and in `all`."""
    twice = pd.concat([cases, cases.assign(regime="all")], ignore_index=True)
    return score_cases(twice, ["protocol", "method", "measure", "regime"], resample_cases)


def score_by_radius(cases: pd.DataFrame, resample_cases: bool = False) -> pd.DataFrame:
    """The scores at each radius and horizon."""
    return score_cases(cases, ["protocol", "measure", "radius", "horizon_years"], resample_cases)


def score_by_sector(cases: pd.DataFrame, resample_cases: bool = False) -> pd.DataFrame:
    """The scores in each quartile of each sector's share of GDP."""
    keys = ["protocol", "measure", "sector", "quartile"]
    return score_cases(cases, keys, resample_cases, mean_share_pct=("share_pct", "mean"))


def score_cases(
    cases: pd.DataFrame, keys: list[str], resample_cases: bool = False, **extras: tuple[str, str]
) -> pd.DataFrame:
    """Correlation, bias, MAE and RMSE of forecast_pct against outcome_pct, for each key.

    Intervals are the scoreboard's. With `resample_cases` they are the paper's bootstrap instead.
    Given imf_forecast_pct, the MAE is also set against the IMF's on the cases that both have.
    `extras` are further named aggregations of the cases.
    """
    forecast, outcome = (
        cases[name] - cases.groupby(keys)[name].transform("mean")
        for name in ("forecast_pct", "outcome_pct")
    )
    error = cases["forecast_pct"] - cases["outcome_pct"]
    has_rival = "imf_forecast_pct" in cases
    rival_error = (cases.get("imf_forecast_pct", np.nan) - cases["outcome_pct"]).abs()
    terms = cases.assign(
        cases=1,
        error=error,
        absolute_error=error.abs(),
        squared_error=error**2,
        paired_error=error.abs().where(rival_error.notna()),
        rival_error=rival_error,
        product=forecast * outcome,
        forecast_square=forecast**2,
        outcome_square=outcome**2,
    )
    sums = terms.groupby(keys)[list(terms.columns.difference(cases.columns))].sum()
    correlation = sums["product"] / (sums["forecast_square"] * sums["outcome_square"]) ** 0.5
    scores = pd.DataFrame(
        {
            "cases": sums["cases"].astype(np.int32),
            "correlation": correlation,
            # The two-sided t test of Pearson's r.
            "correlation_p_value": betainc(sums["cases"] / 2 - 1, 0.5, 1 - correlation**2),
            "bias_pp": sums["error"] / sums["cases"],
            "mae_pp": sums["absolute_error"] / sums["cases"],
            "rmse_pp": np.sqrt(sums["squared_error"] / sums["cases"]),
            "mae_ratio_to_imf": sums["paired_error"] / sums["rival_error"],
        }
    ).reset_index()
    notes = cases.groupby(keys, as_index=False).agg(**extras, source_note=("source_note", "first"))
    if resample_cases:
        bounds = _bootstrap_bounds(terms, keys)
    else:
        errors = cases.assign(
            error_pp=error, rival_error_pp=rival_error, horizon_years=cases.get("horizon_years", 5)
        )
        bounds = compare_errors(errors, list(dict.fromkeys([*keys, "horizon_years"])))
    table = scores.merge(bounds[keys + BOUNDS], on=keys).merge(notes, on=keys)
    if not has_rival:
        table = table.drop(columns=["mae_ratio_to_imf", "mae_ratio_lower", "mae_ratio_upper"])
    # Named as text, or an empty column would have no type.
    texts = table.select_dtypes(exclude="number").columns
    return table.astype(dict.fromkeys(texts, "str"))


def _bootstrap_bounds(terms: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """95% intervals from resampling single cases, as if they were independent."""
    columns = ["absolute_error", "squared_error", "paired_error", "rival_error"]
    rows = []
    for key, cases in terms.sort_values(["country_code", "origin_year"]).groupby(keys):
        values = cases[columns].to_numpy(float, na_value=0)
        absolute, squared, paired, rival = (_draw_counts(len(cases)) @ values).T / len(cases)
        with np.errstate(invalid="ignore", divide="ignore"):
            draws = np.sort([absolute, np.sqrt(squared), paired / rival])
        rows.append([*key, *draws[:, [DRAWS // 40, DRAWS - 1 - DRAWS // 40]].ravel()])
    table = pd.DataFrame(rows, columns=keys + BOUNDS)
    return table.astype({**terms.dtypes[keys], **dict.fromkeys(BOUNDS, float)})


@cache
def _draw_counts(cases: int) -> Floats:
    """How often each case is drawn in each bootstrap sample: draws by cases, seeded."""
    picks = np.random.default_rng(0).integers(cases, size=(DRAWS, cases))
    cells = picks + cases * np.arange(DRAWS)[:, None]
    return np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape).astype(float)
