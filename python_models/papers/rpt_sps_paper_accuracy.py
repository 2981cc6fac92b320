from growthcast.build.cache import cached
from growthcast.methods.sps.scores import score_by_regime


def model(dbt, session):
    cases = dbt.ref("int_paper_sps_cases")
    return cached(score_by_regime, cases, resample_cases=True)
