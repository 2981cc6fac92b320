import random
import subprocess
import sys
import time
from pathlib import Path

import duckdb
import pandas as pd
import pytest
import sqlalchemy

from growthcast.build.ownership import unrecorded_names
from growthcast.files import DRAFT_PREFIX
from growthcast.paths import data_dir, database_path

from support.commands import GROWTHCAST, contents_of, held_open, invoke, make_small_warehouse, run
from support.warehouse import Warehouse

COPY = Warehouse(Path("bi", "marts.duckdb"))
PUBLISH = ["publish", "--out", str(COPY.path)]
DECOMPOSITION = "from decompose_growth(2001, 2010)"


def versions_in_copy():
    query = "select version from dim_countries union select version from fct_noise"
    return set(COPY.sql(query)["version"])


def test_the_copy_has_every_mart_with_its_descriptions_and_nothing_else(bundled, use):
    use(bundled)
    assert invoke(*PUBLISH).exit_code == 0
    columns = """
        select schema_name, table_name, column_name, data_type, trim(comment, e' \\n')
        from duckdb_columns() where not internal and regexp_full_match(schema_name, ?) order by all
    """
    published = bundled.sql(columns, "main|details|papers")
    pd.testing.assert_frame_equal(COPY.sql(columns, ".*"), published)
    for query in ("from fct_country_years", "from rpt_outlook", DECOMPOSITION):
        pd.testing.assert_frame_equal(COPY.sql(query), bundled.sql(query))
    assert COPY.sql("from duckdb_tables()")["comment"].str.len().min() > 0


def test_duckdb_1_4_reads_the_copy(bundled, use):
    use(bundled)
    invoke(*PUBLISH)
    script = (
        "import duckdb, sys; copy = duckdb.connect(sys.argv[1], read_only=True); "
        "names = copy.execute('show tables').fetchall(); "
        "[copy.execute(f'from {name}').fetchmany(9) for name, in names]"
        f"; print(duckdb.__version__[:3], len(copy.sql({DECOMPOSITION!r}).fetchall()))"
    )
    uv = [
        sys.executable,
        "-m",
        "uv",
        "run",
        "--no-project",
        "--isolated",
        "--with",
        "duckdb==1.4.*",
    ]
    result = run("python", "-c", script, COPY.path, program=uv)
    assert result.stdout.split() == ["1.4", str(len(bundled.sql(DECOMPOSITION)))], result.stderr


def test_sqlalchemy_reads_the_copy_from_elsewhere_while_a_build_holds_the_warehouse(
    small, tmp_path
):
    invoke(*PUBLISH)
    moved = COPY.path.rename(tmp_path / "bi" / "données 2.duckdb")
    engine = sqlalchemy.create_engine(f"duckdb:///{moved}", connect_args={"read_only": True})
    with held_open(small, read_only=False), engine.connect() as connection:
        assert connection.scalar(sqlalchemy.text("select count(*) from fct_noise")) == 100
    engine.dispose()


def test_a_tool_holding_the_copy_does_not_block_the_next_one(small):
    invoke(*PUBLISH)
    make_small_warehouse(small, version=2)
    with held_open(COPY.path, read_only=False):
        assert invoke(*PUBLISH).exit_code == 0
        assert versions_in_copy() == {2}


def test_a_log_left_by_a_tool_is_not_replayed_on_the_next_copy(small):
    invoke(*PUBLISH)
    with duckdb.connect(COPY.path) as tool:
        tool.execute("pragma disable_checkpoint_on_shutdown; update dim_countries set version = 9")
    invoke(*PUBLISH)
    assert versions_in_copy() == {1}


@pytest.mark.parametrize(
    ("out", "message"),
    [
        ("growthcast.duckdb", "the warehouse itself"),
        ("link.duckdb", "the warehouse itself"),
        ("data/copy.duckdb", "in the data folder"),
        ("notes.txt", "not a DuckDB file"),
        ("notes.txt/copy.duckdb", "could not be written"),
    ],
)
def test_users_files_are_never_overwritten(small, tmp_path, out, message):
    data_dir().mkdir()
    Path("link.duckdb").symlink_to(small)
    Path("notes.txt").write_text("mine")
    before = contents_of(tmp_path)
    assert message in invoke("publish", "--out", out).stderr
    assert contents_of(tmp_path) == before


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize(
    ("is_a_copy", "theirs"),
    [
        (False, "create table budget (x integer)"),
        (False, "create table fct_budget (x integer); comment on table fct_budget is 'Mine'"),
        (True, "create table fct_budget (x integer)"),
        (True, "create table rpt_budget (x integer); comment on table rpt_budget is 'Mine'"),
        (True, "create view budget as from fct_noise"),
        (True, "create macro budget() as 1"),
    ],
)
def test_a_database_with_anything_of_the_users_is_not_replaced(small, is_a_copy, theirs, is_open):
    COPY.path.parent.mkdir()
    if is_a_copy:
        invoke(*PUBLISH)
    with held_open(COPY.path, read_only=False) as tool:
        tool.ask(theirs)
        if not is_open:
            tool.communicate()
        before = contents_of(COPY.path.parent)
        refused = invoke(*PUBLISH)
        assert "budget, which growthcast did not publish" in refused.stderr
        assert contents_of(COPY.path.parent) == before


def test_an_earlier_releases_copy_is_known_by_its_list_of_tables(small):
    COPY.path.parent.mkdir()
    with duckdb.connect(COPY.path) as old:
        for name in unrecorded_names("0.1.0"):
            if name.startswith("main.") and not name.endswith("()"):
                old.execute(f"create table {name} (x integer)")
        # A mart of later releases has this name.
        old.execute("create table dim_groups (x integer); comment on table dim_groups is 'Mine'")
    assert "holds dim_groups, which" in invoke(*PUBLISH).stderr
    with duckdb.connect(COPY.path) as old:
        old.execute("drop table dim_groups")
    assert invoke(*PUBLISH).exit_code == 0
    assert COPY.sql("show tables")["name"].tolist() == ["dim_countries", "fct_noise"]


def test_a_link_the_mode_and_indexes_outlive_the_copy(small):
    invoke(*PUBLISH)
    with duckdb.connect(COPY.path) as tool:
        tool.execute("create index by_noise on fct_noise (noise)")
    COPY.path.chmod(0o600)
    Path("link.duckdb").symlink_to(COPY.path)
    make_small_warehouse(small, version=2)
    assert invoke("publish", "--out", "link.duckdb").exit_code == 0
    assert Path("link.duckdb").is_symlink()
    assert versions_in_copy() == {2}
    assert COPY.path.stat().st_mode & 0o777 == 0o600
    assert COPY.sql("from duckdb_indexes()")["index_name"].tolist() == ["by_noise"]

    COPY.path.chmod(0o444)
    assert "read-only" in invoke(*PUBLISH).stderr


def test_macros_keep_their_defaults_and_users_tables_stay_private(small):
    with duckdb.connect(small) as connection:
        connection.execute("""
            create macro plus(x, y := 5) as x + y;
            create macro later(years := 2) as table select plus(version) * years from dim_countries;
            create table secret (id integer primary key);
            create table secret_too (id integer references secret (id));
            create schema secrets;
            create view secrets.three as from secret;
        """)
    assert invoke(*PUBLISH).exit_code == 0
    assert COPY.sql("from later() union from later(years := 3) order by 1").values.tolist() == [
        [12],
        [18],
    ]
    assert b"secret" not in COPY.path.read_bytes()
    assert invoke(*PUBLISH).exit_code == 0


def test_a_killed_publish_leaves_the_old_copy_or_the_new(small):
    invoke(*PUBLISH)
    make_small_warehouse(database_path(), version=2, rows=200_000)
    chance, seen = random.Random(9), []
    for longest_delay_s in (0, 0.02, 0.05, 0.1, 0.2, 0.4):
        drafts = set(COPY.path.parent.glob(f"{DRAFT_PREFIX}*"))
        with subprocess.Popen([*GROWTHCAST, *PUBLISH], stdout=subprocess.DEVNULL) as process:
            while process.poll() is None and set(COPY.path.parent.glob(".*")) <= drafts:
                time.sleep(0.002)
            time.sleep(chance.uniform(0, longest_delay_s))
            process.kill()
        seen.append(versions_in_copy())
    assert {1} in seen
    assert all(versions in ({1}, {2}) for versions in seen)
    assert invoke(*PUBLISH).exit_code == 0
    assert versions_in_copy() == {2}


@pytest.mark.parametrize("share_written", [0.001, 0.5, 0.99])
def test_a_full_disk_is_one_message_and_leaves_the_old_copy(small, tmp_path, share_written):
    invoke(*PUBLISH)
    make_small_warehouse(database_path(), version=2, rows=100_000)
    invoke("publish", "--out", "whole.duckdb")
    room = int(Path("whole.duckdb").stat().st_size * share_written)
    before = contents_of(tmp_path)
    result = run(*PUBLISH, largest_file_bytes=room)
    assert result.returncode == 1
    assert "could not be written: File too large" in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert contents_of(tmp_path) == before
