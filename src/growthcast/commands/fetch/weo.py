"""The WEO: its editions' workbooks or else the IMF's API, and the workbook of past forecasts."""

import csv
from datetime import date
from functools import partial

from growthcast.commands.fetch.folder import Download, SourceFolder
from growthcast.commands.fetch.listings import linked_files
from growthcast.commands.fetch.publishers import Source
from growthcast.sources.publishers.weo import SUBJECTS_IN_USE
from growthcast.sources.publishers.weo_editions import SPRING, edition_named, edition_published

WORKBOOKS = r"WEO(?:(?:Apr|Oct)\d{4}all|historical)\.xlsx?"
PAST_FORECASTS = "past forecasts"
CSV = {"Accept": "application/vnd.sdmx.data+csv;version=2.0.0"}


def fetch_weo(source: Source, folder: SourceFolder) -> bool:
    """Whether the newest edition and the past forecasts arrived. Other editions only add detail."""
    listed = folder.look_up(source.listing_url, partial(linked_files, WORKBOOKS, source.page_url))
    known = [Download(name, url) for name, url in source.known_urls.items()]
    routes: dict[str, list[Download]] = {}
    for download in [*(listed or []), *known]:
        routes.setdefault(edition_named(download.name) or PAST_FORECASTS, []).append(download)
    past_forecasts = routes.pop(PAST_FORECASTS)
    newest = max(routes)
    saved = [newest] if folder.save_first(*routes.pop(newest)) else []
    is_listed = any(edition_named(download.name) == newest for download in listed or [])
    if not (saved and is_listed):
        saved += _fetch_current_from_api(source, folder, max(saved, default=""))
    has_past_forecasts = folder.save_first(*past_forecasts)
    # The backtest scores spring editions, so this year's is wanted even if no list names it.
    spring = f"{max([newest, *saved])[:4]}-{SPRING}"
    for edition in sorted({*routes, spring} - set(saved), reverse=True):
        folder.save_first(*routes.get(edition, []), *_from_archive(source, edition))
    return max(saved, default="") >= newest and has_past_forecasts


def _fetch_current_from_api(source: Source, folder: SourceFolder, at_hand: str) -> list[str]:
    """The edition that was saved, if any. The API's figures don't name it, so we ask first."""
    dates = folder.look_up(source.second_route_urls[0], _dates, CSV)
    if not dates:
        return []
    published, updated = dates
    edition = edition_published(published.year, published.month)
    download = _from_api(source, edition, "WEO", f"{published} {updated}")
    return [edition] if edition > at_hand and folder.save_first(download) else []


def _from_archive(source: Source, edition: str) -> list[Download]:
    """The API keeps the editions since October 2025, each under a name of its own."""
    data_set = f"WEO_{edition[:4]}_{_month(edition).upper()}_VINTAGE"
    return [_from_api(source, edition, data_set, edition)] if edition >= "2025-10" else []


def _from_api(source: Source, edition: str, data_set: str, version: str) -> Download:
    url = source.second_route_urls[1].format(data_set=data_set, subjects="+".join(SUBJECTS_IN_USE))
    name = f"WEO{_month(edition)}{edition[:4]}api.csv"
    return Download(name, url, version, CSV)


def _dates(reply: str) -> tuple[date, str]:
    """When the current edition was published, and when it was last corrected."""
    row = next(csv.DictReader(reply.splitlines()))
    return date.fromisoformat(row["PUBLICATION_DATE"][:10]), row.get("UPDATE_DATE", "")


def _month(edition: str) -> str:
    return "Apr" if edition.endswith(SPRING) else "Oct"
