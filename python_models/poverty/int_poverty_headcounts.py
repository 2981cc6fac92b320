from growthcast.build.frames import sorted_frame
from growthcast.methods.outlook.poverty import headcount_pct


def model(dbt, session):
    paths = sorted_frame(dbt.ref("int_poverty_paths"))
    key = ["scenario", "country_code", "line_usd", "year"]
    return paths[[*key, "survey_year", "population_millions"]].assign(
        headcount_pct=headcount_pct(paths, paths["income_multiple"]),
        lower_80_pct=headcount_pct(paths, paths["high_income_multiple"]),
        upper_80_pct=headcount_pct(paths, paths["low_income_multiple"]),
    )
