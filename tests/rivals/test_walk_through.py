"""The manual's forecast round, run as it is written."""

import json
import os
import re
import shlex
import shutil

import openpyxl
import pytest

from support.commands import invoke
from support.sites import prose
from support.warehouse import ROOT, Warehouse

METHODS = ("int_current_panel", "int_blends", "fct_analogues", "fct_forecast_errors")


@pytest.fixture(scope="module")
def walked(full, shared, new_folder):
    """The working folder, all that was printed, and the models that each build ran."""
    folder, printed, builds = new_folder(), "", []
    shutil.copy(full.path, folder)
    section = (ROOT / "docs/own-forecasts.md").read_text(encoding="utf-8").split("## ")[1]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.delenv("GROWTHCAST_DATA", raising=False)
        patch.delenv("GROWTHCAST_DB", raising=False)
        for file, block in re.findall(r"(?:`(data/\S+)`:\n\n)?```\w+\n(.*?)```", section, re.S):
            if file:
                (folder / file).write_text(block)
                continue
            for _, *arguments in map(shlex.split, block.splitlines()):
                if arguments[0] == "fetch":
                    # Downloads have tests of their own.
                    shutil.copytree(shared / "data", "data", copy_function=os.symlink)
                    (folder / "data").chmod(0o700)
                    continue
                result = invoke(*arguments)
                assert result.exit_code == 0, result.output
                printed += result.output
                if arguments[0] == "build":
                    builds.append(models_last_run(folder))
    return folder, " ".join(printed.split()), builds


def models_last_run(folder):
    results = folder / "target/run_results.json"
    return {row["unique_id"].split(".")[2] for row in json.loads(results.read_text())["results"]}


def test_the_commands_say_what_they_did(walked):
    _, printed, _ = walked
    assert "Growth of 5.5% a year in 2027–31" in printed
    assert "adjustments.csv: 3 adjustments applied, for KEN." in printed
    assert "Own figures: no change" in printed and "Adjustments: no change" in printed


def test_neither_build_runs_a_method_or_the_backtest(walked):
    after_figure, after_adjustments = walked[2]
    assert "rpt_outlook" in after_figure & after_adjustments
    assert not (after_figure | after_adjustments) & set(METHODS)


def test_the_round_the_brief_and_the_workbook_hold_the_treasurys_outlook(walked):
    folder, _, _ = walked
    years = Warehouse(folder / "growthcast.duckdb").sql(
        "from rpt_outlook where country_code = 'KEN' and year between 2026 and 2029 order by year"
    )
    assert years["source"].tolist() == ["own_figures", "adjusted", "combined", "adjusted"]
    added = years["growth_pct"] - years["model_growth_pct"]
    assert added.tolist() == pytest.approx([0, -1, 0, 2.5])
    nominal = years["nominal_gdp_lcu_bn"]
    assert nominal[1] / nominal[0] == pytest.approx(1.07 * (1 + years["growth_pct"][1] / 100))

    saved = (folder / "data/rounds/budget-2027.toml").read_text()
    assert '"KEN real_gdp_growth_pct 2026" = 4.9' in saved
    assert '"KEN growth_change_pp 2027" = { value = -1.0, note = "Drought" }' in saved

    brief = prose(folder / "report/KEN.html")
    for words in [
        "Kenya, with your adjustments, is forecast to",
        "By 2031, your adjustments put GDP 1.4% above the model's",
        "2027 (Drought); 2029 (The oil field opens)",
        "More investment",
        "Investment +3 points of GDP, from 2027.",
    ]:
        assert words in brief
    assert "In our forecast" not in brief and "our method missed" not in brief

    [book] = (folder / "export").glob("*.xlsx")
    sheet = openpyxl.load_workbook(book, data_only=True).worksheets[0]
    figures = [cell for row in sheet.values for cell in row if isinstance(cell, float)]
    for figure in years["growth_pct"][3], years["model_growth_pct"][3], nominal[3]:
        assert any(cell == pytest.approx(figure) for cell in figures)
