"""Every address in these tests is on a server that they start on 127.0.0.1."""

import pytest

from growthcast.commands.fetch import connection, publishers

from support.server import Publishers


@pytest.fixture(scope="session")
def stand_ins(tmp_path_factory):
    servers = Publishers()
    table = tmp_path_factory.mktemp("publishers") / "publishers.csv"
    table.write_text(servers.local(publishers.PUBLISHERS.read_text()))
    yield servers, table
    servers.close()


@pytest.fixture(autouse=True)
def server(stand_ins, tmp_path, monkeypatch, run_folder):
    servers, table = stand_ins
    servers.reset()
    monkeypatch.setattr(publishers, "PUBLISHERS", table)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("COLUMNS", "200")
    (tmp_path / ".growthcast_cache").symlink_to(run_folder / "cache")
    return servers


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The pauses that fetch would have made."""
    made = []
    monkeypatch.setattr(connection, "sleep", made.append)
    return made


@pytest.fixture
def impatient(monkeypatch):
    """Soon gives up on a silent server."""
    monkeypatch.setattr(connection, "SILENCE_S", 0.6)
