"""Poverty when incomes are log-normal and all grow alike, as in the Long Term Growth Model."""

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri


def headcount_pct(surveys: pd.DataFrame, income_multiple: pd.Series) -> pd.Series:
    """The share below the line once each row's incomes have grown by `income_multiple`."""
    log_income_deviation = np.sqrt(2) * ndtri((surveys["gini_pct"] / 100 + 1) / 2)
    line_at_survey = ndtri(surveys["survey_headcount_pct"] / 100)
    return 100 * ndtr(line_at_survey - np.log(income_multiple) / log_income_deviation)
