import pytest


@pytest.fixture
def on_full(full, own_folders, monkeypatch):
    monkeypatch.setenv("GROWTHCAST_DB", str(full.path))
    return full


@pytest.fixture
def on_bundled(bundled, own_folders, monkeypatch):
    monkeypatch.setenv("GROWTHCAST_DB", str(bundled.path))
    return bundled
