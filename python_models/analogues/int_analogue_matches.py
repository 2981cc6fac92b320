from growthcast.build.analogue_inputs import search_inputs
from growthcast.build.cache import cached
from growthcast.methods.analogues.search import list_analogues


def model(dbt, session):
    inputs = search_inputs(
        dbt.ref("int_analogue_indicators"),
        dbt.ref("int_origins").filter("is_live"),
        dbt.ref("int_settings"),
        dbt.ref("fct_growth_as_known"),
    )
    return cached(list_analogues, *inputs)
