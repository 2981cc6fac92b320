from functools import partial

import pandas as pd

from growthcast.methods.sps.comparators import list_comparators


def model(dbt, session):
    from_2014 = partial(list_comparators, horizon=5, origin_years=[2014])
    [(radius,)] = dbt.ref("int_settings").select("sps_radius").fetchall()
    states = dbt.ref("int_sps_states").filter("measure = 'current_ppp_gdp_per_capita'").df()
    ours = from_2014(states, radius).assign(protocol="standard")
    papers = from_2014(dbt.ref("int_paper_sps_states").df(), 0.6, look_ahead=True).assign(
        protocol="paper"
    )
    return pd.concat([ours, papers], ignore_index=True)
