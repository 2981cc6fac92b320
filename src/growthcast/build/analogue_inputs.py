"""What each of PatternSync's models takes from the warehouse."""

import pandas as pd
from duckdb import DuckDBPyRelation

from growthcast.build.frames import sorted_frame
from growthcast.methods.analogues.search import Rules


def search_inputs(
    indicators: DuckDBPyRelation,
    origins: DuckDBPyRelation,
    settings: DuckDBPyRelation,
    known_growth: DuckDBPyRelation,
) -> tuple[pd.DataFrame, pd.DataFrame, Rules, pd.DataFrame]:
    """The first four arguments of `list_analogues` and `forecast_paths`."""
    rules = Rules(*settings.select("analogue_window_years, analogue_top_pct").fetchall()[0])
    in_window = known_growth.filter(f"origin_year - year < {rules.window_years}").select(
        "origin_year, country_code, year, log_growth"
    )
    return sorted_frame(indicators), sorted_frame(origins), rules, sorted_frame(in_window)
