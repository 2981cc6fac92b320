"""A group's members: a table that sorts, and what each contributes year by year."""

from itertools import groupby

from growthcast.commands.workbook.book import Book, Entry
from growthcast.commands.workbook.poverty import members_poverty
from growthcast.commands.workbook.year_sheet import Block, Line, YearSheet, by_year
from growthcast.report.facts import Group
from growthcast.report.group_answers import member_of, membership, named
from growthcast.report.sections.group_members import CLASS_NOTE, CLASSES
from growthcast.report.wording import five_years_after
from growthcast.warehouse import Row

HEADER_ROW = 3
WIDTH = 14
INCOME = "National income per head, US$"
CONTRIBUTIONS = """
    select parts.*, country_name
    from rpt_group_contributions as parts
    semi join asked using (country_code)
    join rpt_group_members as members using (group_name, country_code)
    order by gdp_share_pct desc, country_code, year
"""


def write_members(book: Book, name: str, group: Group) -> Entry:
    sheet = book.add_page(name)
    records = [_member(group, row) for row in group["parts"]]
    used = [heading for heading in records[0] if any(r[heading] is not None for r in records)]
    book.write_cells(sheet, 0, [f"{group.title}: members"], book.title)
    yours = ", with your adjustments" * group.is_adjusted
    book.write_cells(sheet, 1, [f"Growth is of real GDP, in per cent a year{yours}."], book.aside)
    book.write_table(
        sheet, HEADER_ROW, [{heading: r[heading] for heading in used} for r in records]
    )
    sheet.set_row(HEADER_ROW, 62)
    for column, heading in enumerate(used[1:], 1):
        sheet.set_column(column, column, WIDTH, book.large if heading == INCOME else book.right)
    sheet.freeze_panes(HEADER_ROW + 1, 1)
    sheet.autofilter(HEADER_ROW, 0, HEADER_ROW + len(records), len(used) - 1)
    notes = [
        membership(group),
        f"Contributions are for {five_years_after(group.summary['origin_year'])}, and add up to "
        "the group's growth. A member whose data end in another year has other forecast years.",
        *[CLASS_NOTE] * ("Income class" in used),
    ]
    for row, note in enumerate(notes, HEADER_ROW + len(records) + 2):
        book.write_paragraph(sheet, row, note, [36, *[WIDTH] * 6], book.note)
    holds = "each member's size, forecast, gap to the IMF and next income class."
    return Entry(sheet.name, f"{group.title}: {holds}", sheet)


def _member(group: Group, row: Row) -> Row:
    summary = member_of(group, row).summary
    never = f"after {group['outlook'][-1]['year']}" if row["next_income_class"] else None
    return {
        "Economy": row["country_name"],
        "Share of GDP, %": row["gdp_share_pct"],
        "Contribution, points": row["contribution_pp"],
        "Past ten years": summary["past_ten_year_growth_pct"],
        "Forecast years": five_years_after(row["origin_year"]),
        "Other years than the group's": "yes" if row["covers_other_years"] else None,
        "Next five years": row["five_year_growth_pct"],
        "Model, before your adjustments": summary["model_five_year_growth_pct"]
        if summary["is_adjusted"]
        else None,
        "80% range, from": row["lower_80_pct"],
        "80% range, to": row["upper_80_pct"],
        "IMF": row["imf_five_year_growth_pct"],
        "Gap to IMF, points": row["gap_to_imf_pp"],
        INCOME: row["gni_per_capita_usd"] and round(row["gni_per_capita_usd"]),
        "Income class": CLASSES.get(row["income_class"]),
        "Next class": CLASSES.get(row["next_income_class"]),
        "Reached in": row["next_class_year"] or never,
    }


def write_members_by_year(page: YearSheet, group: Group) -> Entry:
    parts = group.world.rows_of("group_name", group.title, CONTRIBUTIONS)

    def lines(label: str, unit: str, column: str) -> list[Line]:
        members = groupby(parts, lambda row: row["country_name"])
        return [Line(f"{name}: {label}", unit, by_year(rows, column)) for name, rows in members]

    adjusted = [member for member in group.members if member.is_adjusted]
    total = Line("The group's growth", "%", by_year(group["outlook"], "growth_pct"))
    blocks = [
        Block(
            "Contributions to growth", [total, *lines("contribution", "points", "contribution_pp")]
        ),
        Block("Real GDP growth", lines("growth", "%", "growth_pct")),
        Block("Shares of GDP in the year before", lines("share", "%", "weight_pct")),
        *members_poverty(group),
    ]
    lead = "A member contributes its share of GDP times its growth. The contributions add up."
    if adjusted:
        lead += f" The figures hold your adjustments for {named(adjusted)}."
    page.write(f"{group.title}: by member", lead, blocks, [])
    holds = "each member's contribution, growth, share of GDP and poverty, by year."
    return Entry(page.sheet.name, f"{group.title}: {holds}", page.sheet)
