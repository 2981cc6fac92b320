"""Every mart has a key test, and each of dbt's data tests fails when a fault is planted."""

import json
import re

import duckdb
import pytest

from support.warehouse import ROOT

SINGULAR_TESTS = sorted(
    path.stem for path in (ROOT / "tests/dbt").rglob("*.sql") if path.parent.name != "generic"
)
# For each kind of generic test, a change that spoils a table of one sound row.
GENERIC_FAULTS = {
    "unique_key": "insert into {table} from {table}",
    "unique": "insert into {table} from {table}",
    "not_null": "update {table} set {column_name} = null",
    "accepted_values": "update {table} set {column_name} = 'planted'",
    "relationships": "insert into {table} ({column_name}) values ('planted')",
}


@pytest.fixture(scope="module")
def nodes(build):
    """The project's models, seeds and tests by their ids, with the tests' SQL compiled."""
    folder = build(command="compile", select="test_type:data").path.parent
    return json.loads((folder / "target/manifest.json").read_text())["nodes"]


def generic_tests(nodes):
    return [node for node in nodes.values() if "test_metadata" in node]


def failures_around(fault, test, nodes, warehouse, rows="all"):
    """How many rows the test finds before and after `fault`, which changes a copy of one table."""
    with duckdb.connect() as connection:
        connection.execute(f"attach '{warehouse.path}' as built (read_only)")
        connection.execute(f"attach ':memory:' as {test['database']}")
        changed = re.match(r"(?:update|delete from|insert into) (\w+)", fault)[1]
        for node in map(nodes.get, test["depends_on"]["nodes"]):
            table, schema = node["relation_name"], f"{node['database']}.{node['schema']}"
            source = f"from built.{node['schema']}.{node['alias']}"
            connection.execute(f"create schema if not exists {schema}")
            if node["alias"] == changed:
                connection.execute(f"create table {table} as {source} limit {rows}; use {schema}")
            else:
                connection.execute(f"create view {table} as {source}")
        count = f"select count(*) from ({test['compiled_code']}\n)"
        before = connection.execute(count).fetchone()[0]
        connection.execute(fault)
        return before, connection.execute(count).fetchone()[0]


def test_every_mart_has_a_key_test(nodes):
    marts = {
        name
        for name, node in nodes.items()
        if node["resource_type"] == "model" and node["name"].startswith(("dim_", "fct_", "rpt_"))
    }
    keyed = {
        test["attached_node"]
        for test in generic_tests(nodes)
        if test["test_metadata"]["name"] == "unique_key"
    }
    assert len(marts) > 50
    assert sorted(marts - keyed) == []


def test_each_generic_test_finds_a_planted_fault(nodes, full):
    blind = []
    for test in generic_tests(nodes):
        table = nodes[test["attached_node"]]["alias"]
        fault = GENERIC_FAULTS[test["test_metadata"]["name"]].format(table=table, **test)
        before, after = failures_around(fault, test, nodes, full, rows=1)
        if not before + after:
            # The table is empty without a file of the user's, so plant a row with no key.
            before, after = failures_around(
                f"insert into {table} default values", test, nodes, full
            )
        if before or not after:
            blind.append(test["name"])
    assert blind == []


@pytest.mark.parametrize("name", SINGULAR_TESTS)
def test_a_singular_test_finds_the_faults_that_its_comments_plant(nodes, full, name):
    test = nodes[f"test.growthcast.{name}"]
    faults = re.findall(r"-- Planted fault: (.*\n(?:-- (?!Planted).*\n)*)", test["raw_code"])
    assert faults, "Add a comment such as: -- Planted fault: update fct_x set growth_pct = 99"
    for fault in faults:
        before, after = failures_around(fault.replace("\n--", " "), test, nodes, full)
        assert before == 0 < after, fault
