from growthcast.build.catalog import read_source


def model(dbt, session):
    return read_source("adjustments")
