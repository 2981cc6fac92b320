from growthcast.cache import cached
from growthcast.driver_samples import of_sample
from growthcast.methods.tree_forecasts import forecast_with_trees


def model(dbt, session):
    rows = of_sample(dbt.ref("int_driver_rows"), "world")
    values = of_sample(dbt.ref("int_driver_values"), "world")
    return cached(forecast_with_trees, rows, values)
