from growthcast.cache import cached
from growthcast.methods.tree_forecasts import forecast_with_trees


def model(dbt, session):
    rows = dbt.ref("int_driver_rows").filter("sample = 'world'").order("all").df()
    values = dbt.ref("int_driver_values").filter("sample = 'world'").order("all").df()
    return cached(forecast_with_trees, rows, values)
