from growthcast.methods.sps_scores import score_cases, with_all_regimes


def model(dbt, session):
    cases = with_all_regimes(dbt.ref("int_sps_cases").order("all").df())
    return score_cases(cases, ["protocol", "method", "measure", "regime"])
