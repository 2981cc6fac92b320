from growthcast.methods.outlook.draws import growth_draws


def model(dbt, session):
    regions = dbt.ref("dim_countries").select("country_code, region")
    forecasts = dbt.ref("int_headline_forecasts").filter("half_width_80_pp is not null")
    forecasts = forecasts.join(regions, "country_code").select(
        "* replace (model_growth_pct as growth_pct,"
        " model_average_growth_pct as average_growth_pct),"
        " growth_pct - model_growth_pct as adjustment_pp"
    )
    return growth_draws(forecasts.order("country_code, horizon_years").df().round(9))
