"""The economies and groups that an export is about, and their rows of each table."""

import re
from dataclasses import dataclass

from growthcast.commands.marts import Mart
from growthcast.report.facts import Economy, Group, Place
from growthcast.warehouse import literal

MOST_NAMED = 5
LONGEST_NAME = 30


@dataclass(frozen=True)
class Selection:
    """With no places, it is the whole world."""

    places: list[Place]

    @property
    def economies(self) -> list[Economy]:
        return [place for place in self.places if isinstance(place, Economy)]

    @property
    def groups(self) -> list[Group]:
        return [place for place in self.places if isinstance(place, Group)]

    @property
    def country_codes(self) -> list[str]:
        """Those of the named economies, and of the named groups' members."""
        members = [member for group in self.groups for member in group.members]
        return list(dict.fromkeys(economy.code for economy in [*self.economies, *members]))

    @property
    def book_name(self) -> str:
        names = [
            place.code if isinstance(place, Economy) else _as_file_name(place.title)
            for place in self.places
        ]
        more = [f"and_{len(names) - MOST_NAMED}_more"] * (len(names) > MOST_NAMED)
        return "_".join(["growthcast", *names[:MOST_NAMED], *more]) + ".xlsx"

    def query(self, mart: Mart) -> str:
        """A table is exported whole if it has no rows by economy or by a named group."""
        codes, tests = self.country_codes, []
        if self.groups and mart.has("group_name"):
            tests.append(f"group_name in ({', '.join(literal(g.title) for g in self.groups)})")
            codes = [economy.code for economy in self.economies]
        if codes and mart.has("country_code"):
            tests.append(f"country_code in ({', '.join(map(literal, codes))})")
        return f"select * from {mart.relation} where ({' or '.join(tests) or 'true'})"


def _as_file_name(title: str) -> str:
    return re.sub(r"[^\w-]+", "_", title)[:LONGEST_NAME].strip("_") or "group"
