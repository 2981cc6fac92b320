"""What a user made with an earlier release works with this one."""

import os
import subprocess

import duckdb
import pytest

from benchmarks.releases import COMMITS, unpack_release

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
FILES_SINCE_0_2 = {
    "groups.csv": "group,country\nPeers,Ghana\nPeers,Kenya\n",
    "forecasts.csv": "forecaster,published,country,2024,2025\nTreasury,2023-10,Kenya,5.3,5.4\n",
}
USERS_TABLES = """
    create table rpt_notes as select 'kept' as note;
    comment on table rpt_notes is 'Described, and named like a mart';
    create table raw.notes as from rpt_notes;
"""
NO_TESTS = ["--exclude", "resource_type:test", "test_type:unit"]
TABLES = "select table_schema || '.' || table_name as name from information_schema.tables"
MART_SCHEMAS = ("main.", "details.", "papers.")


@pytest.mark.parametrize("release", COMMITS)
def test_files_tables_rounds_and_the_published_copy_come_through(
    release, small, new_folder, tmp_path
):
    try:
        old = unpack_release(release, tmp_path / "release")
    except (FileNotFoundError, subprocess.CalledProcessError):
        pytest.skip("needs a git clone with its history")
    has_rounds = release != "0.1.0"
    folder = new_folder()
    warehouse, copy = (Warehouse(folder / f"{name}.duckdb") for name in ("growthcast", "published"))
    variables = {name: text for name, text in os.environ.items() if "GROWTHCAST" not in name}

    def growthcast(*arguments, ok=True, **more):
        done = run(*arguments, cwd=folder, env=variables | more)
        assert (done.returncode == 0) == ok, done.stdout + done.stderr
        return done.stdout + done.stderr

    data = write_pwt(folder / "data")
    for name, text in (USERS_FILES | (FILES_SINCE_0_2 if has_rounds else {})).items():
        (data / name).write_text(text)
    growthcast("build", *NO_TESTS, **old)
    growthcast("publish", **old)
    if has_rounds:
        growthcast("save", "Budget 2026/27", **old)
    with duckdb.connect(warehouse.path) as connection:
        connection.execute(USERS_TABLES)
    assert "Run `growthcast build`" in growthcast("show", "VNM", ok=False)

    growthcast("build")
    growthcast("publish")
    assert warehouse.sql("from rpt_notes union all from raw.notes")["note"].tolist() == ["kept"] * 2
    # What this release has moved or dropped is gone from both files.
    ours = set(small.sql(TABLES)["name"])
    marts = {name for name in ours if name.startswith(MART_SCHEMAS)}
    assert set(warehouse.sql(TABLES)["name"]) == {*ours, "main.rpt_notes", "raw.notes"}
    assert set(copy.sql(TABLES)["name"]) == {*marts, "main.rpt_notes"}
    assert copy.sql("from rpt_own_figures")["is_applied"].tolist() == [True]
    assert len(copy.sql("from fct_projections where scenario = 'plan' and country_code = 'VNM'"))
    assert len(copy.sql("from fct_targets where country_code = 'VNM' and level = 20000"))
    assert len(copy.sql("from rpt_outlook_summary")) == len(FEW_ECONOMIES)
    if has_rounds:
        assert len(copy.sql("from rpt_group_outlook where group_name = 'Peers'"))
        assert len(copy.sql("from rpt_forecast_checks where forecaster = 'Treasury'"))
        assert len(copy.sql("from rpt_round_changes where country_code = 'KEN'"))
        assert "Kenya" in growthcast("compare", "Budget 2026/27", "Kenya")
        return

    # Without the user's files, and on one thread, it must equal a warehouse built from nothing.
    for name in USERS_FILES:
        (data / name).unlink()
    growthcast("build", "--threads", "1", NUMBA_NUM_THREADS="1")
    for mart in sorted(marts):
        assert_same_rows(small, warehouse, f"from {mart}")
