"""What users add to the warehouse or to the dbt project is kept, and works as dbt documents."""

import duckdb

from support.commands import held_open, invoke
from support.miniature import SCENARIO

THEIRS = """
    create schema mine;
    create sequence mine.ids start 7;
    create table mine.desks (id integer primary key default nextval('mine.ids'), name varchar);
    create table mine.staff (desk integer references mine.desks (id));
    insert into mine.desks (name) values ('Asia');
    insert into mine.staff values (7);
    create table intermediate.int_mine as select 1 as x;
    create view doubled as select 2 * answer as answer from fct_answer;
    create macro plus(x, y := 5) as x + y;
    create table bulky as select random() as x from range(2000000);
    checkpoint;
    create table fct_mine as select 1 as x;
    checkpoint;
    drop table bulky;
"""
WRITER = "import duckdb, sys; duckdb.connect(sys.argv[1]).execute('create table late (x int)')"
TRIES_TO_WRITE = f"""
import subprocess, sys
def model(dbt, session):
    command = [sys.executable, "-c", {WRITER!r}, "growthcast.duckdb"]
    said = subprocess.run(command, capture_output=True, text=True).stderr
    return session.sql("select ? as said", params=[said]).df()
"""
MIXES_TYPES = """
import pandas
def model(dbt, session):
    return pandas.DataFrame({"rate": [2.5, "n/a"]})
"""
SEES_MODES = """
import os, pathlib
def model(dbt, session):
    draft = pathlib.Path(os.environ["GROWTHCAST_DRAFT"])
    modes = [path.stat().st_mode & 0o777 for path in (draft.parent, draft)]
    return session.sql("select ? as folder, ? as file", params=modes).df()
"""


def test_users_objects_survive_a_build_that_shrinks_the_file(clone):
    path = clone.warehouse.path
    # This writer ends abruptly, with its last row only in DuckDB's log.
    with held_open(path, read_only=False) as writer:
        writer.ask(THEIRS.replace("\n", " ") + "insert into fct_mine values (2)")
        writer.kill()
    path.chmod(0o640)
    size = path.stat().st_size
    clone.write("data/scenarios.csv", SCENARIO.format(3))
    clone.build()

    assert path.stat().st_size < size - 8e6
    assert path.stat().st_mode & 0o777 == 0o640
    assert clone.value("from doubled") == 2 * 103 * 10 * 3
    assert clone.value("select plus(sum(x)) from fct_mine") == 8
    assert clone.value("select count(*) from mine.staff, intermediate.int_mine") == 1
    with duckdb.connect(path) as connection:
        added = connection.execute("insert into mine.desks (name) values ('Africa') returning id")
        assert added.fetchall() == [(8,)]


def test_readers_stay_connected_and_no_writer_gets_in_during_a_build(clone):
    clone.write("python_models/attempt.py", TRIES_TO_WRITE)
    clone.write("python_models/mixed.py", MIXES_TYPES)
    clone.build()
    assert clone.value("select max(rate) from mixed") == "n/a"
    assert "Could not set lock" in clone.value("from attempt")

    clone.write("data/scenarios.csv", SCENARIO.format(3))
    with held_open(clone.warehouse.path, read_only=True) as reader:
        clone.build()
        assert reader.ask("select answer from fct_answer") == f"[({102 * 30}.0,)]"
    assert clone.value("select answer from fct_answer") == 103 * 30


def test_a_build_replaces_nothing_of_the_users_whatever_its_schema_or_comment(clone):
    theirs = ["main.dim_desks", "raw.raw_desks", "seeds.desks"]
    with duckdb.connect(clone.warehouse.path) as connection:
        connection.execute("create macro desk() as 'mine'")
        for name in theirs:
            connection.execute(f"create table {name} as select desk() as owner")
            connection.execute(f"comment on table {name} is 'Our desks'")
    hook = "{{ config(post_hook='create or replace macro main.desk() as 1') }}"
    clone.write("models/dim_desks.sql", f"{hook} select 'the project' as owner")
    clone.write("models/raw_desks.sql", "select 'the project' as owner")
    clone.ship("dim_desks", "raw_desks")
    clone.write("seeds/desks.csv", "owner\nthe project\n")
    said = clone.run("build", ok=False)
    assert "macro of your own named desk," in said
    for name in theirs:
        assert f"alter table {name} rename to my_" in said
        assert clone.value(f"from {name}") == "mine"


def test_an_index_on_a_mart_is_kept_or_named_and_a_read_only_warehouse_is_left(clone):
    with duckdb.connect(clone.warehouse.path) as connection:
        connection.execute("create index by_answer on fct_answer (answer)")
        connection.execute("create index by_radius on fct_answer (radius)")
    clone.edit("models/fct_answer.sql", "as answer, radius", "as answer")
    clone.warehouse.path.chmod(0o444)
    assert "read-only" in clone.run("build", ok=False)
    clone.warehouse.path.chmod(0o600)
    clone.write("python_models/modes.py", SEES_MODES)
    assert "Your index by_radius no longer fits main.fct_answer" in clone.run("build")
    assert clone.value("select list(index_name) from duckdb_indexes()").tolist() == ["by_answer"]
    assert clone.warehouse.sql("from modes").values.tolist() == [[0o700, 0o600]]


def test_a_users_model_gets_its_hooks_and_its_contract(clone):
    hooks = (
        "pre_hook='create or replace table early as select 4 as x', post_hook='drop table early'"
    )
    clone.write("models/hooked.sql", f"{{{{ config({hooks}) }}}} from early")
    clone.write("models/promised.sql", "select null::integer as x")
    contract = """
        models:
          - name: promised
            config: {contract: {enforced: true}}
            columns: [{name: x, data_type: integer, constraints: [{type: not_null}]}]
    """
    clone.write("models/_promised.yml", contract)
    assert "NOT NULL constraint failed" in clone.dbt("run", "-s", "hooked", "promised", ok=False)
    assert clone.value("from hooked") == 4
    assert "main.early" not in clone.contents()
    assert not clone.value("select is_whole from rpt_build")

    clone.write("models/promised.sql", "select 1 as x")
    assert clone.build() == {"hooked", "promised", "rpt_build"}


def test_a_users_model_gets_its_schema_and_its_choice_of_comments(clone):
    clone.write("models/interest_rates.sql", "select 1 as x")
    options = "schema='treasury', persist_docs={'columns': true}, grants={'select': ['desk']}"
    clone.write("models/bonds.sql", f"{{{{ config({options}) }}}} select 2 as x")
    described = "{name: bonds, description: Bonds., columns: [{name: x, description: Yield.}]}"
    clone.write("models/_bonds.yml", f"models: [{described}]")
    assert "Grants for relations are not" in clone.dbt("run", "-s", "interest_rates", "bonds")
    assert clone.value("from main.interest_rates") == 1
    assert clone.value("from treasury.bonds") == 2
    comment = "select coalesce(comment, 'none') from duckdb_{}() where table_name = 'bonds'"
    assert clone.value(comment.format("columns")) == "Yield."
    assert clone.value(comment.format("tables")) == "none"


def test_a_misspelt_data_folder_stops_the_command_and_dbt(build, tmp_path, monkeypatch):
    monkeypatch.setenv("GROWTHCAST_DATA", str(tmp_path / "dtaa"))
    refused = invoke("build")
    assert refused.exit_code == 1
    assert "dtaa, and there is no such folder" in refused.stderr
    assert not list(tmp_path.iterdir())
    refused = build(data=tmp_path / "dtaa", select="raw_pwt", check=False)
    assert not refused.ok
    assert "dtaa, and there is no such folder" in refused.output
