from growthcast.sources.catalog import read_checks


def model(dbt, session):
    return read_checks()
