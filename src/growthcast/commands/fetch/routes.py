"""Where each source's files come from: its listing, else known addresses, else a second route."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from growthcast.commands.fetch.folder import Download, SourceFolder
from growthcast.commands.fetch.listings import dataverse_files, linked_files, recency
from growthcast.commands.fetch.publishers import Source
from growthcast.commands.fetch.weo import fetch_weo
from growthcast.sources.publishers.wdi import SERIES_IN_USE

DOI = r"10\.34894/[A-Z0-9]{6}"
# The Penn World Table's page also cites other data sets.
MOST_DOIS = 4


def fetch_source(source: Source, folder: SourceFolder) -> bool:
    """Whether all that the outlook takes from this source has arrived."""
    return ROUTES.get(source.name, _fetch_known)(source, folder)


def _known(source: Source) -> list[Download]:
    return [Download(name, url) for name, url in source.known_urls.items()]


def _fetch_known(source: Source, folder: SourceFolder) -> bool:
    return folder.save_each(_known(source))


def _fetch_linked(name_pattern: str, source: Source, folder: SourceFolder) -> bool:
    find = partial(linked_files, name_pattern, source.page_url)
    listed = sorted(folder.look_up(source.listing_url, find) or [], key=recency, reverse=True)
    return folder.save_first(*sorted([*listed[:1], *_known(source)], key=recency, reverse=True))


def _fetch_atlas(source: Source, folder: SourceFolder) -> bool:
    [known] = _known(source)
    find = partial(dataverse_files, re.escape(known.name), source.listing_url)
    return folder.save_first(*folder.look_up(source.listing_url, find) or [], known)


def _fetch_pwt(source: Source, folder: SourceFolder) -> bool:
    """Each release has a DOI of its own, which the publisher's page gives."""
    cited = folder.look_up(source.page_url, partial(re.findall, DOI)) or []
    listed: list[Download] = []
    for doi in dict.fromkeys([*cited[:MOST_DOIS], *re.findall(DOI, source.listing_url)]):
        url = re.sub(DOI, doi, source.listing_url)
        listed += folder.look_up(url, partial(dataverse_files, r"pwt\d{3,4}\.dta", url)) or []
    known, for_the_papers = _known(source)
    # By name, pwt120 follows pwt1101 and pwt110.
    recent = [file for file in listed if file.name >= known.name]
    newest = sorted(recent, key=lambda file: file.name)[-1:]
    has_arrived = folder.save_first(*newest, known)
    # If the papers' older release were the only one fetched, it would displace the bundled one.
    if has_arrived:
        folder.save_first(for_the_papers)
    return has_arrived


def _fetch_wdi(source: Source, folder: SourceFolder) -> bool:
    """The Bank may add a year without changing its date, so each small file is taken every time."""
    [(name, url)] = source.known_urls.items()
    downloads = [
        Download(name.format(code=code), url.format(code=code), trusts_dates=False)
        for code in SERIES_IN_USE
    ]
    return folder.save_each(downloads)


def _fetch_bis(source: Source, folder: SourceFolder) -> bool:
    return _fetch_known(source, folder) or folder.save_first(
        Download("broad.xlsx", source.second_route_urls[0])
    )


def _fetch_fred(source: Source, folder: SourceFolder) -> bool:
    [known] = _known(source)
    second = Download(known.name, source.second_route_urls[0], convert=_dbnomics_to_fred)
    return folder.save_first(known, second)


def _dbnomics_to_fred(path: Path) -> None:
    [series] = json.loads(path.read_bytes())["series"]["docs"]
    months = zip(series["period"], series["value"], strict=True)
    rows = [f"{month}-01,{rate}\n" for month, rate in months if rate is not None]
    path.write_text("".join(["observation_date,FEDFUNDS\n", *rows]), encoding="utf-8")


ROUTES: dict[str, Callable[[Source, SourceFolder], bool]] = {
    "pwt": _fetch_pwt,
    "weo": fetch_weo,
    "wdi": _fetch_wdi,
    "wpp": partial(_fetch_linked, r"WPP\d{4}_PopulationByAge5GroupSex_Medium\.csv\.gz"),
    "wgi": partial(_fetch_linked, r"wgidataset[\w-]*\d{4}\.xlsx"),
    "wui": partial(_fetch_linked, r"WUI_Data\.xlsx"),
    "bis": _fetch_bis,
    "fred": _fetch_fred,
    "baci": partial(_fetch_linked, r"BACI_HS92_V\d{6}[a-z]?\.zip"),
    "atlas": _fetch_atlas,
}
