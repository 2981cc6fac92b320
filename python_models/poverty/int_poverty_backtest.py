from growthcast.build.frames import sorted_frame
from growthcast.methods.outlook.poverty import headcount_pct


def model(dbt, session):
    pairs = sorted_frame(dbt.ref("int_poverty_survey_pairs"))
    return pairs.assign(headcount_pct=headcount_pct(pairs, pairs["income_multiple"]))
