from growthcast.methods.sps.comparators import list_comparators
from growthcast.methods.sps.planes import in_each_plane


def model(dbt, session):
    [(radius,)] = dbt.ref("int_settings").select("sps_radius").fetchall()
    countries = dbt.ref("int_countries").df()
    live_origins = countries["live_origin_year"].dropna()
    states = dbt.ref("int_sps_states").df()
    return in_each_plane(
        states, list_comparators, radius=radius, horizon=5, origin_years=live_origins
    )
