"""How one file arrives, whatever its server does."""

import gzip
import random
import subprocess
import sys
import time

import pytest

from growthcast.build import catalog
from growthcast.commands.fetch import connection, folder, publishers
from growthcast.paths import data_dir

from support.commands import invoke, run
from support.server import SILENCE, Answer

FRED = "fredgraph"


def rates(base, last_year=2024):
    """A made-up file in FRED's layout."""
    months = [(year, month) for year in range(1955, last_year + 1) for month in range(1, 13)]
    lines = [f"{year}-{month:02}-01,{base + (year + month) % 7}.25" for year, month in months]
    return "\n".join(["observation_date,FEDFUNDS", *lines, ""]).encode()


OLD, NEW = rates(1), rates(2)


def files_that_a_build_sees():
    entries = [entry for entry in catalog.entries() if data_dir() in entry.path.parents]
    return {entry.path: entry.path.read_bytes() for entry in entries}


@pytest.fixture
def saved():
    """The file that an earlier fetch left."""
    path = data_dir() / "fred" / "FEDFUNDS.csv"
    path.parent.mkdir(parents=True)
    path.write_bytes(OLD)
    return path


@pytest.fixture
def program(server):
    """The command line in a process of its own, with the local addresses."""
    script = (
        "import pathlib; from growthcast import cli; from growthcast.commands.fetch import "
        f"publishers as p; p.PUBLISHERS = pathlib.Path({str(publishers.PUBLISHERS)!r}); cli.app()"
    )
    return [sys.executable, "-c", script]


def test_a_redirected_download_replaces_the_old_file(server, saved):
    server.answers = {FRED: Answer(status=303, headers={"Location": "/moved"}), "/moved": NEW}
    assert invoke("fetch", "FRED").exit_code == 0
    assert files_that_a_build_sees() == {saved: NEW}


def test_busy_servers_and_dropped_transfers_are_tried_again(server, saved):
    troubles = [Answer(status=429), Answer(status=524), Answer(NEW, sent_bytes=99)]
    server.answers[FRED] = [*troubles, Answer(NEW)]
    assert invoke("fetch", "fred").exit_code == 0
    assert saved.read_bytes() == NEW


def test_the_wait_that_a_publisher_asks_for_is_kept_up_to_a_limit(server, pauses):
    server.answers[FRED] = [Answer(status=429, headers={"Retry-After": s}) for s in ("7", "9000")]
    assert invoke("fetch", "fred").exit_code == 1
    assert pauses == [7, connection.PAUSES_S - 7]


@pytest.mark.parametrize(
    ("answer", "cause", "requests"),
    [
        (Answer(status=403), "403 Forbidden", 1),
        (Answer('{"status": "ERROR", "message": "Sign the [b]ook"}', 400), '"Sign the [b]ook"', 1),
        (Answer("No such\x1b key", 400), '400 Bad Request: "No such key"', 1),
        (Answer("<html><body>Gone</body></html>", 410), "410 Gone.", 1),
        (Answer(status=503), "503 Service Unavailable", 4),
        (Answer(NEW, sent_bytes=5000), "connection failed", 4),
        (Answer(NEW, sent_bytes=5000, is_left_hanging=True), "was silent", 1),
        (Answer(NEW, headers={"Content-Encoding": "gzip"}), "connection failed", 1),
        (Answer(b"<!DOCTYPE html><html><body>Access denied</body></html>"), "web page", 1),
        (Answer(b""), "empty", 1),
        (Answer(NEW + b"2024-12-01,9.75\n"), "2024", 1),
        (Answer(rates(2, last_year=2020)), "the file at hand is newer (2024-12)", 1),
    ],
)
def test_a_bad_answer_never_replaces_data(server, saved, impatient, answer, cause, requests):
    server.answers[FRED] = answer
    result = invoke("fetch", "fred")
    assert result.exit_code == 1
    assert cause in result.stderr
    assert server.asked(FRED) == requests
    assert files_that_a_build_sees() == {saved: OLD}


def test_a_crash_in_one_sources_reader_does_not_stop_the_next(server, saved, monkeypatch):
    check = catalog.check_file
    monkeypatch.setattr(folder, "check_file", lambda f: check(f) if "FED" in f.name else {}["a"])
    server.answers = {"wgidataset": "any file", FRED: NEW}
    result = invoke("fetch", "wgi", "fred")
    assert result.exit_code == 1
    assert "KeyError" in result.stderr
    assert "worldwide-governance-indicators and save into" in result.stderr
    assert files_that_a_build_sees() == {saved: NEW}


def waits_of(source, error, limit, monkeypatch):
    """The seconds that fetch would wait, if every request ended in this error."""
    waits = []

    def time_out(client, request, **options):
        waits.append(request.extensions["timeout"][limit])
        raise error("timed out")

    monkeypatch.setattr(connection.httpx.Client, "send", time_out)
    assert invoke("fetch", source).exit_code == 1
    return waits


@pytest.mark.parametrize("source", ["pwt", "weo", "wdi", "ilo", "fred"])
def test_with_no_network_a_source_costs_30_seconds_at_most(monkeypatch, source):
    assert sum(waits_of(source, connection.httpx.ConnectTimeout, "connect", monkeypatch)) <= 30


def test_a_server_that_stays_silent_is_awaited_twice_whatever_its_files(monkeypatch):
    first, second = waits_of("wdi", connection.httpx.ReadTimeout, "read", monkeypatch)
    assert first == second > 90


def test_a_silent_server_is_left_for_the_second_route(server, impatient):
    reply = '{"series": {"docs": [{"period": ["2026-10", "2026-11"], "value": [3.63, "NA"]}]}}'
    server.answers = {FRED: SILENCE, "RIFSPFF_N.M": reply}
    assert invoke("fetch", "fred").exit_code == 0
    figures = catalog.read_source("fred").select(["year", "period", "value"])
    assert figures.to_pylist() == [{"year": 2026, "period": 10, "value": 3.63}]


def test_another_sources_file_is_refused(server):
    server.answers["BACI_HS92"] = NEW
    assert "a file of fred, not of baci" in invoke("fetch", "baci").stderr
    assert not files_that_a_build_sees()


def test_an_unknown_source_is_refused_before_any_download(server):
    assert "The sources are: pwt, weo, wdi" in invoke("fetch", "fred", "fed").stderr
    assert not server.requests


@pytest.mark.parametrize("mark", ["ETag", "Last-Modified"])
def test_a_compressed_file_is_downloaded_again_only_when_either_side_has_changed(
    server, saved, mark
):
    def reply(content, day, **options):
        headers = {mark: f"{day} Mar 2026 10:00:00 GMT", "Content-Encoding": "gzip"}
        return Answer(gzip.compress(content), headers=headers, **options)

    server.answers[FRED] = reply(NEW, 2)
    assert "saved" in invoke("fetch", "fred").stdout
    # A fetch that read this reply's body would fail.
    server.answers[FRED] = reply(NEW, 2, sent_bytes=0)
    assert "up to date" in invoke("fetch", "fred").stdout
    assert server.statuses[-1] == (304 if mark == "ETag" else 200)
    server.answers[FRED] = reply(NEW, 2)
    saved.write_bytes(OLD)
    invoke("fetch", "fred")
    assert saved.read_bytes() == NEW
    server.answers[FRED] = reply(OLD, 3)
    invoke("fetch", "fred")
    assert saved.read_bytes() == OLD


def test_a_killed_fetch_leaves_a_whole_file_and_nothing_that_a_build_reads(server, saved, program):
    chance = random.Random(9)
    cuts = [chance.randrange(len(NEW)) for _ in range(3)]
    for sent_bytes in [*cuts, None, None]:
        server.answers[FRED] = Answer(NEW, sent_bytes=sent_bytes, is_left_hanging=True)
        server.has_sent.clear()
        with subprocess.Popen([*program, "fetch", "fred"], stdout=subprocess.DEVNULL) as process:
            assert server.has_sent.wait(60)
            time.sleep(chance.uniform(0.05, 0.2 if sent_bytes else 1.5))
            process.kill()
        assert saved.read_bytes() in ([OLD] if sent_bytes else [OLD, NEW])
    assert invoke("fetch", "fred").exit_code == 0
    assert files_that_a_build_sees() == {saved: NEW}


def test_a_full_disk_is_one_message_and_harms_nothing(server, saved, program):
    server.answers[FRED] = NEW
    result = run("fetch", "fred", program=program, largest_file_bytes=len(NEW) // 2)
    assert result.returncode == 1
    assert "File too large" in result.stderr
    assert "Traceback" not in result.stderr
    assert files_that_a_build_sees() == {saved: OLD}
