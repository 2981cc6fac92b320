from growthcast.build.frames import sorted_frame
from growthcast.methods.accounting.trend import hodrick_prescott


def model(dbt, session):
    years = sorted_frame(dbt.ref("int_output_series"))
    series = years.groupby(["country_code", "origin_year"]).ngroup().to_numpy()
    trend = hodrick_prescott(years["log_gdp"].to_numpy(), series, smoothing=30)
    return years.assign(log_potential=trend.round(9), log_gdp=years["log_gdp"].round(9))
