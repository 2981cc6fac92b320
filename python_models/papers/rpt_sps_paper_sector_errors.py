from growthcast.build.cache import cached
from growthcast.methods.sps.scores import score_by_sector


def model(dbt, session):
    cases = dbt.ref("int_paper_sps_sector_cases")
    return cached(score_by_sector, cases, resample_cases=True)
