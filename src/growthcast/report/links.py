"""The file that holds each economy's and each group's page."""

import re
import unicodedata
from collections.abc import Iterable

from growthcast.report.facts import Economy, Place, World
from growthcast.report.page import Link
from growthcast.report.wording import five_years_after

LONGEST_NAME = 60


def file_names(names: Iterable[str], prefix: str = "") -> dict[str, str]:
    """Users name their own groups and provinces, so only letters and digits reach a file's name.

    No two differ by case alone, which some file systems ignore.
    """
    taken, files = {"index", "compare", "papers"}, {}
    for name in names:
        letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
        stem = plain = prefix + "-".join(re.findall("[A-Za-z0-9]+", letters))[:LONGEST_NAME]
        count = 1
        while not stem or stem.lower() in taken:
            count += 1
            stem = f"{plain}-{count}"
        taken.add(stem.lower())
        files[name] = f"{stem}.html"
    return files


class Links:
    """Of the economies, only those in `codes` have a page."""

    def __init__(self, world: World, codes: list[str]) -> None:
        self._all_economies = file_names(world.names)
        self.economies = {code: self._all_economies[code] for code in codes}
        self.groups = file_names(world.groups, "group-")

    def href(self, place: Place) -> str | None:
        if isinstance(place, Economy):
            return self.economies.get(place.code)
        return self.groups[place.title]

    def key(self, place: Place) -> str:
        """How the comparison's address names it."""
        if isinstance(place, Economy):
            return self._all_economies[place.code].removesuffix(".html")
        return self.groups[place.title].removesuffix(".html")

    def to(self, place: Place, *, with_years: bool = False) -> Link | str:
        """`with_years` adds those of its forecast, for a list whose other forecasts differ."""
        href, text = self.href(place), place.title
        if with_years:
            text += f", {five_years_after(place.summary['origin_year'])}"
        text += ", adjusted" * place.is_adjusted
        return Link(text, href) if href else text
