import shutil

import nbformat
from nbclient import NotebookClient

from support.warehouse import ROOT


def test_the_example_notebook_runs_on_a_fresh_clone(bundled, new_folder, monkeypatch):
    folder = new_folder()
    shutil.copy(bundled.path, folder / "growthcast.duckdb")
    monkeypatch.delenv("GROWTHCAST_DATA")
    monkeypatch.delenv("GROWTHCAST_DB")
    notebook = nbformat.read(ROOT / "examples/first_steps.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}}).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = [output["data"] for output in outputs if "data" in output]
    assert any("Kenya" in data.get("image/svg+xml", "") for data in shown)
    assert any("gdp_gain_pct" in data.get("text/html", "") for data in shown)
    assert any("mae_ratio_to_headline" in data.get("text/html", "") for data in shown)
