"""Groups of economies: all of them on the front page, and each one's members on its own."""

from growthcast.report import tables
from growthcast.report.charts import ranges
from growthcast.report.credits import credit
from growthcast.report.facts import Economy, Group, Place, World
from growthcast.report.links import Links
from growthcast.report.page import Block, Chart, Section, Table
from growthcast.report.wording import per_cent

MOST_DRAWN = 15


def _table(title: str, heading: str, places: list[Place], links: Links) -> Table:
    rows = [{heading: links.to(place), **tables.five_years(place)} for place in places]
    return Table(title, tables.without_empty_columns(rows), slice(1, None))


def all_groups(world: World, links: Links) -> Section:
    blocks: list[Block] = []
    if groups := list[Place](world.groups.values()):
        blocks.append(_table("Growth of total real GDP, per cent a year", "Group", groups, links))
    return Section("groups", "Groups", blocks)


def by_size(group: Group) -> list[Economy]:
    """The members that have an outlook, the largest first."""
    sizes = {row["country_code"]: row["real_gdp_musd"] for row in group.world["sizes"]}
    counted = [member for member in group.members if member.has_outlook]
    return sorted(counted, key=lambda member: -(sizes[member.code] or 0))


def members(group: Group, links: Links) -> Section:
    origin, counted = group.summary["origin_year"], by_size(group)
    drawn = sorted(counted[:MOST_DRAWN], key=lambda member: -member.summary["five_year_growth_pct"])
    among = (
        f"Of the {MOST_DRAWN} largest members" if len(counted) > MOST_DRAWN else "Of its members"
    )
    chart = Chart(
        "members",
        f"{among}, {drawn[0].name} has the highest forecast, at "
        f"{per_cent(drawn[0].summary['five_year_growth_pct'])} a year",
        f"Real GDP growth in {group.name} over the next five years, per cent a year",
        credit(group.world, ["weo", "pwt"], [origin + 1, origin + 5]),
        ranges.dots_in_ranges(ranges.data_of(drawn), height=30 * len(drawn)),
        ranges.note(drawn),
    )
    title = "Real GDP growth, per cent a year, largest economy first"
    return Section("members", "Members", [chart, _table(title, "Economy", [*counted], links)])
