"""The Python interface gives the rows of the tables and macros, and the commands' messages."""

import sys
from xml.etree import ElementTree

import duckdb
import pandas as pd
import pytest

import growthcast as gc
from growthcast.paths import database_path

from support.commands import held_open, invoke, make_small_warehouse, run


def test_importing_loads_no_slow_library():
    script = "import sys, growthcast; print(*{'pandas', 'numpy', 'duckdb'} & set(sys.modules))"
    result = run("-c", script, program=[sys.executable])
    assert (result.returncode, result.stdout.strip()) == (0, "")


def test_build_stays_a_function_once_its_package_is_loaded():
    from growthcast.build import plan  # noqa: F401

    assert callable(gc.build)


def test_outlook_gives_the_rows_of_economies_and_groups_in_the_order_asked(on_full):
    rows = gc.outlook("Viet Nam", "ASEAN", "ken")
    assert rows["name"].unique().tolist()[::2] == ["Vietnam", "Kenya"]
    kenya = on_full.sql("from rpt_outlook where country_code = 'KEN' order by year")
    pd.testing.assert_frame_equal(gc.outlook("Kenya").drop(columns="name"), kenya)
    group = rows["group_name"].dropna().iloc[0]
    asean = on_full.sql("from rpt_group_outlook where group_name = ? order by year", group)
    assert rows["growth_pct"][rows["name"] == group].tolist() == asean["growth_pct"].tolist()
    assert len(gc.outlook()) == len(on_full.sql("from rpt_outlook"))


def test_what_if_and_check_give_their_macros_rows(on_full):
    pd.testing.assert_frame_equal(
        gc.what_if("Kenya", investment_change_pp=2.5, from_year=2028, to_year=None),
        on_full.sql("from what_if('KEN', investment_change_pp := 2.5, from_year := 2028)"),
    )
    pd.testing.assert_frame_equal(
        gc.check("Kenya", pd.Series([5.3, 5.4, 5.5])),
        on_full.sql("from check_forecast('KEN', [5.3, 5.4, 5.5])"),
    )


def test_a_parameter_stays_text(on_full):
    assert gc.sql("select ? as said", "'; drop table x").iat[0, 0] == "'; drop table x"


@pytest.mark.parametrize(
    ("call", "command"),
    [
        (lambda: gc.outlook("Kenia Republic"), ["show", "Kenia Republic"]),
        (lambda: gc.chart("Congo"), ["show", "Congo"]),
        (lambda: gc.what_if("Atlantis"), ["show", "Atlantis"]),
        (lambda: gc.check("Kenya", [5], 1990), ["check", "Kenya", "5", "--from", "1990"]),
        (lambda: gc.check("Kenya", [0.053, 0.054]), ["check", "Kenya", "0.053", "0.054"]),
        (lambda: gc.check("Kenya", [530]), ["check", "Kenya", "530"]),
    ],
)
def test_bad_input_raises_the_commands_message(on_full, call, command):
    with pytest.raises(gc.InputError) as error:
        call()
    assert str(error.value) in invoke(*command).stderr


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gc.what_if("Kenya", investment=3), "no argument investment.*investment_change_pp"),
        (lambda: gc.what_if("Kenya", investment_change_pp=300), "investment_change_pp takes"),
        (lambda: gc.what_if("Kenya", investment_change_pp="3); select (1"), "must be a number"),
        (lambda: gc.check("Kenya", "5.3"), "as a list"),
        (lambda: gc.check("Kenya", []), "growth rates"),
        (lambda: gc.check("Kenya", [5, float("nan")]), "must be a number"),
        (lambda: gc.sql("from no_such_table"), "no_such_table"),
        (lambda: gc.sql("drop table rpt_outlook"), "read-only"),
        (lambda: gc.outlook("North Korea"), "has no outlook"),
        (lambda: gc.chart("Kenya").save("kenya.gif"), r"\.svg or \.png"),
    ],
)
def test_other_bad_input_raises_the_same_error(on_full, call, message):
    with pytest.raises(gc.InputError, match=message):
        call()


def test_a_missing_warehouse_and_a_failed_build_raise_it_too():
    with pytest.raises(gc.InputError, match="There is no warehouse"):
        gc.sql("select 1")
    with pytest.raises(gc.InputError, match="GROWTHCAST_DATA"):
        gc.build()


def test_a_chart_saves_with_its_title(on_full, tmp_path):
    chart = gc.chart("Kenya")
    chart.save(tmp_path / "kenya.svg")
    chart.save(tmp_path / "kenya.PNG")
    assert "Kenya" in "".join(ElementTree.parse(tmp_path / "kenya.svg").getroot().itertext())
    assert (tmp_path / "kenya.PNG").read_bytes().startswith(b"\x89PNG")


def test_it_sees_a_new_warehouse_while_an_old_connection_is_open(tmp_path):
    query = "select distinct version from dim_countries"
    make_small_warehouse(database_path(), version=1)
    with duckdb.connect(database_path(), read_only=True) as forgotten:
        assert gc.sql(query).iat[0, 0] == 1
        make_small_warehouse(tmp_path / "next.duckdb", version=2).replace(database_path())
        assert forgotten.execute(query).fetchall() == [(1,)]
        assert gc.sql(query).iat[0, 0] == 2


def test_it_holds_no_lock_between_calls():
    make_small_warehouse(database_path())
    gc.sql("from dim_countries")
    with pytest.raises(gc.InputError) as kept_by_a_notebook:
        gc.sql("from nowhere")
    with held_open(database_path(), read_only=False) as writer:
        assert writer.ask("select count(*) from dim_countries") == "[(2,)]"
    assert kept_by_a_notebook.value
