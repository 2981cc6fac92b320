from growthcast.sources.catalog import read_source


def model(dbt, session):
    return read_source("own_figures")
