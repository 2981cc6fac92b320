from growthcast.build.cache import cached
from growthcast.methods.papers.drivers import explain_with_shap


def model(dbt, session):
    chosen = dbt.ref("fct_driver_paper_models").filter("is_chosen").df()
    return cached(
        explain_with_shap,
        dbt.ref("int_paper_driver_rows"),
        dbt.ref("int_paper_driver_values"),
        dict(chosen.iloc[0]),
    )
