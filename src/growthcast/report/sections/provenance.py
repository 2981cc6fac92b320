"""Where the data are from, and whether they are old."""

from datetime import date

from growthcast.report.facts import World
from growthcast.report.page import Block, Gap, Section, Table
from growthcast.report.wording import MISSING, listed, years

# Last year's figures come out in the spring, so in January fresh data end two years back.
FRESH_YEARS = 2


def age_notice(world: World, today: date) -> str:
    """Heads every page of a report whose data are old; empty if they are not."""
    advice = "For today's outlook run `growthcast fetch`, then `growthcast build`."
    if world.build["last_data_year"] is not None:
        advice = "This report was made to ignore later years."
    elif not world.build["is_bundled"] and today.year - world.origin <= FRESH_YEARS:
        return ""
    copy = ""
    if world.build["is_bundled"]:
        copy = f"This report uses the bundled Penn World Table {world.build['pwt_release']}. "
    years_used = f"The data end in {world.origin}, so the forecasts start in {world.origin + 1}."
    return f"{copy}{years_used} {advice}"


def sources(world: World) -> Section:
    used = [
        {
            "Source": row["title"],
            "Publisher": row["publisher"] or MISSING,
            "Release": row["release"] or MISSING,
            "Years": years(row["first_year"], row["last_year"]) if row["last_year"] else MISSING,
        }
        for row in world["sources"]
        if row["files"]
    ]
    blocks: list[Block] = [world.build["summary"], Table("Sources in use", used, slice(2, None))]
    if absent := [row for row in world["sources"] if not row["files"]]:
        command = f"`growthcast fetch {' '.join(row['source'] for row in absent)}`"
        reason = f"{listed(row['title'] for row in absent)}. {command} downloads them."
        blocks.append(Gap("Not in use", reason))
    files = [
        {
            "File": row["file"],
            "Release": row["release"] or MISSING,
            "Status": row["status"],
            "Why": row["reason"] or "",
        }
        for row in world["files"]
    ]
    blocks.append(Table("Every file", files, slice(0), is_folded=True))
    return Section("sources", "Sources", blocks)
