"""Groups of economies: all of them on the front page, and the sections of each one's own page."""

from growthcast.report import group_answers, tables
from growthcast.report.facts import Group, World
from growthcast.report.links import Links
from growthcast.report.page import Block, Gap, Section, Table
from growthcast.report.sections import group_growth, group_members, group_poverty
from growthcast.report.wording import counted, number, per_cent, signed, years


def all_groups(world: World, links: Links) -> Section:
    rows = [
        {
            "Group": links.to(group, with_years=group.summary["origin_year"] != world.origin),
            **tables.five_years(group),
        }
        for group in world.groups.values()
    ]
    title = "Growth of total real GDP, per cent a year"
    table = Table(title, tables.without_empty_columns(rows), slice(1, None))
    return Section("groups", "Groups", [table] if rows else [])


def sections(group: Group, links: Links) -> list[Section]:
    found = [
        Section("years", "Year by year", [tables.year_by_year(group)]),
        Section(
            "growth",
            "Where growth comes from",
            [*group_growth.contributions(group), *group_growth.sources(group)],
        ),
        Section("change", "What would change it", group_growth.what_would_change_it(group)),
        Section("members", "Members", group_members.members(group, links)),
        Section("classes", "Income classes", group_members.income_classes(group, links)),
        Section("poverty", "What growth means for poverty", group_poverty.poverty(group, links)),
        Section("record", "Our record here", record(group)),
    ]
    return [section for section in found if section.blocks]


def record_table(group: Group) -> Table:
    rows = [
        {
            "Over": counted(score["horizon_years"], "year"),
            "Tests": str(score["cases"]),
            "Separate periods": str(score["separate_periods"]),
            "Mean miss": number(score["mae_pp"]),
            "Bias": signed(score["bias_pp"]),
            "Miss over the IMF's": number(score["mae_ratio_to_imf"], 2),
            "80% range held": per_cent(score["coverage_80_pct"], 0),
        }
        for score in group["record"]
    ]
    note = ""
    if score := group_answers.five_year_record(group):
        note = (
            "Misses are in points a year, and a positive bias means that we were too hopeful. The "
            "tests are the model's forecasts from data to "
            f"{years(score['first_origin_year'], score['last_origin_year'])}, for up to "
            f"{score['economies']} of today's members, against the Penn World Table's outcomes. "
            "Tests whose years overlap are not separate evidence, and the range is not fitted to "
            "this record."
        )
    return Table("Past forecasts of the group's average growth", rows, slice(1, None), note)


def record(group: Group) -> list[Block]:
    if not group["record"]:
        reason = "No member has past forecasts, ours and the IMF's, whose outcomes are known."
        advice = " `growthcast fetch weo` downloads the IMF's."
        return [Gap("No record", reason + advice * (not group.world.build["weo_edition"]))]
    return [record_table(group)]
