"""A killed build or a full disk harms nothing, is noticed, and is mended by the next build."""

import os
import random
import shutil
import subprocess

import pytest

from support.commands import contents_of, invoke, run
from support.warehouse import assert_same_rows, dbt_command, run_dbt

KILLS = 2


def assert_same_marts(first, second):
    marts = first.sql("select table_name from duckdb_tables() where schema_name = 'main'")
    assert len(marts) > 50
    for mart in marts["table_name"]:
        assert_same_rows(first, second, f"from {mart}")


@pytest.fixture
def folder(small, tmp_path):
    """A built warehouse with a published copy, and a cache of its own that starts empty."""
    shutil.copy(small.path, tmp_path / "growthcast.duckdb")
    assert invoke("publish", "--out", tmp_path / "bi" / "copy.duckdb").exit_code == 0
    return tmp_path


def kill_build_after(lines, folder, data):
    command = dbt_command(folder, data=data)
    with subprocess.Popen(**command, stdout=subprocess.PIPE) as build:
        started = (line for line in build.stdout if "START" in line and " model " in line)
        for _ in range(lines):
            next(started)
        build.kill()


def assert_refused_as_half_built(folder):
    for command in (["show", "VNM"], ["publish", "--out", folder / "bi" / "copy.duckdb"]):
        refused = invoke(*command)
        assert refused.exit_code == 1
        assert "half built" in refused.output


def test_killed_builds_are_noticed_and_one_thread_then_gives_the_tables_of_four(
    small, small_data, folder, monkeypatch
):
    kept = contents_of(small_data), contents_of(folder / "bi")
    for lines in random.Random(7).sample(range(1, 120), KILLS):
        kill_build_after(lines, folder, small_data)
        assert_refused_as_half_built(folder)
    assert (contents_of(small_data), contents_of(folder / "bi")) == kept

    monkeypatch.setenv("NUMBA_NUM_THREADS", "1")
    mended = run_dbt(folder, data=small_data, command="run --threads 1")
    assert invoke("show", "VNM").exit_code == 0
    assert_same_marts(small, mended)


def test_a_full_disk_stops_a_build_cleanly_and_the_next_one_recovers(small_data, new_folder):
    folder = new_folder()
    environment = os.environ | {"GROWTHCAST_DATA": str(small_data)}
    environment["GROWTHCAST_DB"] = str(folder / "growthcast.duckdb")
    kept = contents_of(small_data)

    def build(**limit):
        options = ["--exclude-resource-type", "test", "--exclude-resource-type", "unit_test"]
        return run("build", *options, cwd=folder, env=environment, **limit)

    failed = build(largest_file_bytes=8_000_000)
    assert failed.returncode == 1
    assert "File too large" in failed.stderr
    assert "Traceback" not in failed.stderr
    assert "half built" in run("show", "VNM", env=environment).stderr

    assert build().returncode == 0
    assert run("show", "VNM", env=environment).returncode == 0
    assert contents_of(small_data) == kept
