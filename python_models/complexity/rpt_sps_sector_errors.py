from growthcast.build.cache import cached
from growthcast.methods.sps.scores import score_by_sector


def model(dbt, session):
    return cached(score_by_sector, dbt.ref("int_sps_sector_cases"))
