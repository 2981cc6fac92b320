"""The sources and their addresses, from the seed that dim_sources also shows."""

import csv
from dataclasses import dataclass
from pathlib import Path

from growthcast.errors import InputError
from growthcast.paths import data_dir, project_dir

PUBLISHERS = project_dir() / "seeds" / "sources" / "publishers.csv"


@dataclass(frozen=True)
class Source:
    name: str
    title: str
    licence: str
    terms_url: str
    cost_of_absence: str
    page_url: str
    is_large: bool
    # Where the publisher names its newest release.
    listing_url: str
    known_urls: dict[str, str]
    second_route_urls: list[str]

    @property
    def folder(self) -> Path:
        return data_dir() / self.name


def known_sources() -> dict[str, Source]:
    with PUBLISHERS.open(encoding="utf-8", newline="") as file:
        return {row["source"]: _source(row) for row in csv.DictReader(file)}


def chosen_sources(names: list[str]) -> list[Source]:
    sources = known_sources()
    wanted = list(dict.fromkeys(name.lower() for name in names))
    for name in wanted:
        if name not in sources:
            raise InputError(f"There is no source {name!r}. The sources are: {', '.join(sources)}.")
    return [sources[name] for name in wanted] or [s for s in sources.values() if not s.is_large]


def _source(row: dict[str, str]) -> Source:
    return Source(
        name=row["source"],
        title=row["title"],
        licence=row["licence"],
        terms_url=row["terms_url"] or row["page_url"],
        cost_of_absence=row["cost_of_absence"],
        page_url=row["page_url"],
        is_large=row["is_large"] == "true",
        listing_url=row["listing_url"] or row["page_url"],
        known_urls=dict(zip(row["file_names"].split(), row["download_urls"].split(), strict=True)),
        second_route_urls=row["second_route_urls"].split(),
    )
