"""The tables' sentences write years, chances and figures as the pages do."""

import duckdb
import jinja2
import pytest

from growthcast.report import wording

from support.warehouse import ROOT

MACROS = jinja2.Template((ROOT / "macros/outlook/wording.sql").read_text(encoding="utf-8")).module


@pytest.mark.parametrize(
    ("in_sql", "in_python", "cases"),
    [
        ("year_span", "years", [(2026, 2026), (2026, 2030), (2001, 2005), (2098, 2102)]),
        ("chance_text", "chance", [(x,) for x in (0, 0.9, 1, 12.5, 33.3, 99, 99.1, 100)]),
        ("per_cent_text", "per_cent", [(x,) for x in (0, -0.04, -0.06, 4.25, -12.34, 150)]),
    ],
)
def test_sql_and_python_use_the_same_words(in_sql, in_python, cases):
    kind = "integer" if in_sql == "year_span" else "double"
    for case in cases:
        expression = getattr(MACROS, in_sql)(*(f"cast({x} as {kind})" for x in case))
        [(text,)] = duckdb.sql(f"select {expression}").fetchall()
        assert text == getattr(wording, in_python)(*case)
