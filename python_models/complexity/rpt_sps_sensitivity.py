import pyarrow as pa

from growthcast.cache import cached
from growthcast.methods.sps_scores import score_cases


def model(dbt, session):
    cases = dbt.ref("int_sps_sensitivity_cases").order("all").df()
    scores = cached(score_cases, cases, ["protocol", "measure", "radius", "horizon_years"])
    return pa.Table.from_pandas(scores)
