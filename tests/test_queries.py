"""Every query that the project shows to its users runs, and every mart is described."""

import re

import pytest

from support.queries import QUERIES
from support.warehouse import ROOT


@pytest.mark.parametrize("name", QUERIES)
def test_it_runs_on_a_fresh_clone(bundled, name):
    answer = bundled.sql(QUERIES[name])
    assert len(answer if name.startswith("README") else answer.columns) > 0


@pytest.mark.parametrize("name", QUERIES)
def test_it_has_an_answer_on_the_publishers_data(full, name):
    assert len(full.sql(QUERIES[name])) > 0


@pytest.mark.parametrize("warehouse", ["bundled", "full"])
def test_every_mart_and_column_is_described(warehouse, request):
    described = request.getfixturevalue(warehouse).sql("""
        select table_name as name, comment from duckdb_tables()
        where schema_name in ('main', 'details', 'papers')
        union all
        select table_name || '.' || column_name, comment from duckdb_columns()
        where schema_name in ('main', 'details', 'papers') and not internal
    """)
    assert "rpt_outlook.growth_pct" in set(described["name"])
    assert described["name"][described["comment"].fillna("").str.strip() == ""].to_list() == []


def test_main_is_short_and_has_the_tables_that_the_guide_starts_with(full):
    tables = full.sql("from information_schema.tables")
    in_main = set(tables.query("table_schema == 'main'")["table_name"])
    assert len(in_main) <= 75
    guide = (ROOT / "docs/tables.md").read_text().partition("## Other schemas")[0]
    named = set(re.findall(r"`((?:dim|fct|rpt)_\w+)`", guide + (ROOT / "README.md").read_text()))
    assert "rpt_outlook" in named
    assert named <= in_main
