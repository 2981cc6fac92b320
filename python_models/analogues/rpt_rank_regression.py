from growthcast.build.cache import cached
from growthcast.methods.analogues.rank_regression import regress_ranks


def model(dbt, session):
    return cached(regress_ranks, dbt.ref("int_growth_ranks"), "current")
