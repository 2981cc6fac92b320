"""What a user made with the last release works with this one."""

import os
import subprocess

import duckdb
import pytest

from benchmarks.last_release import unpack_last_release

from support.commands import run
from support.warehouse import FEW_ECONOMIES, Warehouse, assert_same_rows, write_pwt

USERS_FILES = {
    "own_figures.csv": "country,indicator,year,value\nVietnam,real_gdp_growth_pct,2016,6.5\n",
    "scenarios.csv": (
        "scenario,country,lever,from_year,to_year,value\n"
        "plan,Viet Nam,investment_change_pp,2026,2035,3\n"
    ),
    "targets.csv": "country,level,unit,year\nVNM,20000,market_usd,2045\n",
}
TABLES = """
    select table_schema || '.' || table_name as name from information_schema.tables
    where table_schema != 'seeds' order by all
"""


@pytest.fixture
def last_release(tmp_path):
    try:
        return unpack_last_release(tmp_path / "release")
    except (FileNotFoundError, subprocess.CalledProcessError):
        pytest.skip("needs a git clone with its history")


def test_files_tables_and_the_published_copy_come_through(last_release, small, new_folder):
    folder = new_folder()
    warehouse, copy = (Warehouse(folder / f"{name}.duckdb") for name in ("growthcast", "published"))
    variables = {name: text for name, text in os.environ.items() if "GROWTHCAST" not in name}

    def growthcast(*arguments, **more):
        done = run(*arguments, cwd=folder, env=variables | more)
        assert done.returncode == 0, done.stdout + done.stderr

    data = write_pwt(folder / "data")
    for name, text in USERS_FILES.items():
        (data / name).write_text(text)
    growthcast("build", "--exclude", "resource_type:test", "test_type:unit", **last_release)
    growthcast("publish", **last_release)
    assert "is_whole" not in copy.sql("from rpt_build")
    with duckdb.connect(warehouse.path) as connection:
        connection.execute("create table my_notes as select 'kept' as note")

    growthcast("build")
    growthcast("publish")
    assert warehouse.sql("from my_notes")["note"].tolist() == ["kept"]
    assert copy.sql("from rpt_build")["is_whole"].item()
    assert copy.sql("from rpt_own_figures")["is_applied"].tolist() == [True]
    assert len(copy.sql("from fct_projections where scenario = 'plan' and country_code = 'VNM'"))
    assert len(copy.sql("from fct_targets where country_code = 'VNM' and level = 20000"))
    assert len(copy.sql("from rpt_outlook_summary")) == len(FEW_ECONOMIES)

    # Without the user's files, and on one thread, it must equal a warehouse built from nothing.
    for name in USERS_FILES:
        (data / name).unlink()
    growthcast("build", "--threads", "1", NUMBA_NUM_THREADS="1")
    tables = set(small.sql(TABLES)["name"])
    assert set(warehouse.sql(TABLES)["name"]) == {*tables, "main.my_notes"}
    for mart in sorted(
        name for name in tables if name.startswith(("main.", "details.", "papers."))
    ):
        assert_same_rows(small, warehouse, f"from {mart}")
