"""A group's members: each one's next five years, and its next income class."""

from growthcast.report import tables, wording
from growthcast.report.charts import ranges
from growthcast.report.credits import credit
from growthcast.report.facts import FAR_AHEAD, TESTED_YEARS, Economy, Group
from growthcast.report.group_answers import member_of, named
from growthcast.report.links import Links
from growthcast.report.page import Block, Chart, Figure, Table
from growthcast.report.wording import capitalised, dollars, five_years_after, number, per_cent
from growthcast.warehouse import Row

MOST_DRAWN = 15
CLASSES = {
    "low_income": "Low",
    "lower_middle_income": "Lower middle",
    "upper_middle_income": "Upper middle",
    "high_income": "High",
}
CLASS_NOTE = (
    "Income is the World Bank's latest gross national income per head, at market exchange "
    "rates, carried forward with real GDP per head. Its thresholds are held constant in real "
    "terms, and its own list of classes may differ."
)


def member_table(group: Group, links: Links) -> Table:
    rows = []
    for row in group["parts"]:
        member = member_of(group, row)
        ours, imf = row["five_year_growth_pct"], row["imf_five_year_growth_pct"]
        past = member.summary["past_ten_year_growth_pct"]
        rows.append(
            {
                "Economy": links.to(member, with_years=row["covers_other_years"]),
                "Share of GDP": Figure(per_cent(row["gdp_share_pct"]), row["gdp_share_pct"]),
                "Past ten years": Figure(number(past), past),
                "Next five years": Figure(number(ours), ours),
                "80% range": Figure(
                    wording.between(row["lower_80_pct"], row["upper_80_pct"]), row["lower_80_pct"]
                ),
                "IMF": Figure(number(imf), imf),
                "Gap to IMF": Figure(wording.signed(wording.gap(ours, imf)), row["gap_to_imf_pp"]),
            }
        )
    note = f"The next five years are {five_years_after(group.summary['origin_year'])}"
    if any(row["covers_other_years"] for row in group["parts"]):
        note += ", except where other years follow a name: that member's data end in another year"
    return tables.sorting("The members' real GDP growth, per cent a year", rows, 1, f"{note}.")


def members(group: Group, links: Links) -> list[Block]:
    largest = [member_of(group, row) for row in group["parts"][:MOST_DRAWN]]
    drawn = sorted(largest, key=lambda member: -member.summary["five_year_growth_pct"])
    is_cut = len(group["parts"]) > MOST_DRAWN
    among = f"Of the {MOST_DRAWN} largest members" if is_cut else "Of its members"
    chart = Chart(
        "members",
        f"{among}, {drawn[0].name} has the highest forecast, at "
        f"{per_cent(drawn[0].summary['five_year_growth_pct'])} a year",
        f"Real GDP growth in {group.name} over the next five years, per cent a year",
        credit(group.world, ["weo", "pwt"], _forecast_years(drawn)),
        ranges.dots_in_ranges(ranges.data_of(drawn), height=30 * len(drawn)),
        ranges.note(drawn),
    )
    table = member_table(group, links)
    return [chart, table] if len(drawn) > 1 else [table]


def _forecast_years(economies: list[Economy]) -> list[int]:
    return [economy.summary["origin_year"] + ahead for economy in economies for ahead in (1, 5)]


def _climbing(group: Group) -> list[Row]:
    """The members below high income, the first to move up first."""
    below = [row for row in group["parts"] if row["next_income_class"]]
    return sorted(below, key=lambda row: row["next_class_year"] or float("inf"))


def classes_in_words(group: Group) -> str:
    unknown = [member_of(group, row) for row in group["parts"] if not row["income_class"]]
    if len(unknown) == len(group["parts"]):
        return ""
    lacking = f" No recent national income is known for {named(unknown)}." if unknown else ""
    if not (climbing := _climbing(group)):
        return f"No member is known to be below the high-income class.{lacking}"
    rising = [row for row in climbing if row["next_class_year"]]
    last = group["outlook"][-1]["year"]
    if len(climbing) == 1:
        [only] = climbing
        when = f"move up in {only['next_class_year']}" if rising else f"not move up by {last}"
        name = member_of(group, only).name
        return f"Only {name} is known to be below the high-income class, and would {when}.{lacking}"
    text = (
        f"By {last}, {len(rising) or 'none'} of the "
        f"{len(climbing)} members below high income would move up a class."
    )
    if rising:
        year = rising[0]["next_class_year"]
        first = [member_of(group, row) for row in rising if row["next_class_year"] == year]
        order = " first," if len(first) < len(rising) else ""
        text += f" {capitalised(named(first))} would do so{order} in {year}."
    return text + lacking


def class_table(group: Group, links: Links) -> Table:
    last, tested = group["outlook"][-1]["year"], group.summary["origin_year"] + TESTED_YEARS
    rows = []
    for row in _climbing(group):
        year, income = row["next_class_year"], row["gni_per_capita_usd"]
        rows.append(
            {
                "Economy": links.to(member_of(group, row)),
                "Class now": CLASSES[row["income_class"]],
                "Next class": CLASSES[row["next_income_class"]],
                "Income per head": Figure(dollars(income), income),
                "Reached in": Figure(
                    f"{year}{'†' * (year > tested)}" if year else f"after {last}", year or last + 1
                ),
            }
        )
    note = CLASS_NOTE
    if any((row["next_class_year"] or 0) > tested for row in _climbing(group)):
        note += f" {FAR_AHEAD}"
    return tables.sorting("When each member would reach the next income class", rows, 3, note)


def income_classes(group: Group, links: Links) -> list[Block]:
    return [text, class_table(group, links)] if (text := classes_in_words(group)) else []
