"""No column, row or file of a user's is dropped, merged or misjudged without a word."""

from datetime import date

import pytest

from growthcast.build import catalog
from growthcast.errors import InputError
from growthcast.sources.own import forecasts

FORECASTS = "forecaster,published,country"
SCENARIOS = "scenario,country,lever,from_year,to_year,value\n"
SDMX = "STRUCTURE_ID,COUNTRY,INDICATOR,FREQUENCY,TIME_PERIOD,OBS_VALUE"


def refused(message):
    with pytest.raises(InputError, match=message):
        catalog.check_data_folder(None)


@pytest.mark.parametrize(
    "heading",
    ["Budget 2027", "Proj. 2027", "Est.2027", "Revised budget 2027", "2027 - Plan", "Prév. 2027"],
)
def test_a_year_with_a_word_is_read(put, heading):
    text = f"{FORECASTS},2026,{heading},Average 2026-30,Notes on 2027\nA,2026-10,PER,3,4,5,Mine\n"
    rows = forecasts.read(put("forecasts.csv", text))
    assert rows[["year", "growth_pct"]].values.tolist() == [[2026, 3], [2027, 4]]


@pytest.mark.parametrize(
    ("name", "headings", "labels"),
    [
        ("forecasts.csv", FORECASTS, "A,2026-10,PER"),
        ("own_figures.csv", "country,indicator", "PER,real_gdp_growth_pct"),
        ("adjustments.csv", "country,indicator", "PER,growth_change_pp"),
    ],
)
def test_an_average_is_left_out_and_named(put, name, headings, labels):
    put(name, f"{headings},2026,2027,2028-30\n{labels},3.1,3.4,4.2\n")
    [found] = catalog.read_checks().to_pandas().query("status == 'warning'")["found"]
    assert "'2028-30' for several years" in found


@pytest.mark.parametrize(
    ("headings", "message"),
    [
        *((f"2026,{odd},x", "is not a year") for odd in ["Q1 2027", "CPI 2027", "27e", "2O27"]),
        ("2026,Budget 2027/28,x", "is a fiscal year"),
        ("2026,,x", "column 5 has figures, but no year"),
        ("2027,growth_pct,year", "one of the two forms"),
    ],
)
def test_a_column_of_figures_that_is_not_read_is_refused(put, headings, message):
    put("forecasts.csv", f"{FORECASTS},{headings}\nA,2026-10,PER,3.1,4.1,2026\n")
    refused(message)


@pytest.mark.parametrize(
    "name", ["real_gdp_growth_pct", "GDP growth (annual %)", "NGDP_RPCH", "Real GDP, % change", ""]
)
def test_a_forecast_may_name_its_indicator(put, figures, name):
    put("forecasts.csv", f'{FORECASTS},indicator,2026\nA,2026-10,PER,"{name}",3\n')
    assert figures("forecasts")["growth_pct"].tolist() == [3]


@pytest.mark.parametrize(
    "name", ["CPI", "Nominal GDP growth", "GDP per capita growth", "Price growth", "GDP deflator"]
)
def test_a_forecast_of_another_indicator_is_refused(put, name):
    put("forecasts.csv", f"{FORECASTS},Variable,2026\nA,2026-10,PER,{name},3\n")
    refused("row 2.*is not real GDP growth")


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("0.05,0.055,0.06", "look like fractions"),
        ("105,110,116", "look like an index"),
        ("5,0.055,6", "0.055, which looks like a fraction"),
        ("5,55,6", "5.5 without its decimal mark"),
    ],
)
def test_a_slip_in_one_economys_path_is_refused_unless_confirmed(put, path, message):
    rows = f"{FORECASTS},2026,2027,2028,confirmed\nA,2026-10,PER,3,3,3,yes\nA,2026-10,GHA,{path},"
    put("forecasts.csv", f"{rows}\n")
    refused(f"row 3: .* on GHA .*{message}")
    assert len(forecasts.read(put("forecasts.csv", f"{rows}yes\n"))) == 6


@pytest.mark.parametrize("name", ["atlas", "usda"])
def test_no_published_forecast_is_taken_for_a_slip(shared, name):
    assert len(forecasts.read(shared / "samples" / "forecasts" / f"{name}.csv")) > 500


def test_a_forecast_is_not_dated_in_years_to_come(put):
    put("forecasts.csv", f"{FORECASTS},2026\nA,{date.today().year + 2}-01,PER,3\n")
    refused("row 2, column published: .* months from now")


def test_two_files_may_repeat_a_group_but_not_differ(put):
    put("groups.csv", "group,country\nAndes,Peru\nAndes,Chile\n")
    put("old.csv", "group,country\nANDES,CHL\nandes,PER\nOthers,FJI\n")
    catalog.check_data_folder(None)
    put("old.csv", "group,country\nANDES,PER\n")
    refused(r"groups\.csv and old\.csv .* 'Andes': only one has CHL")


@pytest.mark.parametrize("spelling", ["new  DEAL", "New\u00a0deal", "New\u200b deal", "new-deal"])
def test_a_scenario_has_one_name_within_a_file_and_across_files(put, figures, spelling):
    rows = f"New deal,PER,investment_change_pp,,,2\n{spelling},PER,tfp_growth_pct,,,1\n"
    put("a.csv", SCENARIOS + rows)
    put("b.csv", f"{SCENARIOS}{spelling},CHL,tfp_growth_pct,,,1\n")
    assert figures("scenarios")["scenario"].tolist() == ["New deal"] * 3


def test_names_that_differ_in_a_sign_are_two_scenarios(put, figures):
    put("a.csv", SCENARIOS + "Oil -10,PER,tfp_growth_pct,,,1\nOil 10,PER,tfp_growth_pct,,,2\n")
    assert figures("scenarios")["scenario"].nunique() == 2


@pytest.mark.parametrize("economy", ["PER", "all"])
def test_one_economys_scenario_may_not_be_in_two_files(put, economy):
    put("a.csv", f"{SCENARIOS}Plan,PER,investment_change_pp,,,2\n")
    put("b.csv", f"{SCENARIOS}plan,{economy},tfp_growth_pct,,,1\n")
    refused(r"a\.csv, row 2 and b\.csv, row 2: both define the scenario 'Plan' for PER")


def test_an_empty_reply_of_the_imf_says_so(put):
    put("reply.csv", f"{SDMX}\nIMF.RES:WEO(9.0.0),,,,,\n")
    refused("a header but no figures")


def test_a_reply_with_labels_is_dated_like_one_without(put, figures):
    headings = [f"{code}: Its label" for code in [*SDMX.split(","), "PUBLICATION_DATE"]]
    row = "IMF.RES:WEO(9.0.0): WEO,PER: Peru,NGDP_RPCH: Growth,A: Annual,2027,3,2026-04-14"
    put("reply.csv", f"{','.join(headings)}\n{row}\n")
    assert figures("weo")[["release", "value"]].values.tolist() == [["2026-04", 3]]


def test_a_weo_table_without_codes_says_what_it_lacks(put):
    put("table.xls", "Country\tSubject Descriptor\tUnits\t2025\nPeru\tPopulation\tPersons\t34\n")
    assert "lacks the subject codes" in catalog.entries()[0].reason
