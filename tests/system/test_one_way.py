"""Data moves from left to right, as dbt's manifest shows."""

import json
import re
from pathlib import PurePath

import pytest

# A model may read its own subject, and those before it.
SUBJECTS = [
    *("sources", "panel", "accounting", "analogues", "complexity", "drivers", "forecasts"),
    *("outlook", "scenarios", "groups", "poverty", "rivals", "status", "papers"),
]


@pytest.fixture(scope="module")
def readings(build):
    """Each model, paired with each model or seed that it reads."""
    manifest = build(command="parse").path.parent / "target" / "manifest.json"
    nodes = json.loads(manifest.read_text())["nodes"]
    models = [node for node in nodes.values() if node["resource_type"] == "model"]
    return [(model, nodes[read]) for model in models for read in model["depends_on"]["nodes"]]


def is_in(folder, node):
    return folder in PurePath(node["original_file_path"]).parts


def names(readings):
    return [f"{reader['name']} reads {read['name']}" for reader, read in readings]


def test_staging_reads_only_raw_tables_and_seeds(readings):
    staging = [(reader, read) for reader, read in readings if is_in("staging", reader)]
    assert staging
    assert not names(pair for pair in staging if pair[1]["schema"] not in ("raw", "seeds"))


def test_only_a_report_reads_a_report(readings):
    reports = [(reader, read) for reader, read in readings if read["name"].startswith("rpt_")]
    assert reports
    # The papers' models set reports beside the published figures, and nothing else reads them.
    outside = [pair for pair in reports if not is_in("papers", pair[0])]
    assert not names(pair for pair in outside if not pair[0]["name"].startswith("rpt_"))


@pytest.mark.parametrize("edited", ["raw_own_figures", "raw_adjustments"])
def test_no_method_backtest_or_panel_follows_a_newer_figure_or_an_adjustment(readings, edited):
    """A build stops at int_own_figures, which a newer figure leaves as it was."""
    following, before = {edited}, set()
    while following != before:
        before = set(following)
        following |= {
            reader["name"]
            for reader, read in readings
            if read["name"] in before and not read["config"]["meta"].get("stop_if_unchanged")
        }
    assert "rpt_outlook" in following
    models = {reader["name"]: reader for reader, _ in readings}
    backtest = ancestors(readings, "fct_forecast_errors") | {"fct_forecast_errors"}
    backtest -= ancestors(readings, "int_own_figures") | {"int_own_figures"}
    assert len(backtest) > 50
    assert not following & backtest
    scores = ("accuracy", "standard_test", "recent_record", "fct_forecast_intervals")
    assert not [name for name in following if name.endswith(scores)]
    methods = ("analogues", "drivers", "complexity")
    assert not [
        name for name in following - {edited} if any(is_in(m, models[name]) for m in methods)
    ]


def ancestors(readings, name):
    found, waiting = set(), {name}
    while waiting:
        waiting = {read["name"] for reader, read in readings if reader["name"] in waiting} - found
        found |= waiting
    return found


def place(node):
    folder = PurePath(node["original_file_path"]).parent.name
    return SUBJECTS.index("sources" if is_in("staging", node) else folder)


def test_subjects_depend_on_each_other_one_way_only(readings):
    assert {place(reader) for reader, _ in readings} == set(range(len(SUBJECTS)))
    assert not names(pair for pair in readings if place(pair[1]) > place(pair[0]))


def test_the_headline_does_not_wait_on_methods_that_have_no_weight(readings):
    inputs = ancestors(readings, "rpt_outlook")
    assert "int_regression_forecasts" in inputs
    assert not [name for name in inputs if re.search("sps|last_growth|constant", name)]
