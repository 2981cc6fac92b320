from growthcast.build.cache import cached
from growthcast.methods.drivers.explanations import importance_by_seed


def model(dbt, session):
    chosen = dbt.ref("fct_driver_paper_models").filter("is_chosen").df()
    return cached(
        importance_by_seed,
        dbt.ref("int_paper_driver_rows"),
        dbt.ref("int_paper_driver_values"),
        dict(chosen.iloc[0]),
    )
