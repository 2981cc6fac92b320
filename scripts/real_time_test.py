"""Score the combinations again with growth history as each spring's WEO gave it.

GROWTHCAST_DATA=... python scripts/real_time_test.py

It needs the warehouse built on that folder, rebuilds the forecasts once per origin (a quarter of an
hour), and rewrites the seed behind rpt_real_time_test.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pandas as pd

from growthcast.paths import cache_dir, data_dir, project_dir
from growthcast.warehouse import open_warehouse

ORIGINS = range(1999, 2019)
SEED = project_dir() / "seeds" / "forecasts" / "real_time_scores.csv"

# Each year as the latest edition up to that spring had it.
HISTORY = """
    select country_code as country, 'real_gdp_growth_pct' as indicator, year,
        arg_max(value, edition) as value
    from fct_weo_vintages join dim_countries using (country_code)
    where indicator = 'NGDP_RPCH' and has_pwt_data and year <= $origin and year < edition_year
        and edition <= ($origin + 1) || '-04'
    group by all order by all
"""
FORECASTS = """
    select method, country_code, origin_year, target_year, average_growth_pct
    from intermediate.int_combined_forecasts
    where origin_year = $origin and target_year = $origin + 5
"""
SCORES = """
    with cases as (
        select forecasts.method,
            forecasts.average_growth_pct - imf.average_outcome_pct as error_pp, imf.imf_error_pp,
            unnest(['1999-2018', if(origin_year < 2009, '1999-2008', '2009-2018')]) as origins
        from forecasts
        join fct_forecast_errors as imf using (country_code, origin_year, target_year)
        where imf.method = 'imf_weo' and imf.measure = 'real_gdp'
    )
    select method, origins, count(*) as cases,
        sum(abs(error_pp)) / sum(abs(imf_error_pp)) as mae_ratio_to_imf,
        sqrt(sum(error_pp ** 2) / sum(imf_error_pp ** 2)) as rmse_ratio_to_imf
    from cases group by all order by all
"""


def forecast_as_of(origin: int, history: pd.DataFrame, folder: Path) -> pd.DataFrame:
    """The old history goes in as own figures, so every member sees it, in training too."""
    history.to_csv(folder / "data" / "own_figures.csv", index=False)
    database = folder / "growthcast.duckdb"
    # The publishers' files are loaded by the first build and don't change.
    models = "raw_own_figures+,+" if database.exists() else "+"
    command = [sys.executable, "-m", "growthcast", "build", "--indirect-selection", "empty"]
    command += ["--select", f"{models}int_combined_forecasts", "--vars", "{last_data_year: 2018}"]
    variables = {"GROWTHCAST_DATA": str(folder / "data"), "GROWTHCAST_DB": str(database)}
    subprocess.run(command, cwd=folder, env=os.environ | variables, check=True)
    with duckdb.connect(database, read_only=True) as built:
        return built.execute(FORECASTS, {"origin": origin}).df()


def main() -> None:
    with open_warehouse() as warehouse, TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "data").mkdir()
        (folder / "data" / "publishers").symlink_to(data_dir())
        (folder / cache_dir().name).symlink_to(cache_dir())
        forecasts = pd.concat(
            forecast_as_of(origin, warehouse.execute(HISTORY, {"origin": origin}).df(), folder)
            for origin in ORIGINS
        )
        warehouse.register("forecasts", forecasts)
        warehouse.sql(SCORES).df().round(3).to_csv(SEED, index=False)


if __name__ == "__main__":
    main()
