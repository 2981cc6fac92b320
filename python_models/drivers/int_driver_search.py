from growthcast.driver_samples import stack_samples
from growthcast.studies import search_sample


def model(dbt, session):
    settings = dbt.ref("int_settings").df().iloc[0]
    return stack_samples(
        lambda rows, values: search_sample(rows, values, int(settings["tune_trials"])),
        dbt.ref("int_driver_rows"),
        dbt.ref("int_driver_values"),
    )
