"""What we publish gives the same rows in the older releases of DuckDB that BI tools bring."""

import json
import sys

import pytest

from support.commands import invoke, run
from support.queries import QUERIES

MACRO_CALLS = {
    "what_if": "from what_if('Viet Nam', investment_change_pp := 3, growth_change_pp := -1,"
    " shock_years := 2, from_year := 2028)",
    "check_forecast": "from check_forecast('Turkey', [3.5, 4, 4.5])",
    "group_outlook": "from group_outlook(['Korea, Rep.', 'THA', 'Côte d''Ivoire'])",
    "decompose_growth": "from decompose_growth(2001, 2010)",
    "changes_since": "from changes_since('saved')",
    "if": "select main.if(true, 1, 2)",
}
SAVED_PARTS = "select 'Then' as round_name, * replace (value + 0.5 as value) from rpt_outlook_parts"
# Prints each query's rows in a fixed order, to the digits that do not depend on the order of sums.
ANSWER = """
import duckdb, json, sys
def plain(cell):
    return round(cell, 6) + 0 if isinstance(cell, float) else str(cell)
database = duckdb.connect(sys.argv[1], read_only=True)
database.execute("create temporary table saved as " + sys.argv[2])
print(json.dumps({
    name: sorted(([*map(plain, row)] for row in database.execute(query).fetchall()), key=str)
    for name, query in json.load(sys.stdin).items()
}))
"""


def answers(path, queries, release=None):
    python = [sys.executable]
    if release:
        isolated = ["--no-project", "--no-config", "--isolated", "--with", f"duckdb=={release}.*"]
        python += ["-m", "uv", "run", *isolated, "python"]
    result = run("-c", ANSWER, path, SAVED_PARTS, program=python, input=json.dumps(queries))
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_every_published_macro_is_called_here(full):
    macros = full.sql("select function_name from duckdb_functions() where not internal")
    assert set(macros["function_name"]) == set(MACRO_CALLS)


def test_macros_documented_queries_and_views_agree_across_releases(full, use, tmp_path):
    use(full)
    assert invoke("publish", "--out", tmp_path / "published.duckdb").exit_code == 0
    views = full.sql("select schema_name, view_name from duckdb_views() where not internal")
    questions = {
        tmp_path / "published.duckdb": MACRO_CALLS | QUERIES,
        full.path: {name: f"describe from {schema}.{name}" for schema, name in views.to_numpy()},
    }
    for path, queries in questions.items():
        ours = answers(path, queries)
        assert all(ours.values())
        for release in ("1.4", "1.5"):
            for name, rows in answers(path, queries, release).items():
                expected = [pytest.approx(row, abs=2e-6) for row in ours[name]]
                assert rows == expected, f"{name} in DuckDB {release}"
