"""The user's adjustments, as they are recognised, read and refused."""

import pytest

from growthcast.build import catalog
from growthcast.errors import InputError

from support.publishers import workbook

LONG = "country,indicator,year,value,note\n"
DROUGHT = "Kenya,growth_change_pp,2027,-1.5,Drought\n"
SET = "Kenya,real_gdp_growth_pct,2027,4,\n"
FORMS = {
    "adjustments.csv": LONG + DROUGHT + "KEN,lcu_per_usd,2028,1350.5,\n",
    "budget.csv": "Economy;Indicator;Budget 2027;Proj. 2028;Comment\n"
    "Kenya;Growth change pp;-1,5 pp;;Drought\nKenya;LCU per USD;;1.350,5;\n",
    "adjustments.xlsx": workbook(
        a=[
            ["country", "indicator", 2027, 2028, "Notes"],
            ["KEN", "growth_change_pp", -1.5, None, " Drought\n"],
            ["KEN", "lcu_per_usd", None, 1350.5, None],
        ]
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_the_same_adjustments(put, figures, name):
    put(name, FORMS[name])
    rows = figures("adjustments").fillna({"note": "none"})
    assert rows[["country_code", "indicator", "year", "value", "note"]].values.tolist() == [
        ["KEN", "growth_change_pp", 2027, -1.5, "Drought"],
        ["KEN", "lcu_per_usd", 2028, 1350.5, "none"],
    ]
    assert rows["file_row"].tolist() == [2, 3]
    assert figures("own_figures").empty


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("adjustments.csv", "adjustments"),
        ("Adjustments 2027 (final).csv", "adjustments"),
        ("own_figures.csv", "own_figures"),
        ("newer.csv", "own_figures"),
    ],
)
def test_a_file_of_growth_rates_alone_is_told_by_its_name(put, figures, name, source):
    put(name, LONG + SET)
    assert figures(source)["value"].tolist() == [4]


def test_a_row_without_a_figure_is_named(put):
    put("adjustments.csv", LONG + DROUGHT + "Kenya,growth_change_pp,2029,n/a,Oil\n")
    checks = catalog.read_checks().to_pandas().query("status == 'warning'")
    assert checks["found"].tolist() == ["none in row 3, so it is left out"]


def test_an_empty_template_holds_no_adjustment(put, figures):
    put("adjustments.csv", LONG)
    assert figures("adjustments").empty


@pytest.mark.parametrize(
    ("name", "rows", "message"),
    [
        ("adjustments.csv", DROUGHT + SET, "row 2 and adjustments.csv, row 3 conflict for KEN in"),
        ("adjustments.csv", DROUGHT + DROUGHT, "with their sum if you mean both"),
        ("adjustments.csv", "KEN,deflator,2027,5,\n", "Did you mean deflator_growth_pct"),
        ("adjustments.csv", "KEN,lcu_per_usd,2027,0,\n", "local currency per US.*row 2"),
        ("adjustments.csv", "KEN,growth_change_pp,2027,1,5\n", "split at its comma"),
        ("adjustments.csv", "KEN,labour_share_pct,2023,50,\n", "belongs in own_figures.csv"),
        ("own_figures.csv", DROUGHT, "belongs in adjustments.csv"),
    ],
)
def test_a_bad_row_is_named(put, name, rows, message):
    put(name, LONG + rows)
    with pytest.raises(InputError, match=message):
        catalog.check_data_folder(None)


def test_two_files_may_repeat_an_adjustment_but_not_conflict(put):
    put("adjustments.csv", LONG + DROUGHT)
    put("adjustments - Copy.csv", LONG + DROUGHT)
    catalog.check_data_folder(None)
    put("adjustments - Copy.csv", LONG + SET)
    with pytest.raises(InputError, match=r"Copy\.csv, row 2 and adjustments\.csv, row 2 conflict"):
        catalog.check_data_folder(None)
