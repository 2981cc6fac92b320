"""Data moves from left to right, as dbt's manifest shows."""

import json
from pathlib import PurePath

import pytest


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


def test_nothing_else_reads_the_papers(readings):
    papers = [(reader, read) for reader, read in readings if is_in("papers", read)]
    assert papers
    assert not names(pair for pair in papers if not is_in("papers", pair[0]))
