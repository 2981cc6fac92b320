from growthcast.build.frames import sorted_frame
from growthcast.methods.forecasts.scoring import compare_errors


def model(dbt, session):
    errors = dbt.ref("fct_rival_errors").select(
        "forecaster, horizon_years, country_code, from_year - 1 as origin_year,"
        " our_average_error_pp as error_pp, average_error_pp as rival_error_pp"
    )
    return compare_errors(sorted_frame(errors), ["forecaster", "horizon_years"])
