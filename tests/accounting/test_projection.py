"""The projection on publishers' data."""

import duckdb
import numpy as np
import pandas as pd
import pytest

from growthcast.sources.own.plans import LAST_YEAR
from growthcast.sources.own.scenarios import HEADER, LEVERS, read_scenarios

from support.warehouse import ROOT


@pytest.mark.parametrize(("year", "published"), [(2030, 3.8), (2040, 2.8)])
def test_paper_trends_come_near_the_paper(full, year, published):
    item = f"Section 4.1: Emerging and developing, potential growth in {year}"
    ours = full.sql("from intermediate.int_projection_replication where item = ?", item)
    assert ours["reproduced"].item() == pytest.approx(published, abs=0.4)


@pytest.mark.parametrize("warehouse", ["bundled", "full"])
def test_supply_trends_beat_straight_trends(request, warehouse):
    scores = request.getfixturevalue(warehouse).sql("from rpt_projection_accuracy")
    mae = scores.query("origins == 'all'").set_index(["scenario", "horizon_years"])["mae_pp"]
    assert len(mae["supply_trends"]) == 15
    assert (mae["supply_trends"] < mae["paper_trends"].reindex(mae["supply_trends"].index)).all()


def test_the_fade_is_the_one_that_scored_best(full):
    assert full.sql("from rpt_tfp_fade order by mae_pp")["is_used"].iloc[0]


def test_every_economy_has_a_projection_or_a_reason(bundled):
    listed = bundled.sql(
        "select country_code from rpt_coverage "
        "where method = 'production_function' and reason is not null union all "
        "select distinct country_code from fct_projections where scenario = 'supply_trends'"
    )
    assert sorted(listed["country_code"]) == sorted(
        bundled.sql("from dim_countries")["country_code"]
    )


@pytest.mark.parametrize("warehouse", ["bundled", "full"])
def test_the_baseline_is_the_headline(request, warehouse):
    both = request.getfixturevalue(warehouse).sql(
        "select o.growth_pct - p.growth_pct, o.real_gdp_musd / p.real_gdp_musd - 1, "
        "o.per_capita_growth_pct - p.gdp_per_capita_growth_pct "
        "from (from rpt_outlook where kind = 'forecast') o "
        "full join (from fct_projections where scenario = 'baseline') p using (country_code, year)"
    )
    assert len(both) > 2500
    np.testing.assert_allclose(both, 0, atol=1e-9)


@pytest.mark.parametrize("warehouse", ["bundled", "full"])
def test_three_points_of_investment_add_under_a_fifth_by_2040(request, warehouse):
    gains = request.getfixturevalue(warehouse).sql(
        "from fct_scenario_differences where scenario = 'more_investment' and year = 2040"
    )
    assert len(gains) >= 180
    assert gains["gdp_level_pct"].between(0.1, 20).all()


def test_bounds_are_reported_and_schooling_never_falls(full):
    capital = full.sql("from fct_capital_assumptions").set_index("country_code")
    assert capital.measured_capital_output_ratio["SYR"] < capital.capital_output_ratio["SYR"] == 1.5
    assert capital.is_capital_output_ratio_bounded[["SYR", "USA"]].tolist() == [True, False]
    assert full.sql("from fct_baseline_paths where human_capital_growth_pct < 0").empty


def test_the_baseline_invests_what_the_imf_expects(full):
    rates = full.sql(
        "select investment_rate_pct, value from fct_baseline_paths "
        "join fct_weo_vintages using (country_code, year) "
        "where indicator = 'NID_NGDP' and edition = (select max(edition) from fct_weo_vintages) "
        "and investment_rate_pct is not null and not is_investment_bounded"
    )
    assert len(rates) > 800
    np.testing.assert_allclose(rates["investment_rate_pct"], rates["value"])


def test_trend_investment_moves_from_its_recent_rate_toward_its_median(bundled):
    rates = bundled.sql(
        "select year, (100 * capital_stock_musd - (100 - depreciation_pct) "
        "* lag(capital_stock_musd) over (order by year)) / real_gdp_musd as rate "
        "from fct_country_years where country_code = 'KHM' order by year"
    )["rate"]
    path = bundled.sql(
        "from fct_projections where scenario = 'supply_trends' and country_code = 'KHM' "
        "order by year"
    )
    recent, usual = rates.tail(3).median(), rates.tail(11).median()
    assert recent > usual + 5
    left = 0.8 ** (path["year"] - path["origin_year"])
    np.testing.assert_allclose(path["implied_investment_pct"], usual + (recent - usual) * left)


def test_the_comparison_shows_both_methods_unchanged(full):
    both = full.sql(
        "select patternsync_pct - median_pct as a, baseline_pct - growth_pct as b "
        "from rpt_projection_comparison join fct_projections using (country_code, year) "
        "join (select *, target_year as year from fct_analogue_paths) using (country_code, year) "
        "where scenario = 'baseline'"
    )
    assert len(both) > 2000
    np.testing.assert_allclose(both, 0, atol=1e-6)


def test_the_reader_and_the_models_agree(bundled):
    assert len(read_scenarios(ROOT / "seeds/accounting/worked_scenarios.csv"))
    assert (
        bundled.sql("select max(year) from intermediate.int_scenario_paths").iat[0, 0] == LAST_YEAR
    )


CHANGES = LEVERS["highest"].filter(like="_change_pp").to_dict()


@pytest.mark.parametrize("lever", CHANGES)
def test_what_if_takes_the_range_that_a_file_takes(bundled, lever):
    limit = CHANGES[lever]
    with pytest.raises(duckdb.Error, match=f"{lever} takes -{limit} to {limit}"):
        bundled.sql(f"from what_if('KEN', {lever} := {limit + 1})")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("'Atlantis'", "Atlantis matches no economy"),
        ("'GUY', investment_change_pp := 3", "no capital data"),
        ("'KEN', female_participation_change_pp := 3", "no labour force by sex"),
        ("'KEN', growth_change_pp := -1, to_year := 2010", "set no year"),
        ("'KEN', growth_change_pp := -1, shock_years := -1", "whole number of years"),
        ("'KEN', growth_change_pp := -1, from_year := 2010, shock_years := 2", "set no year"),
    ],
)
def test_what_if_refuses_what_it_cannot_answer(bundled, arguments, message):
    with pytest.raises(duckdb.Error, match=message):
        bundled.sql(f"from what_if({arguments})")


def test_a_shock_that_began_before_the_forecast_keeps_its_years(bundled):
    first = bundled.sql("from what_if('KEN')")["year"].min()
    shock = f"from what_if('KEN', growth_change_pp := -1, from_year := {first - 1}"
    path = bundled.sql(f"{shock}, shock_years := 2)")
    assert path.equals(bundled.sql(f"{shock}, to_year := {first})"))
    assert path["year"][path["growth_pct"] < path["baseline_growth_pct"] - 0.5].tolist() == [first]


MIXED = {name: highest / 8 for name, highest in CHANGES.items()}


@pytest.fixture(scope="module")
def refreshed(full, build, shared, tmp_path_factory):
    """`full` after a refresh with every solved target, and India's own baseline, as scenarios."""
    data = tmp_path_factory.mktemp("scenarios")
    for pattern in ("pwt/pwt110.dta", "wpp/*.gz", "ilo/EAP*", "weo/dataset_2026-04*"):
        (path,) = (shared / "data").glob(pattern)
        (data / path.name).symlink_to(path)
    levers = full.sql(
        """
        select 'invest', country_code,
            if(required_investment_rate_pct is null, 'investment_change_pp', 'investment_rate_pct'),
            null, by_year, coalesce(required_investment_rate_pct, required_investment_change_pp)
        from fct_targets where unit = 'multiple' and required_investment_change_pp is not null
        union all
        select 'innovate', country_code, 'tfp_growth_pct', null, by_year, required_tfp_growth_pct
        from fct_targets where unit = 'multiple' and required_tfp_growth_pct is not null
        union all
        select 'same', country_code,
            unnest(['investment_rate_pct', 'tfp_growth_pct', 'human_capital_growth_pct',
                'female_participation_pct']), year, year,
            unnest([investment_rate_pct, from_tfp_pp, human_capital_pp, female_participation_pct])
        from fct_projections where scenario = 'baseline' and country_code = 'IND'
        """
    ).set_axis(HEADER, axis="columns")
    mixed = [("mixed", "KEN", lever, 2028, 2033, value) for lever, value in MIXED.items()]
    levers = pd.concat([levers, pd.DataFrame(mixed, columns=HEADER)])
    levers.to_csv(data / "scenarios.csv", index=False)
    return build(start_from=full, data=data, select="raw_scenarios+")


@pytest.mark.parametrize("scenario", ["invest", "innovate"])
def test_a_solved_target_fed_back_hits_the_target(refreshed, scenario):
    targets = refreshed.sql(
        "from fct_target_years where scenario = ? and unit = 'multiple'", scenario
    )
    assert len(targets) > 50
    np.testing.assert_allclose(targets["projected_level"], 2, rtol=1e-8)
    pd.testing.assert_series_equal(
        targets["year_reached"], targets["by_year"], check_names=False, check_dtype=False
    )


def test_the_baseline_fed_back_changes_nothing(refreshed):
    differences = refreshed.sql("from fct_scenario_differences where scenario = 'same'")
    assert len(differences) >= 15
    np.testing.assert_allclose(differences.filter(regex="_pp|_pct"), 0, atol=1e-9)


def test_what_if_equals_the_same_scenario_from_a_file(refreshed):
    arguments = ", ".join(f"{lever} := {value}" for lever, value in MIXED.items())
    asked = refreshed.sql(f"from what_if('Kenya', {arguments}, from_year := 2028, to_year := 2033)")
    built = refreshed.sql(
        "select growth_pct, gdp_level_pct, gdp_per_capita_level_pct from fct_projections "
        "join fct_scenario_differences using (scenario, country_code, year) "
        "where scenario = 'mixed' order by year"
    )
    columns = ["growth_pct", "gdp_gain_pct", "gdp_per_capita_gain_pct"]
    np.testing.assert_allclose(asked[columns], built, rtol=0, atol=1e-9)


def test_a_refresh_leaves_backtests_and_the_combination_alone(refreshed):
    assert "fct_projections" in refreshed.output
    for model in ("int_projection_paths", "fct_forecasts", "rpt_outlook"):
        assert model not in refreshed.output


def test_the_stress_test_is_left_out_where_a_collapse_makes_it_absurd(full):
    levers = full.sql("from rpt_scenario_levers where scenario = 'growth_stress_test'")
    status = levers.groupby("country_code")["status"].agg(set)
    assert (status["MAC"], status["KEN"]) == ({"left out"}, {"applied"})
    assert levers.loc[levers["status"] == "applied", "value"].min() >= -15


def test_new_surveys_do_not_wipe_out_indias_past_productivity(full):
    past = full.sql("from fct_targets where country_code = 'IND'")["past_tfp_growth_pct"]
    checked = full.sql("from check_forecast('india', [6.5])")["past_tfp_pp"]
    assert past.min() == checked.item() > 0.5
