from growthcast.cache import cached
from growthcast.methods.analogues import list_analogues


def model(dbt, session):
    settings = dbt.ref("int_settings").df().iloc[0]
    return cached(
        list_analogues,
        dbt.ref("int_analogue_indicators").order("all").df(),
        dbt.ref("int_analogue_searches").filter("is_live").order("all").df(),
        window_years=int(settings["analogue_window_years"]),
        top_pct=float(settings["analogue_top_pct"]),
    )
