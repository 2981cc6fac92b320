"""Publishing to a real PostgreSQL server, which the tests start on loopback."""

import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal
from itertools import count

import duckdb
import psycopg
import pytest

from benchmarks.postgres_server import PASSWORD, USER, programs, running_server
from growthcast.commands import postgres
from growthcast.commands.publish import is_address
from growthcast.errors import InputError

from support.commands import invoke, make_small_warehouse, run

NUMBERS = count()
VERSIONS = "select version from dim_countries union select version from fct_noise"


@pytest.fixture(scope="module")
def port():
    if not programs():
        pytest.skip("needs PostgreSQL's server programs")
    with running_server() as port:
        yield port


class Database:
    def __init__(self, port, name):
        self.address = f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{port}/{name}"

    def connect(self, **options):
        return psycopg.connect(self.address, options="-c search_path=growthcast", **options)

    def sql(self, query):
        with self.connect(autocommit=True) as connection:
            result = connection.execute(query)
            return result.fetchall() if result.description else None

    def publish(self, *options):
        result = invoke("publish", "--out", self.address, *options)
        assert PASSWORD not in result.stdout + result.stderr
        # What comes before a carriage return is the progress bar.
        [line] = (result.stdout or result.stderr.rpartition("\r")[2]).splitlines()
        return line


@pytest.fixture
def server(port, monkeypatch, tmp_path):
    """An empty database. The developer's own settings for libpq lead nowhere else."""
    for name in [name for name in os.environ if name.startswith("PG")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PGPASSFILE", str(tmp_path / "pgpass"))
    name = f"test_{next(NUMBERS)}"
    Database(port, "postgres").sql(f"create database {name}")
    return Database(port, name)


def edit(warehouse, statements):
    with duckdb.connect(warehouse) as connection:
        connection.execute(statements)


def test_every_mart_arrives_with_its_rows_key_and_descriptions(server, bundled, use):
    warehouse = use(bundled)
    assert server.publish().startswith("Published")
    marts = warehouse.sql("""
        select table_name, trim(comment, e' \\n'), estimated_size from duckdb_tables()
        where schema_name in ('main', 'details', 'papers')
    """).values.tolist()
    published = server.sql("""
        select table_name, obj_description(relation), contype = 'p'
        from growthcast_published left join pg_constraint on conrelid = relation and contype = 'p'
    """)
    assert {row[:2] for row in published} == {(name, text) for name, text, _ in marts}
    assert {name for name, _, has_key in published if not has_key} <= {"rpt_build"}
    query = "select * from rpt_outlook order by country_code, year"
    with duckdb.connect(warehouse.path, read_only=True) as connection:
        assert server.sql(query) == connection.execute(query).fetchall()
    key = "select pg_get_constraintdef(oid) from pg_constraint where conname = 'rpt_outlook_pkey'"
    assert server.sql(key) == [("PRIMARY KEY (country_code, year)",)]


def test_types_and_awkward_text_come_through(server, small):
    text, schema = 'Côte d\'Ivoire\\N\t"%s";\n越南', 'Our "desk"; 100%'
    with duckdb.connect(small) as connection:
        connection.execute(
            """
            create table fct_kinds as
            select ? as "it's 100%", '' as empty, null::varchar as absent, 0.1::double as x,
                -1.25 as exact, 2::hugeint as total, date '2027-01-04' as day, true as yes,
                [1.5] as list
            """,
            [text],
        )
        connection.execute("comment on column fct_kinds.x is 'In %; it''s \\ so'")
    for _ in range(2):
        assert schema in server.publish("--schema", schema)
    table = '"Our ""desk""; 100%".fct_kinds'
    assert server.sql(f"select * from {table}") == [
        (text, "", None, 0.1, Decimal("-1.25"), 2, date(2027, 1, 4), True, "[1.5]")
    ]
    assert server.sql(f"select col_description('{table}'::regclass, 4)") == [("In %; it's \\ so",)]


def test_grants_views_and_users_tables_survive_while_our_old_tables_go(server, small):
    edit(small, "create table rpt_old (x integer); alter table fct_noise add old integer")
    server.publish()
    server.sql("""
        create role analyst;
        grant select on fct_noise to analyst;
        create view latest as select max(version) from fct_noise;
        create table rpt_budget as select 7 as x;
        create table more_noise () inherits (fct_noise);
        insert into more_noise (version) values (0);
    """)
    make_small_warehouse(small, version=2)
    edit(small, "alter table fct_noise add new integer default 3")
    assert server.publish().startswith("Published 2 tables")
    assert server.sql("select * from latest, rpt_budget") == [(2, 7)]
    assert server.sql("select has_table_privilege('analyst', 'fct_noise', 'select')") == [(True,)]
    assert server.sql("select to_regclass('rpt_old')") == [(None,)]
    assert server.sql("select version from more_noise") == [(0,)]
    assert server.sql("select * from only fct_noise")[0][2:] == (2, 3)


@pytest.mark.parametrize(
    ("theirs", "ours", "named"),
    [
        ("create view mine as select noise from fct_noise", "drop table fct_noise", "view mine"),
        (
            "create view mine as select noise from fct_noise",
            "alter table fct_noise alter noise type integer using 1",
            "view mine",
        ),
        ("create table mine (code text references dim_countries)", "select 1", "mine"),
        ("create table rpt_mine (x integer)", "create table rpt_mine (x integer)", "rpt_mine"),
        (
            "drop table fct_noise; create table fct_noise as select 1 as version",
            "select 1",
            "holds fct_noise",
        ),
    ],
)
def test_what_is_in_the_way_is_named_and_nothing_changes(server, small, theirs, ours, named):
    server.publish()
    server.sql(theirs)
    make_small_warehouse(small, version=2)
    edit(small, ours)
    assert named in server.publish().replace("growthcast.", "")
    assert server.sql(VERSIONS) == [(1,)]


def test_readers_see_the_old_tables_or_the_new(server, small):
    server.publish()
    make_small_warehouse(small, version=2, rows=100_000)
    with server.connect() as early, server.connect() as reader, ThreadPoolExecutor() as pool:
        early.execute("set transaction isolation level repeatable read; select 1")
        publishing, seen = pool.submit(run, "publish", "--out", server.address), set()
        while not publishing.done():
            # In the order opposite to the publisher's, which invites a deadlock.
            queries = (f"select version from {t} limit 1" for t in ("fct_noise", "dim_countries"))
            seen.add(tuple(reader.execute(query).fetchone() for query in queries))
            reader.commit()
        assert publishing.result().returncode == 0
        assert seen - {((2,), (2,))} == {((1,), (1,))}
        assert early.execute(VERSIONS).fetchall() == [(2,)]


def test_a_transaction_that_never_ends_is_reported(server, small, monkeypatch):
    monkeypatch.setattr(postgres, "WAIT_FOR_READERS_S", 0.5)
    server.publish()
    with server.connect() as reader:
        reader.execute("select from fct_noise")
        assert "a transaction open" in server.publish()


def test_libpqs_variables_and_password_file_work(server, small, monkeypatch, tmp_path):
    server.address = server.address.replace(f"{USER}:{PASSWORD}@", "")
    monkeypatch.setenv("PGUSER", USER)
    assert "no password supplied" in server.publish()
    (tmp_path / "pgpass").write_text(f"127.0.0.1:*:*:{USER}:{PASSWORD}\n")
    (tmp_path / "pgpass").chmod(0o600)
    assert server.publish().startswith("Published")
    monkeypatch.setenv("PGPASSWORD", f"{PASSWORD}2")
    assert "password authentication failed" in server.publish()


@pytest.mark.parametrize(
    "address",
    [
        *(f"postgresql://me:{password}@127.0.0.1/db" for password in ("x%zzy", "x/zzy", "x@zzy")),
        *(f"{scheme}me:xzzy@127.0.0.1/db" for scheme in ("postgresql:/", "postgresql+psycopg://")),
        "postgresql://me:xzzy/db",
    ],
)
def test_a_faulty_address_is_refused_without_its_password(address):
    assert is_address(address)
    with pytest.raises(InputError, match="can't be read") as refused:
        postgres._settings(address)
    assert "zzy" not in str(refused.value)


def test_settings_with_a_password_are_never_taken_for_a_files_name():
    assert is_address("port=5432 password=xzzy dbname=outlook")
    assert not is_address("year=2027/outlook.duckdb")


def test_no_server_no_option_and_no_extra_are_one_line_each(server, small, monkeypatch):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        assert "refused" in Database(silent.getsockname()[1], "none").publish()
    forgotten = invoke("publish", server.address).stderr
    assert "--out" in forgotten
    assert PASSWORD not in forgotten
    monkeypatch.delitem(sys.modules, postgres.__name__)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgres]" in server.publish()
