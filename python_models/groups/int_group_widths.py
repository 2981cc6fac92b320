from growthcast.build.cache import cached
from growthcast.build.frames import sorted_frame
from growthcast.methods.outlook.group_bands import group_half_widths


def model(dbt, session):
    forecasts = sorted_frame(dbt.ref("int_group_cases")).round(6)
    members = sorted_frame(dbt.ref("int_groups").select("group_name, country_code"))
    return cached(group_half_widths, forecasts, members)
