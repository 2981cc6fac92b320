from growthcast.build.cache import cached
from growthcast.methods.sps.scores import score_by_radius


def model(dbt, session):
    return cached(score_by_radius, dbt.ref("int_sps_sensitivity_cases"))
