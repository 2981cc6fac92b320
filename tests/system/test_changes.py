"""A build makes what an edit outdates, nothing more, and ends where a first build would."""

import shutil
import sys

import duckdb
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from growthcast.build.ownership import shipped_models
from scripts.list_shipped_models import model_names

from support.miniature import SCENARIO
from support.publishers import weo

ANSWER = {"fct_answer", "answer_is_positive"}
# It runs whenever the record of the files and seeds has to be written again.
MARKER = {"rpt_build"}
LISTING = {"raw_folder", "rpt_build"}
IS_WHOLE = "select is_whole from rpt_build"


def rename_a_model(clone):
    (clone.folder / "models/fct_editions.sql").rename(clone.folder / "models/fct_vintages.sql")
    clone.edit("models/_unit_tests.yml", "fct_editions", "fct_vintages")
    clone.ship("fct_vintages")


# Each edit, and what it outdates.
EDITS = {
    "scenario": (
        lambda clone: clone.write("data/scenarios.csv", SCENARIO.format(3)),
        {"raw_scenarios", "int_plans", *ANSWER, *LISTING},
    ),
    "publisher's file": (
        lambda clone: clone.write("data/imf/weo.xls", weo()),
        {"raw_weo", "fct_editions", *LISTING},
    ),
    "unrelated file": (lambda clone: clone.write("data/notes.md", "Mine."), LISTING),
    "seed": (
        lambda clone: clone.write("seeds/weights.csv", "weight,source\n20,made up\n"),
        {"weights", "int_factor", *ANSWER, *MARKER},
    ),
    "inner macro": (
        lambda clone: clone.edit("macros/offset.sql", "100", "200"),
        {"int_plans", *ANSWER},
    ),
    "package": (
        lambda clone: clone.edit("src/growthcast/methods/made_up.py", "3", "50"),
        {"int_factor", *ANSWER},
    ),
    "setting": (
        lambda clone: clone.edit("dbt_project.yml", "radius: 0.6", "radius: 0.7"),
        ANSWER | MARKER,
    ),
    "description": (lambda clone: clone.edit("models/_models.yml", "First", "Other"), ANSWER),
    "renamed model": (rename_a_model, {"fct_vintages", "editions_are_summed"}),
}
BETWEEN_EDITS = [
    lambda clone: clone.build(),
    lambda clone: clone.build("--select", "raw_weo+", "--vars", "{sps_radius: 2}"),
    lambda clone: clone.dbt("run", "--select", "fct_answer"),
    lambda clone: clone.dbt("build", "--select", "raw_scenarios+"),
]


def test_each_edit_rebuilds_what_follows_from_it(clone):
    for name, (edit, outdated) in EDITS.items():
        edit(clone)
        assert clone.build() == outdated, name
    assert clone.warehouse.sql("from fct_answer").values.tolist() == [[203 * 20 * 50, 0.7]]
    assert "main.fct_editions" not in clone.contents()


@settings(max_examples=1, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(random=st.randoms(use_true_random=True))
def test_after_any_edits_the_warehouse_equals_one_built_from_nothing(
    built_miniature, tmp_path_factory, random
):
    clone = built_miniature.copy(tmp_path_factory.mktemp("edited") / "clone")
    edits = random.sample(list(EDITS), len(EDITS))
    for between in random.sample(BETWEEN_EDITS, 3):
        for _ in range(2):
            EDITS[edits.pop()][0](clone)
        between(clone)
    # An edit that is undone must be seen too.
    clone.write("data/scenarios.csv", SCENARIO.format(2))
    clone.build()
    edited = clone.contents()

    clone.warehouse.path.unlink()
    shutil.rmtree(clone.folder / ".growthcast_cache")
    clone.build()
    assert edited == clone.contents()


def test_with_no_change_dbt_is_not_loaded_and_the_summary_is_repeated(clone):
    clone.write("data/scenarios.csv", SCENARIO.format(2))
    (clone.folder / "models/fct_answer.sql").touch()
    before = clone.warehouse.path.stat()
    said = clone.run("build", program=[sys.executable, "-X", "importtime", "-m", "growthcast"])
    assert "Nothing has changed" in said
    assert clone.value("select summary from rpt_build") in said
    assert " dbt." not in said
    assert " pandas" not in said
    assert clone.warehouse.path.stat().st_mtime_ns == before.st_mtime_ns


def test_a_dropped_table_and_the_users_own_models_are_made_again(clone):
    clone.write("debt.csv", "x\n1\n")
    clone.write("models/mine.sql", "select x + y from 'debt.csv', notes")
    with duckdb.connect(clone.warehouse.path) as connection:
        connection.execute("drop table fct_editions; create table notes as select 10 as y")
    assert clone.build() == {"fct_editions", "mine"}
    clone.write("debt.csv", "x\n2\n")
    assert clone.build() == {"mine"}
    assert clone.value("from mine") == 12


def test_the_list_of_shipped_models_is_up_to_date():
    assert shipped_models() == set(model_names()), "Run scripts/list_shipped_models.py"


def test_a_table_that_comes_out_as_it_was_spares_what_follows_only_from_it(clone):
    clone.write(
        "models/int_signs.sql",
        "{{ config(meta={'stop_if_unchanged': true}) }}"
        "select sign(value) as sign from {{ ref('raw_scenarios') }}",
    )
    clone.write("models/fct_signs.sql", "from {{ ref('int_signs') }}")
    clone.ship("int_signs", "fct_signs")
    clone.build()
    always = {"int_signs", *EDITS["scenario"][1]}
    clone.write("data/scenarios.csv", SCENARIO.format(3))
    assert clone.build() == always
    assert clone.build() == set()
    clone.write("data/scenarios.csv", SCENARIO.format(-3))
    assert clone.build() == {"fct_signs", *always}
    assert clone.value("from fct_signs") == -1


def test_commands_know_of_an_edit_wherever_the_folder_has_moved(built_miniature, tmp_path):
    clone = built_miniature.copy(tmp_path / "Round #3 [draft]")
    clone.write("data/~$scenarios.xlsx", "Excel's lock")
    clone.write("data/scenarios.csv", SCENARIO.format(2))
    assert "have changed" not in clone.run("publish")

    clone.write("data/scenarios.csv", SCENARIO.format(3))
    assert "have changed since the last build (scenarios.csv)" in clone.run("publish")
    assert "The round was not saved" in clone.run("save", "Budget", ok=False)
    clone.edit("seeds/weights.csv", "10", "20")
    assert "seeds/weights.csv" in clone.run("publish")
    clone.build()
    assert clone.value("from fct_answer") == 103 * 20 * 3
    assert "have changed" not in clone.run("publish")


def test_a_selection_adds_to_what_changed_and_may_not_leave_it_out(clone):
    clone.write("data/weo.xls", weo())
    assert "leave out tables" in clone.run("build", "--exclude", "fct_editions", ok=False)
    clone.run("build", "--select", "answer_is_positive", "--resource-type", "test", ok=False)
    assert clone.build("--select", "answer_is_positive") == {
        "answer_is_positive",
        "editions_are_summed",
        *EDITS["publisher's file"][1],
    }
    assert clone.value("select release from fct_editions") == "2011-04"
    assert clone.value(IS_WHOLE)


def test_tests_that_dbt_run_left_out_are_run_once(clone):
    clone.warehouse.path.unlink()
    clone.dbt("run")
    assert clone.build() == {"answer_is_positive"}
    assert clone.build() == set()
    clone.edit("models/_unit_tests.yml", "total: 3", "total: 4")
    assert "editions_are_summed" in clone.run("build", ok=False)


def test_plain_dbt_is_whole_only_while_no_table_is_out_of_date(clone):
    clone.dbt("build", "--select", "answer_is_positive")
    assert clone.value("select count(*) from build.builds") == 1

    clone.write("data/scenarios.csv", SCENARIO.format(3))
    clone.dbt("run", "--select", "raw_scenarios+")
    assert clone.value(IS_WHOLE)

    clone.write("seeds/weights.csv", "weight\n20\n")
    assert "not whole" in clone.dbt("run", "--select", "raw_scenarios+")
    assert not clone.value(IS_WHOLE)
    assert "half built" in clone.run("publish", ok=False)

    assert clone.build() == {"int_factor", "rpt_build", *ANSWER}
    assert clone.value("select answer from fct_answer") == 103 * 20 * 3
    assert clone.value(IS_WHOLE)
