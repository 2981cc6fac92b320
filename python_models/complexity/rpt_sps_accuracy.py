from growthcast.build.cache import cached
from growthcast.methods.sps.scores import score_by_regime


def model(dbt, session):
    return cached(score_by_regime, dbt.ref("int_sps_cases"))
