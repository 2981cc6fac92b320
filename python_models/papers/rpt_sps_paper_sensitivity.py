from growthcast.build.cache import cached
from growthcast.methods.sps.scores import score_by_radius


def model(dbt, session):
    cases = dbt.ref("int_paper_sps_sensitivity_cases")
    return cached(score_by_radius, cases, resample_cases=True)
