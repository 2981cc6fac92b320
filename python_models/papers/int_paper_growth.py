from growthcast.build.frames import sorted_frame
from growthcast.methods.papers.analogues import growth_in_both_readings


def model(dbt, session):
    known = dbt.ref("int_paper_panel").filter("real_gdp_growth_pct is not null")
    growth = known.select("country_code, year, real_gdp_growth_pct as growth_pct")
    return growth_in_both_readings(sorted_frame(growth))
