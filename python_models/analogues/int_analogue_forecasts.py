from growthcast.build.analogue_inputs import search_inputs
from growthcast.build.cache import cached
from growthcast.methods.analogues.paths import FORECAST, forecast_paths


def model(dbt, session):
    inputs = search_inputs(
        dbt.ref("int_analogue_indicators"),
        dbt.ref("int_origins"),
        dbt.ref("int_settings"),
        dbt.ref("fct_growth_as_known"),
    )
    paths = cached(forecast_paths, *inputs, FORECAST)
    forecasts = paths.dropna().rename(columns={"median_pct": "growth_pct"})
    return session.from_df(forecasts).project("'patternsync' as method, 'real_gdp' as measure, *")
