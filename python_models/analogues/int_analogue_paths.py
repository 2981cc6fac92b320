from growthcast.cache import cached
from growthcast.methods.analogue_paths import forecast_paths


def model(dbt, session):
    settings = dbt.ref("int_settings").df().iloc[0]
    return cached(
        forecast_paths,
        dbt.ref("int_analogue_indicators").order("all").df(),
        dbt.ref("int_analogue_searches").order("all").df(),
        window_years=int(settings["analogue_window_years"]),
        top_pct=float(settings["analogue_top_pct"]),
    )
