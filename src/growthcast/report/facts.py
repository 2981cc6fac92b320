"""The warehouse's rows, as the report, `show` and the workbook ask for them."""

from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import duckdb

from growthcast.report import queries
from growthcast.report.wording import in_sentence
from growthcast.sources.formats.names import economy_by_code, names_by_economy
from growthcast.warehouse import Row, rows

# The backtest of later years rests on a few old origins that overlap.
TESTED_YEARS = 15
FAR_AHEAD = "† Little record backs a forecast this far ahead: its tests are old, and they overlap."
# What people call some built-in groups, beside their short names in dim_groups.
USUAL_NAMES = {
    "Advanced economies": ["Developed economies", "Rich countries"],
    "ASEAN": ["Southeast Asia"],
    "Emerging market and developing economies": ["Emerging markets", "Developing countries"],
    "Gulf Cooperation Council": ["Gulf"],
    "Latin America and the Caribbean": ["LAC"],
    "Low-income developing countries": ["Low-income countries"],
}


class World:
    """Runs each query when it is first needed, and once for all economies."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        self._tables: dict[str, list[Row]] = {}
        self._split: dict[str, dict[str, list[Row]]] = {}
        [self.build] = self["build"]
        self.names = {row["country_code"]: row["country_name"] for row in self["economies"]}
        self._codes = list(self.names)
        self.origin: int = self.build["live_origin_year"]

    def narrow_to(self, codes: list[str]) -> None:
        """From now on, read only these economies' own rows, which is quicker."""
        self._codes = codes

    def __getitem__(self, name: str) -> list[Row]:
        return self.query(queries.WORLD[name])

    def query(self, sql: str) -> list[Row]:
        if sql not in self._tables:
            self._tables[sql] = rows(self._connection, sql)
        return self._tables[sql]

    def rows_of(self, key: str, value: str, query: str) -> list[Row]:
        if query not in self._split:
            self._split[query] = defaultdict(list)
            for row in rows(self._connection, queries.ASKED + query, self._codes):
                self._split[query][row[key]].append(row)
        return self._split[query][value]

    @cached_property
    def economies(self) -> dict[str, "Economy"]:
        return {row["country_code"]: Economy(row, self) for row in self["economies"]}

    @cached_property
    def groups(self) -> dict[str, "Group"]:
        return {row["group_name"]: Group(row, self) for row in self["groups"]}


@dataclass(frozen=True)
class Place(ABC):
    """An economy or a group. Indexing gives its rows of a query in queries.py."""

    summary: Row
    world: World

    @abstractmethod
    def __getitem__(self, name: str) -> list[Row]: ...

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def other_names(self) -> list[str]:
        """Every name and code that the commands know it by."""

    @property
    def name(self) -> str:
        return in_sentence(self.title)

    @property
    def has_outlook(self) -> bool:
        return self.summary["five_year_growth_pct"] is not None

    @property
    @abstractmethod
    def is_adjusted(self) -> bool:
        """Whether its growth holds the user's judgement, which must not pass for the model's."""

    @property
    def forecast(self) -> str:
        """What a sentence calls its path."""
        return "your adjusted outlook" if self.is_adjusted else "our forecast"


class Economy(Place):
    """`summary` is its row of dim_countries and of rpt_outlook_summary."""

    def __getitem__(self, name: str) -> list[Row]:
        return self.world.rows_of("country_code", self.code, queries.ECONOMY[name])

    @cached_property
    def code(self) -> str:
        return self.summary["country_code"]

    @property
    def title(self) -> str:
        return self.summary["country_name"]

    @property
    def other_names(self) -> list[str]:
        codes = [code for code, economy in economy_by_code().items() if economy == self.code]
        return list(dict.fromkeys([self.code, *codes, *names_by_economy().get(self.code, [])]))

    @property
    def is_adjusted(self) -> bool:
        return bool(self.summary["is_adjusted"])

    def why_no(self, method: str) -> str:
        reasons = (row["reason"] for row in self["coverage"] if row["method"] == method)
        return next(reasons, "The data are too few. `growthcast fetch` downloads more.")


class Group(Place):
    """`summary` is its row of rpt_group_outlook_summary."""

    def __getitem__(self, name: str) -> list[Row]:
        return self.world.rows_of("group_name", self.title, queries.GROUP[name])

    @property
    def title(self) -> str:
        return self.summary["group_name"]

    @property
    def other_names(self) -> list[str]:
        is_built_in = self.summary["group_kind"] != "own"
        short_names = {row["short_name"] for row in self["members"]} - {None}
        return [*short_names, *USUAL_NAMES.get(self.title, []) * is_built_in]

    @property
    def is_adjusted(self) -> bool:
        return any(member.is_adjusted for member in self.members)

    @property
    def members(self) -> list[Economy]:
        codes = {row["country_code"] for row in self["members"]}
        return [economy for code, economy in self.world.economies.items() if code in codes]


def in_year(path: list[Row], year: int) -> Row:
    """The row of that year, or an empty one."""
    return next((row for row in path if row["year"] == year), {})
