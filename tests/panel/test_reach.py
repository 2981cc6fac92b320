"""Which years and economies the panel reaches, and at what levels."""

from datetime import date

import numpy as np
import pandas as pd
import pytest

NEWEST_WEO = "from fct_weo_vintages where edition = '2026-04' and indicator = '{}'"


def test_an_old_pwt_is_extended_to_the_newest_published_year(panel):
    panel.rebuild(int_settings="select * replace ('10.01' as pwt_release) from int_settings")
    years = panel.sql("from fct_country_years where country_code = 'VNM' and year >= 2019")
    years = years.set_index("year").sort_index()
    weo = panel.sql(NEWEST_WEO.format("NGDP_RPCH") + " and country_code = 'VNM'").set_index("year")
    assert years.index.tolist() == list(range(2019, 2026))
    assert years.drop(columns="labour_share_pct").notna().all(axis=None)
    np.testing.assert_allclose(years["real_gdp_growth_pct"][1:], weo["value"][range(2020, 2026)])

    kept = years["capital_stock_musd"].shift() * (1 - years["depreciation_pct"] / 100)
    investment = ((years["capital_stock_musd"] - kept) / years["real_gdp_musd"]).dropna()
    np.testing.assert_allclose(investment, investment[2020])


def test_extension_stops_at_a_gap_and_where_the_weo_does(panel):
    panel.rebuild(
        "int_panel_years",
        int_base_panel="""
            select unnest(['AAA', 'BBB', 'CCC']) as country_code, 2010 as year, 'pwt' as source
        """,
        int_recent_growth="""
            select 'real_gdp_musd' as series, * from (
                values ('AAA', 2011, 'weo'), ('BBB', 2012, 'weo'), ('CCC', 2011, 'wdi'),
                    ('CCC', 2012, 'wdi'), ('CCC', 2013, 'wdi')
            ) as growth (country_code, year, source)
        """,
    )
    ends = panel.sql("select max(year) as year from int_panel_years group by country_code")
    assert sorted(ends["year"]) == [2010, 2011, 2012]


def test_a_flagged_base_year_rescales_levels_and_leaves_growth(full, shared):
    pwt = pd.read_stata(shared / "data/pwt/pwt110.dta").set_index(["countrycode", "year"])
    ours = full.sql("from fct_country_years where not is_extended")
    ours = ours.set_index(["country_code", "year"])
    for column, theirs in {"real_gdp_musd": "rgdpna", "capital_stock_musd": "rnna"}.items():
        scales = (ours[column] / pwt[theirs].to_numpy()[pwt.index.get_indexer(ours.index)]).dropna()
        np.testing.assert_allclose(scales.drop("VEN"), 1, rtol=1e-6)
        np.testing.assert_allclose(scales["VEN"], scales["VEN", 2021], rtol=1e-6)

    imf = full.sql(NEWEST_WEO.format("PPPPC") + " and country_code = 'VEN' and year = 2021")
    venezuela = ours.loc["VEN", 2021]
    assert 2 / 3 < venezuela["real_gdp_per_capita_usd"] / imf["value"].item() < 3 / 2
    assert venezuela["expenditure_gdp_ppp_musd"] > venezuela["real_gdp_musd"] / 2


def test_every_economy_that_the_weo_forecasts_has_an_outlook(full):
    forecast = NEWEST_WEO.format("NGDP_RPCH") + " and year = 2026"
    assert full.sql(f"from ({forecast}) anti join rpt_outlook_summary using (country_code)").empty
    eritrea = full.sql("from rpt_coverage where country_code = 'ERI' and method = 'combined'")
    assert "stop in 2019" in eritrea["reason"].item()


@pytest.mark.parametrize(
    ("indicator", "column", "years", "tolerance"),
    [
        ("NGDP_RPCH", "real_gdp_growth_pct", "year >= 2010", 1e-6),
        ("PPPGDP", "real_gdp_musd / 1000", "year = 2021", 0.01),
        ("LP", "population_millions", "year = 2021", 1e-9),
    ],
)
def test_economies_outside_pwt_have_the_weos_figures(full, indicator, column, years, tolerance):
    both = full.sql(f"""
        select value, {column} as ours from ({NEWEST_WEO.format(indicator)})
        join fct_country_years using (country_code, year) join dim_countries using (country_code)
        where not has_pwt_data and {years}
    """)
    assert len(both) >= 18
    np.testing.assert_allclose(both["ours"], both["value"], rtol=tolerance, atol=1e-9)


def test_their_years_score_no_forecast(full):
    assert full.sql("""
        from fct_forecast_errors join dim_countries using (country_code)
        where not has_pwt_data and measure like 'real_gdp%'
    """).empty


def test_a_first_build_says_which_forecast_years_are_past(bundled):
    summary = bundled.sql("from rpt_build")["summary"].item()
    assert f"2024 to {date.today().year - 1} are already past: `growthcast fetch`" in summary
