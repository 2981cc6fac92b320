"""An export never overwrites someone's work, and freely replaces a file that nobody has touched."""

import subprocess
import sys
import tarfile
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow.parquet
import pytest

from growthcast.commands import export
from growthcast.commands.export_record import RECORD

from support.commands import contents_of, invoke, make_small_warehouse

READ = {"csv": pd.read_csv, "parquet": pd.read_parquet, "dta": pd.read_stata}


def edit(path):
    """Changes one value, with the tool that a user would take."""
    if path.suffix == ".xlsx":
        book = openpyxl.load_workbook(path)
        book.active["A1"] = "mine"
        book.save(path)
    elif path.suffix == ".parquet":
        pyarrow.parquet.write_table(pyarrow.parquet.read_table(path).slice(1), path)
    elif path.suffix == ".dta":
        pd.read_stata(path)[1:].to_stata(path, version=118)
    else:
        path.write_text(path.read_text().replace("VNM", "KHM", 1))


def assert_refused(path, *arguments):
    before = contents_of(path.parent)
    result = invoke("export", *arguments)
    assert result.exit_code == 1
    assert path.name in result.stderr and "--replace" in result.stderr
    assert contents_of(path.parent) == before


@pytest.mark.parametrize("file_format", READ)
def test_a_table_is_replaced_freely_until_it_is_edited(small, file_format):
    path, arguments = Path(f"export/fct_noise.{file_format}"), ["--format", file_format]
    for version in (1, 2):
        make_small_warehouse(small, version=version)
        assert invoke("export", *arguments).exit_code == 0
        assert set(READ[file_format](path)["version"]) == {version}
    edit(path)
    make_small_warehouse(small, version=3)
    assert_refused(path, *arguments)
    assert invoke("export", *arguments, "--replace").exit_code == 0
    assert set(READ[file_format](path)["version"]) == {3}
    assert invoke("export", *arguments).exit_code == 0


def test_a_workbook_is_replaced_freely_until_it_is_edited(bundled, use):
    use(bundled)
    path = Path("export/growthcast_VNM.xlsx")
    assert [invoke("export", name).exit_code for name in ("VNM", "KHM", "VNM")] == [0, 0, 0]
    edit(path)
    assert_refused(path, "VNM")
    assert invoke("export", "KHM").exit_code == 0
    Path("export", RECORD).unlink()
    assert_refused(path, "VNM")
    assert invoke("export", "VNM", "--replace").exit_code == 0
    assert openpyxl.load_workbook(path).active["A1"].value != "mine"


@pytest.mark.parametrize("name", ["growthcast.xlsx", *(f"fct_noise.{kind}" for kind in READ)])
def test_a_file_that_no_export_wrote_is_kept(small, name):
    path = Path("export", name)
    path.parent.mkdir()
    path.write_text("my notes")
    assert_refused(path, "--format", path.suffix[1:])


def test_an_edit_made_during_an_export_is_kept(small, monkeypatch):
    invoke("export", "--format", "csv")
    path, write = Path("export/dim_countries.csv"), export._write_dictionary
    monkeypatch.setattr(
        export, "_write_dictionary", lambda *a: (write(*a), path.write_text("mine"))
    )
    assert invoke("export", "--format", "csv").exit_code == 1
    assert path.read_text() == "mine"


# Writes a small export in each format, with the code of the folder that it runs in.
LAST_RELEASE = """
import io, sys, duckdb
from pathlib import Path
from growthcast.commands.export import export_marts
from growthcast.commands.workbook.book import Book

for file_format in ("parquet", "dta"):
    export_marts(duckdb.connect(sys.argv[1]), [], file_format, Path(sys.argv[2]))
content = io.BytesIO()
with Book(content) as book:
    book.write_cells(book.add_page("Notes"), 0, ["growthcast: medium-term growth"])
Path(sys.argv[2], "growthcast_VNM.xlsx").write_bytes(content.getvalue())
"""


def test_the_last_releases_files_are_replaced_unless_edited(small, tmp_path, bundled, use):
    archive = ["git", "archive", "--output", tmp_path / "old.tar", "81f8042", "src"]
    if subprocess.run(archive, cwd=Path(__file__).parents[2]).returncode:
        pytest.skip("needs git's history")
    with tarfile.open("old.tar") as source:
        source.extractall("old")
    for out in ("untouched", "edited"):
        command = [sys.executable, "-c", LAST_RELEASE, small, tmp_path / out]
        subprocess.run(command, cwd="old/src", check=True)

    for name in ("fct_noise.parquet", "fct_noise.dta", "growthcast_VNM.xlsx"):
        path = Path("edited", name)
        arguments = ["--format", path.suffix[1:], "--out"]
        if path.suffix == ".xlsx":
            use(bundled)
            arguments.insert(0, "VNM")
        assert invoke("export", *arguments, "untouched").exit_code == 0
        edit(path)
        assert_refused(path, *arguments, "edited")
