from growthcast.build.cache import cached
from growthcast.methods.drivers.explanations import explain_growth


def model(dbt, session):
    chosen = dbt.ref("fct_driver_models").filter("is_chosen").df()
    return cached(
        explain_growth,
        dbt.ref("int_driver_rows"),
        dbt.ref("int_driver_values"),
        dict(chosen.iloc[0]),
    )
