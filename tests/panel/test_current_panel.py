import shutil

import numpy as np
import pandas as pd
import pytest

OWN_FIGURES = """country,indicator,year,value
Viet Nam,real_gdp_growth_pct,2024,-9
VNM,population_growth_pct,2024,1
Kenya,real_gdp_growth_pct,2010,1
Ghana,real_gdp_growth_pct,2031,5
"""


@pytest.fixture(scope="module")
def corrected(small, small_data, build, tmp_path_factory):
    data = shutil.copytree(small_data, tmp_path_factory.mktemp("own") / "data")
    (data / "own_figures.csv").write_text(OWN_FIGURES)
    return build(start_from=small, data=data)


def years_of(warehouse, code):
    return warehouse.sql("from fct_country_years where country_code = ?", code).set_index("year")


def test_an_own_figure_extends_the_panel_by_its_rate(corrected):
    panel = years_of(corrected, "VNM")
    last, new = panel.loc[2023], panel.loc[2024]
    assert (new["is_extended"], new["growth_source"]) == (True, "own_figures")
    assert new["real_gdp_musd"] == pytest.approx(0.91 * last["real_gdp_musd"])
    assert new["output_gdp_ppp_musd"] == pytest.approx(0.91 * last["output_gdp_ppp_musd"])
    assert new["population_millions"] == pytest.approx(1.01 * last["population_millions"])
    assert new["capital_output_ratio"] == last["capital_output_ratio"]


def test_a_corrected_year_moves_later_levels_and_no_other_growth_rate(small, corrected):
    before, after = years_of(small, "KEN"), years_of(corrected, "KEN")
    expected = before["real_gdp_growth_pct"].mask(before.index == 2010, 1)
    pd.testing.assert_series_equal(after["real_gdp_growth_pct"], expected)
    assert after.loc[2009, "real_gdp_musd"] == before.loc[2009, "real_gdp_musd"]


def test_a_newer_figure_moves_the_outlook_and_leaves_the_analogues(small, corrected):
    assert set(corrected.sql("from fct_analogues")["origin_year"]) == {2023}

    query = "from rpt_outlook where country_code = 'VNM' and year in (2024, 2025) order by year"
    before, after = small.sql(query), corrected.sql(query)
    assert after["kind"].tolist() == ["estimate", "forecast"]
    assert after["growth_pct"][1] < before["growth_pct"][1]


def test_a_figure_beyond_reach_is_announced(corrected):
    left_out = corrected.sql("from rpt_own_figures where not is_applied")
    assert left_out["country_code"].tolist() == ["GHA"]
    assert "row 5: GHA real_gdp_growth_pct 2031 is left out" in corrected.output


def test_the_live_origin_is_2025_wherever_the_weo_has_that_year(full):
    panel = full.sql("""
        select live_origin_year, value, real_gdp_growth_pct, is_extended
        from fct_weo_vintages
        join dim_countries using (country_code)
        left join fct_country_years using (country_code, year)
        where edition = '2026-04' and indicator = 'NGDP_RPCH' and year = 2025 and has_pwt_data
    """)
    assert len(panel) > 170
    assert set(panel["live_origin_year"]) == {2025}
    assert panel["is_extended"].all()
    np.testing.assert_allclose(panel["real_gdp_growth_pct"], panel["value"], atol=1e-9)


def test_any_period_is_one_call(full, shared):
    pwt = pd.read_stata(shared / "data/pwt/pwt110.dta").query("countrycode == 'VNM'")
    per_head = (pwt["rgdpna"] / pwt["pop"]).set_axis(pwt["year"])
    period = full.sql("from decompose_growth(2001, 2010) where country_code = 'VNM'").iloc[0]
    expected = 10 * np.log(per_head[2010] / per_head[2000])
    assert period["gdp_per_capita_log_growth_pct"] == pytest.approx(expected, rel=1e-6)
    assert period["demographics_pp"] > 0
    sources = full.sql("select mode(capital_share_source) from fct_growth_decomposition")
    assert sources.iloc[0].item() == "ilo"


def test_schooling_goes_on_at_a_decades_pace_not_at_the_last_surveys(full):
    years = full.sql("from fct_country_years where country_code = 'IND'").set_index("year")
    index = years["human_capital_index"]
    assert index[2025] / index[2024] == pytest.approx((index[2023] / index[2013]) ** 0.1)
