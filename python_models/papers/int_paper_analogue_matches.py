from growthcast.build.cache import cached
from growthcast.methods.papers.analogues import last_analogues


def model(dbt, session):
    economies = dbt.ref("paper_samples").filter("sample = 'backtest'").select("country_code")
    indicators = dbt.ref("int_paper_analogue_indicators")
    return cached(last_analogues, indicators, economies)
