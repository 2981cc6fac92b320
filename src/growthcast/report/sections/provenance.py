"""Whether the papers' figures come out again, and where the data are from."""

from collections import Counter

from growthcast.report.facts import World
from growthcast.report.page import Block, Gap, Section, Table
from growthcast.report.wording import MISSING, capitalised, listed, number, years

PAPERS = {"IMF": "IMF paper", "WB": "World Bank paper"}
VERDICTS = ["matches", "close", "differs", "needs data"]


def replication(world: World) -> Section:
    figures = world["replication"]
    counts = Counter((row["paper"], row["verdict"]) for row in figures)
    tally = [
        {"Paper": name}
        | {capitalised(verdict): str(counts[paper, verdict]) for verdict in VERDICTS}
        for paper, name in PAPERS.items()
    ]
    blocks: list[Block] = [
        "The methods come from two papers. We compute their published figures again, under each "
        "paper's own protocol, and report a miss as a miss.",
        Table(
            "Published figures, by verdict",
            tally,
            slice(1, None),
            "A match is within a tolerance set beforehand; close is within three times that.",
        ),
    ]
    for paper, name in PAPERS.items():
        items = [
            {
                "Figure": row["item"],
                "Published": _figure(row["published"]),
                "Ours": _figure(row["reproduced"]),
                "Verdict": row["verdict"],
                "Note": row["note"] or "",
            }
            for row in figures
            if row["paper"] == paper
        ]
        blocks.append(Table(f"Every figure of the {name}", items, slice(1, 3), is_folded=True))
    return Section("replication", "Replication", blocks)


def _figure(value: float | None) -> str:
    return number(value, 0 if value is not None and abs(value) >= 100 else 2)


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
    blocks: list[Block] = [Table("Sources in use", used, slice(2, None))]
    if absent := [row for row in world["sources"] if not row["files"]]:
        command = f"`growthcast fetch {' '.join(row['source'] for row in absent)}`"
        reason = f"{listed(row['title'] for row in absent)}. To download: {command}"
        blocks.append(Gap("Not in the data folder", reason))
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
