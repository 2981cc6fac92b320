import pandas as pd

from growthcast.sources.formats.names import NAMES_FILE


def model(dbt, session):
    # NA is Namibia.
    return pd.read_csv(NAMES_FILE, dtype="str", keep_default_na=False)
