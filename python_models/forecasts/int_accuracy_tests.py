from growthcast.build.cache import cached
from growthcast.build.frames import sorted_frame
from growthcast.methods.forecasts.scoring import compare_sums


def model(dbt, session):
    sums = sorted_frame(dbt.ref("int_error_sums")).round(9)
    return cached(compare_sums, sums, ["method", "measure", "sample", "horizon_years"])
