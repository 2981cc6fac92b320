from growthcast.build.cache import cached
from growthcast.methods.complexity.networks import score_networks


def model(dbt, session):
    return cached(score_networks, dbt.ref("int_advantages"))["economies"]
