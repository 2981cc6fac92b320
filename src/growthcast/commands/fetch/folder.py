"""One source's folder: a download replaces a file only if it is whole, valid and no older."""

import filecmp
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

import httpx
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TransferSpeedColumn

from growthcast.build.catalog import check_file, newest_release
from growthcast.commands.fetch.connection import Connection, NotAsked
from growthcast.commands.fetch.publishers import Source
from growthcast.commands.terminal import complain, console, say
from growthcast.errors import InputError
from growthcast.files import written_whole

Result = TypeVar("Result")

# The headers in which a reply names a file's version, and those that ask for any other version.
VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
# Hidden, so that a build passes it by.
RECEIPTS = ".fetched"


@dataclass(frozen=True)
class Download:
    name: str
    url: str
    # What a listing says of the content, such as its date. If that is unchanged, so is the file.
    version: str | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    # False if the content may change under the same date, so that only a new download tells.
    trusts_dates: bool = True
    # Rewrites the downloaded file in a layout that a reader knows.
    convert: Callable[[Path], None] | None = None


class SourceFolder:
    def __init__(self, source: Source, connection: Connection) -> None:
        self._source, self._connection = source, connection
        self._last_cause = ""

    def look_up(
        self, url: str, parse: Callable[[str], Result], headers: Mapping[str, str] | None = None
    ) -> Result | None:
        """What `parse` finds in a publisher's listing, or None if the listing fails in any way."""
        try:
            content = self._connection.get(url, httpx.Response.read, headers)
            return parse(content.decode("utf-8-sig", "replace"))
        except Exception as error:
            say(f"  Could not list the releases at {url}: {cause_of(error)}", "yellow")
            return None

    def save_first(self, *downloads: Download) -> bool:
        """Try each route in turn, and tell whether one of them gave its file."""
        distinct: dict[str, Download] = {}
        for download in downloads:
            distinct.setdefault(download.url, download)
        return any(map(self._try_to_save, distinct.values()))

    def save_each(self, downloads: list[Download]) -> bool:
        """Try every file, and tell whether all of them arrived."""
        saved = [
            self._try_to_save(download, f" ({number} of {len(downloads)})" * (len(downloads) > 1))
            for number, download in enumerate(downloads, start=1)
        ]
        return all(saved)

    def _try_to_save(self, download: Download, progress: str = "") -> bool:
        target = self._source.folder / download.name
        try:
            is_new = self._save(download, target)
        except Exception as error:  # a reader may trip over a layout that it has never seen
            cause = cause_of(error)
            if not (isinstance(error, NotAsked) and cause == self._last_cause):
                complain(f"  {download.name} was not saved: {cause}\n    Address: {download.url}")
            self._last_cause = cause
            return False
        self._last_cause = ""
        say(f"  {'saved' if is_new else 'up to date'}{progress}: {target}")
        return True

    def _save(self, download: Download, target: Path) -> bool:
        """Whether a new file was saved; False if the one at hand is the publisher's current one."""
        receipt = _receipt(target, download.url) if download.trusts_dates else {}
        if download.version and receipt.get("version") == download.version:
            return False
        conditions = {ask: receipt[mark] for mark, ask in VALIDATORS.items() if receipt.get(mark)}
        receive = partial(self._receive, download, target, receipt)
        headers = {**download.headers, **conditions}
        return self._connection.get(download.url, receive, headers)

    def _receive(
        self, download: Download, target: Path, receipt: dict, response: httpx.Response
    ) -> bool:
        marks = {mark: response.headers.get(mark) for mark in VALIDATORS}
        # Some servers ignore the conditions, but still say which version they are sending.
        is_known = any(marks.values()) and marks.items() <= receipt.items()
        if is_known or (receipt and response.status_code == httpx.codes.NOT_MODIFIED):
            return False
        with written_whole(target) as draft:
            _write(response, draft)
            if download.convert:
                download.convert(draft)
            is_new = not (target.exists() and filecmp.cmp(draft, target, shallow=False))
            self._accept(draft, target)
        _keep_receipt(target, {"url": download.url, "version": download.version, **marks})
        return is_new

    def _accept(self, draft: Path, target: Path) -> None:
        with console.status(f"Checking {draft.name}"):
            found = check_file(draft)
        if found != self._source.name:
            raise InputError(f"the address gave a file of {found}, not of {self._source.name}.")
        offered, held = release_of(draft), release_of(target)
        if offered and held and offered < held:
            raise InputError(f"its release is {offered}, and the file at hand is newer ({held}).")


def release_of(path: Path) -> str | None:
    """None for a file that is absent, unreadable or undated."""
    with suppress(Exception):
        return release if (release := newest_release(path)) != "undated" else None
    return None


def cause_of(error: Exception) -> str:
    if isinstance(error, httpx.HTTPError):
        return f"the connection failed ({error or type(error).__name__})."
    if isinstance(error, InputError | OSError):
        return str(error)
    return f"the reply is not in the layout that we know ({type(error).__name__}: {error})."


def _write(response: httpx.Response, draft: Path) -> None:
    size = int(response.headers.get("Content-Length", 0)) or None
    columns = TextColumn(f"  {draft.name}"), BarColumn(), DownloadColumn(), TransferSpeedColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with bar, draft.open("wb") as file:
        task = bar.add_task("", total=size)
        for chunk in response.iter_bytes():
            file.write(chunk)
            bar.update(task, completed=response.num_bytes_downloaded)


def _receipt(target: Path, url: str) -> dict:
    """What the server said of the file at hand, unless the file or its address has changed."""
    with suppress(OSError, ValueError, KeyError):
        receipt = json.loads(_receipt_path(target).read_text(encoding="utf-8"))
        if (receipt["url"], receipt["state"]) == (url, _state(target)):
            return receipt
    return {}


def _keep_receipt(target: Path, receipt: dict) -> None:
    with written_whole(_receipt_path(target)) as draft:
        draft.write_text(json.dumps(receipt | {"state": _state(target)}), encoding="utf-8")


def _receipt_path(target: Path) -> Path:
    return target.parent / RECEIPTS / f"{target.name}.json"


def _state(path: Path) -> list[int]:
    return [path.stat().st_size, path.stat().st_mtime_ns]
