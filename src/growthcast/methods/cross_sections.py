"""Comparing an economy with the others in the same year, when few of them have that year yet."""

import pandas as pd


def reference_years(years: pd.Series) -> pd.Series:
    """For each year, the latest one up to it that has at least half the most economies so far.

    Own figures can take one economy past the rest, where it would be its own median.
    """
    counts = years.value_counts().sort_index()
    return counts.index.to_series().where(2 * counts >= counts.cummax()).ffill().astype(int)


def less_world_median(values: pd.DataFrame, years: pd.Series) -> pd.DataFrame:
    """Each value's distance from the median of its reference year."""
    medians = values.groupby(years).median()
    return values - medians.loc[years.map(reference_years(years))].to_numpy()
