import pytest

from growthcast.paths import database_path

from support.commands import make_small_warehouse


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def small(own_folders):
    return make_small_warehouse(database_path())


@pytest.fixture
def use(own_folders, monkeypatch):
    """Points the commands at a session warehouse."""

    def point_at(warehouse):
        monkeypatch.setenv("GROWTHCAST_DB", str(warehouse.path))
        return warehouse

    return point_at
