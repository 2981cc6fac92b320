"""The papers' published figures beside ours, from rpt_replication."""

import re
from collections import Counter

from growthcast.report.facts import World
from growthcast.report.page import Block, Gap, Section, Table
from growthcast.report.tables import without_empty_columns
from growthcast.report.wording import MISSING, capitalised, exact, number
from growthcast.warehouse import Row

ON_TREND = ", on trend growth"
PAPERS = {"IMF": "IMF paper", "WB": "World Bank paper"}
VERDICTS = ["matches", "close", "differs", "needs data"]
GROUPS = {"AE": "advanced", "EMMIE": "emerging", "LIDC": "low-income"}
PWT = "Penn World Table 10.01"
PAPERS_DATA = {
    "IMF": PWT,
    "WB": "the paper's years, 1995–2015",
}
FETCH = {
    "IMF": f"The data folder lacks {PWT}, which the paper used. `growthcast fetch pwt` "
    "downloads it, as `pwt1001.dta`.",
    "WB": "The data folder lacks income per head in current dollars, which the paper forecasts. "
    "`growthcast fetch wdi` downloads it, as the series NY.GDP.PCAP.PP.CD.",
}


def figures(world: World, paper: str, pattern: str = "") -> list[Row]:
    """The figures whose item starts like `pattern`, with its named groups and the trend reading."""
    rows = world.query("from rpt_replication order by item")
    by_item = {row["item"]: row for row in rows if row["paper"] == paper}
    return [
        row
        | found.groupdict()
        | {"on_trend": by_item.get(item.replace(":", f"{ON_TREND}:", 1), {}).get("reproduced")}
        for item, row in by_item.items()
        if ON_TREND not in item and (found := re.match(pattern, item))
    ]


def beside_ours(world: World, paper: str, pattern: str) -> Table:
    found = figures(world, paper, pattern)
    rows = [
        {
            "Figure": _in_words(row["item"]),
            "Published": exact(row["published"]),
            "Ours": _figure(row["reproduced"]),
            "Ours, on trend growth": _figure(row["on_trend"]),
        }
        for row in found
    ]
    note = f"Here ours follow the paper's own rules, on {PAPERS_DATA[paper]}."
    if all(row["reproduced"] is None for row in found):
        note = ""
    return Table("The paper's figures", without_empty_columns(rows), slice(1, None), note)


def missing_data(world: World, paper: str) -> list[Block]:
    """Says which file to fetch if most of a paper's figures can't be computed."""
    found = figures(world, paper)
    if 2 * sum(row["reproduced"] is None for row in found) < len(found):
        return []
    return [Gap("Not reproduced", FETCH[paper])]


def verdicts(world: World) -> Section:
    rows = world.query("from rpt_replication order by item")
    counts = Counter(
        (PAPERS[row["paper"]] + ON_TREND * (ON_TREND in row["item"]), row["verdict"])
        for row in rows
    )
    tally = [
        {"Paper": name} | {capitalised(verdict): str(counts[name, verdict]) for verdict in VERDICTS}
        for name in sorted({name for name, _ in counts})
    ]
    note = (
        "A figure matches if it is within a tolerance that was set beforehand, and is close within "
        "three times that. The figures on trend growth are a second reading of some of the first."
    )
    blocks: list[Block] = [Table("Published figures, by verdict", tally, slice(1, None), note)]
    for paper, name in PAPERS.items():
        items = [
            {
                "Figure": row["item"],
                "Published": exact(row["published"]),
                "Ours": _figure(row["reproduced"]),
                "Verdict": row["verdict"],
                "Note": row["note"] or "",
            }
            for row in rows
            if row["paper"] == paper
        ]
        blocks.append(Table(f"Every figure of the {name}", items, slice(1, 3), is_folded=True))
    return Section("replication", "Every published figure", blocks)


def _in_words(item: str) -> str:
    """An item without its place in the paper, and with the income groups spelt out."""
    text = re.sub(r"^(Section|Table|Appendix|Drivers).*?: ", "", item)
    return capitalised(re.sub(r"\b(AE|EMMIE|LIDC)\b", lambda m: f"{GROUPS[m[0]]} economies", text))


def _figure(value: float | None) -> str:
    if value is None:
        return MISSING
    return number(value, 0 if abs(value) >= 100 or value == round(value) else 2)
