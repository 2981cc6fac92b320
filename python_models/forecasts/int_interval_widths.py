from growthcast.build.cache import cached
from growthcast.build.frames import sorted_frame
from growthcast.methods.forecasts.intervals import conformal_widths


def model(dbt, session):
    forecasts = dbt.ref("int_combined_forecasts").select(
        "method, country_code, origin_year, target_year - origin_year as horizon_years,"
        " growth_pct, average_growth_pct"
    )
    tables = forecasts, dbt.ref("int_risk_signs"), dbt.ref("fct_growth_as_known")
    return cached(conformal_widths, *(sorted_frame(table).round(9) for table in tables))
