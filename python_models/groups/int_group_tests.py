from growthcast.build.frames import sorted_frame
from growthcast.methods.forecasts.scoring import compare_errors


def model(dbt, session):
    # The test expects economies, so each group is passed as one.
    errors = dbt.ref("int_group_errors").select(
        "scored_as, horizon_years, group_name as country_code, origin_year,"
        " error_pp, imf_error_pp as rival_error_pp"
    )
    return compare_errors(sorted_frame(errors).round(9), ["scored_as", "horizon_years"])
