from growthcast.build.cache import cached
from growthcast.methods.papers.analogues import backtest_paths


def model(dbt, session):
    economies = dbt.ref("paper_samples").filter("sample = 'backtest'").select("country_code")
    return cached(backtest_paths, dbt.ref("int_paper_analogue_indicators"), economies)
