import csv
import os
import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest

from support.commands import GROWTHCAST, invoke, run
from support.warehouse import Warehouse

SCENARIOS = ["=1+1", "<script>alert(1)</script>", "@SUM(A1)", "https://example.org", "007"]


@pytest.fixture(scope="module")
def raced(bundled, new_folder):
    """Two builds started at once in a folder with new scenarios; the one that won comes first."""
    folder = new_folder()
    shutil.copy(bundled.path, folder / "growthcast.duckdb")
    (folder / "data").mkdir()
    lines = [f"{name},VNM,investment_change_pp,2020,2030,2" for name in SCENARIOS]
    header = "scenario,country,lever,from_year,to_year,value"
    (folder / "data" / "scenarios.csv").write_text("\n".join([header, *lines]))
    command = [*GROWTHCAST, "build"]
    environment = {name: text for name, text in os.environ.items() if "GROWTHCAST" not in name}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    builds = [subprocess.Popen(command, cwd=folder, env=environment, **pipes) for _ in range(2)]
    outputs = [build.communicate()[0] for build in builds]
    path = folder / "growthcast.duckdb"
    both = [Warehouse(path, b.returncode == 0, out) for b, out in zip(builds, outputs, strict=True)]
    return sorted(both, key=lambda build: not build.ok)


def test_of_two_builds_at_once_one_finishes_and_one_says_what_holds_the_lock(raced):
    winner, loser = raced
    assert winner.ok, winner.output
    assert not loser.ok
    assert "is locked by" in loser.output
    assert "PID" in loser.output
    assert len(loser.output.strip().splitlines()) == 1


def test_a_build_ends_with_what_was_built_and_from_which_data(raced):
    winner = raced[0]
    assert winner.output.strip().startswith("Built ")
    assert winner.sql("from rpt_build")["summary"].item() in winner.output
    assert {"target", "logs"} <= {path.name for path in winner.path.parent.iterdir()}


def test_scenario_names_stay_text_in_the_workbook(raced, use):
    use(raced[0])
    assert invoke("export", "VNM", "--all-tables").exit_code == 0
    book = openpyxl.load_workbook("export/growthcast_VNM.xlsx")
    for sheet in ("VNM", "fct_projections"):
        cells = [cell for row in book[sheet].iter_rows() for cell in row]
        assert set(SCENARIOS) <= {cell.value for cell in cells if cell.data_type == "s"}
        assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)
    assert {cell.data_type for cell in book["VNM outlook"]["A"] if cell.value} == {"s"}


def test_scenario_names_stay_text_in_csv(raced, use):
    use(raced[0])
    assert invoke("export", "VNM", "--format", "csv").exit_code == 0
    with Path("export/fct_projections.csv").open() as file:
        names = {row["scenario"] for row in csv.DictReader(file)}
    assert {"'=1+1", "'@SUM(A1)", "<script>alert(1)</script>", "baseline"} <= names


def test_a_bad_setting_is_one_line():
    Path("data").mkdir()
    result = run("build", "--vars", "{sps_radius: 0}")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: The setting sps_radius is 0, but must be")
    assert len(result.stderr.splitlines()) == 1
