"""The warehouse's rows, as the sections ask for them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date

import duckdb

from growthcast.report import queries
from growthcast.report.wording import edition, in_sentence
from growthcast.warehouse import Row, rows

# Last year's figures come out in the spring, so in January fresh data end two years back.
FRESH_YEARS = 2


class World:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._tables = {name: rows(connection, query) for name, query in queries.WORLD.items()}
        [self.build] = self["build"]
        self.names = {row["country_code"]: row["country_name"] for row in self["economies"]}

    def __getitem__(self, name: str) -> list[Row]:
        return self._tables[name]

    def source(self, *others: str, imf: bool = False) -> str:
        """The line under a chart."""
        names = [f"Penn World Table {self.build['pwt_release']}", *others]
        if imf and self.build["weo_edition"]:
            names.append(f"IMF World Economic Outlook, {edition(self.build['weo_edition'])}")
        return f"growthcast, from {'; '.join(names)}"

    def labour_sources(self) -> list[str]:
        """The publishers behind ages, participation and labour shares, where in use."""
        names = {"wpp": "UN World Population Prospects", "ilo": "ILOSTAT"}
        used = {row["source"] for row in self["files"] if row["status"] == "used"}
        return [name for source, name in names.items() if source in used]

    def age_notice(self, today: date) -> str:
        year = self.build["live_origin_year"]
        advice = "For today's outlook run `growthcast fetch`, then `growthcast build`."
        if self.build["last_data_year"] is not None:
            advice = "The warehouse was built with last_data_year set, and ignores later years."
        elif not self.build["is_bundled"] and today.year - year <= FRESH_YEARS:
            return ""
        copy = ""
        if self.build["is_bundled"]:
            copy = f"This report uses the bundled Penn World Table {self.build['pwt_release']}. "
        return f"{copy}The data end in {year}, so the forecasts start in {year + 1}. {advice}"


@dataclass(frozen=True)
class Economy:
    """`summary` is its row of dim_countries and of rpt_outlook_summary."""

    summary: Row
    tables: dict[str, list[Row]]
    world: World

    def __getitem__(self, name: str) -> list[Row]:
        return self.tables[name]

    @property
    def name(self) -> str:
        return in_sentence(self.summary["country_name"])

    def why_no(self, method: str) -> str:
        reasons = (row["reason"] for row in self["coverage"] if row["method"] == method)
        return next(reasons, "The data are too few. `growthcast fetch` downloads more.")


def read_economies(
    connection: duckdb.DuckDBPyConnection, world: World, codes: list[str]
) -> list[Economy]:
    asked = "with asked as (from dim_countries where list_contains($1, country_code)) "
    tables: dict[str, dict[str, list[Row]]] = {code: defaultdict(list) for code in codes}
    for name, query in queries.ECONOMY.items():
        for row in rows(connection, asked + query, codes):
            tables[row["country_code"]][name].append(row)
    return [
        Economy(summary, tables[summary["country_code"]], world)
        for summary in world["economies"]
        if summary["country_code"] in tables
    ]
