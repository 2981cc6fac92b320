"""Made-up economies on a balanced growth path, where every answer has a closed form.

A grows 2% a year in logs and population 1%, so GDP and capital grow 3%. The panel is written
straight into a warehouse, as the Penn World Table's single precision would blur the ninth digit.
"""

import shutil
from math import ceil, exp, log

import duckdb
import numpy as np
import pytest
from scipy.optimize import brentq

from support.warehouse import Warehouse

ALPHA, TFP, PEOPLE, DEPRECIATION, CAPITAL_OUTPUT, ORIGIN = 0.4, 0.02, 0.01, 0.05, 3, 2023
GROWTH = TFP + PEOPLE
IMPLIED_INVESTMENT = 100 * CAPITAL_OUTPUT * (1 - (1 - DEPRECIATION) * exp(-GROWTH))
OFFICIAL_INVESTMENT = 20
ODD_NAME = """=Plan "B"; it's {{ 1 }} <b>"""

# FRA has UN, ILO, IMF and World Bank figures, ITA has the UN's alone, and ESP has none. DEU and NLD
# are like ESP but for own figures, and GUY has no capital. The headline is the balanced path.
ECONOMIES = "('FRA', 'ITA', 'ESP', 'DEU', 'NLD', 'GUY')"
MADE_UP = f"""
    set search_path = 'main,intermediate';
    delete from int_country_years where country_code not in {ECONOMIES};
    delete from int_origins where country_code not in {ECONOMIES};
    delete from int_outlook_levels where country_code not in {ECONOMIES};
    update int_country_years set
        real_gdp_musd = 1000 * exp({GROWTH} * (year - {ORIGIN})),
        real_gdp_per_capita_usd = 1000 * exp({TFP} * (year - {ORIGIN})),
        capital_stock_musd = if(country_code = 'GUY', null, 1000 * {CAPITAL_OUTPUT})
            * exp({GROWTH} * (year - {ORIGIN})),
        population_millions = exp({PEOPLE} * (year - {ORIGIN})),
        employment_millions = exp({PEOPLE} * (year - {ORIGIN})) / 2,
        human_capital_index = 2,
        labour_share_pct = {100 * (1 - ALPHA)},
        depreciation_pct = {100 * DEPRECIATION};
    update fct_growth_as_known set log_growth = {100 * GROWTH};
    update int_model_paths set log_growth = {100 * GROWTH};
    update int_official_growth set growth_pct = if(year % 2 = 0, 1, 3);
    update int_outlook_levels set
        growth_pct = 100 * (exp({GROWTH}) - 1),
        population_growth_pct = 100 * (exp({PEOPLE}) - 1),
        real_gdp_musd = 1000 * exp({GROWTH} * (year - {ORIGIN})),
        population_millions = exp({PEOPLE} * (year - {ORIGIN})),
        real_gdp_per_capita_usd = 1000 * exp({TFP} * (year - {ORIGIN}));
    create or replace table fct_outlook_draws as
        select draw, country_code, year, 100 * (exp((draw + 0.5) / 100) - 1) as growth_pct
        from int_outlook_levels, range(1, 5) draws(draw) where kind = 'forecast';
    insert into int_own_figures by name from (values
        ('DEU', 'capital_output_ratio', {ORIGIN}, {2 * CAPITAL_OUTPUT}),
        ('NLD', 'investment_share_pct', {ORIGIN} - 2, 20),
        ('NLD', 'investment_share_pct', {ORIGIN} - 1, 20),
        ('NLD', 'investment_share_pct', {ORIGIN}, 30)
    ) own(country_code, indicator, year, value);
    insert into int_indicators by name
        select 'wdi' as source, 'NY.GNP.PCAP.CD' as indicator, 'FRA' as country_code,
            2022 as year, 10000 as value;
    insert into int_indicators by name
        select 'weo' as source, 'NID_NGDP' as indicator, 'FRA' as country_code, 2021 as year,
            {OFFICIAL_INVESTMENT} as value;
    delete from int_population_by_age;
    insert into int_population_by_age by name
        select *, 100 * exp({PEOPLE} * (year - {ORIGIN}) - (age_from / 60) ** 2)
            as population_thousands
        from (values ('FRA'), ('ITA')) a(country_code), range(1950, 2101, 5) b(year),
            (values ('female'), ('male')) c(sex), range(0, 101, 5) d(age_from);
    insert into int_participation by name
        select *, 'FRA' as country_code, 50 as participation_pct, false as is_projection
        from range(1990, 2024) a(year), (values ('female'), ('male')) b(sex),
            (values ('15-24'), ('25-54'), ('55-64'), ('65+')) c(age_group);
"""
SCENARIOS = f'''scenario,country,lever,from_year,to_year,value
"{ODD_NAME.replace('"', '""')}",all,tfp_growth_pct,,,{100 * (1 - ALPHA) * TFP}
more_investment,FRA,investment_change_pp,2026,2026,2
schools,ESP,human_capital_growth_pct,2026,2030,1
solow,all,investment_change_pp,,,3
drought,all,growth_change_pp,2026,2027,-2
migrants,ESP,population_growth_change_pp,,,1
old plan,ESP,tfp_growth_pct,2011,2015,2
fraction,ESP,tfp_growth_pct,,,0.02
'''
TARGETS = f"""country,level,unit,year
all,{exp(TFP * 27)},multiple,2050
ESP,50,multiple,2031
ESP,2,multiple,2020
all,,high_income,2035
"""


@pytest.fixture(scope="module")
def balanced(bundled, build, tmp_path_factory):
    start = tmp_path_factory.mktemp("balanced") / "start.duckdb"
    shutil.copy(bundled.path, start)
    with duckdb.connect(start) as connection:
        connection.execute(MADE_UP)
    data = tmp_path_factory.mktemp("plans")
    (data / "scenarios.csv").write_text(SCENARIOS)
    (data / "targets.csv").write_text(TARGETS)
    return build(
        start_from=Warehouse(start),
        data=data,
        select="raw_scenarios raw_targets intermediate.accounting marts.accounting "
        "intermediate.scenarios marts.scenarios int_aged_cohorts int_population_paths "
        "int_demography_paths int_origin_levels int_output_series int_output_gaps "
        "fct_potential_output",
    )


@pytest.mark.parametrize("scenario", ["baseline", "supply_trends"])
def test_a_balanced_path_stays_balanced(balanced, scenario):
    paths = balanced.sql(
        "from fct_projections where scenario = ? and country_code in ('FRA', 'ITA', 'ESP')",
        scenario,
    )
    assert paths.groupby("country_code")["labour_source"].first().to_dict() == {
        "FRA": "population and participation",
        "ITA": "working-age population",
        "ESP": "own trend",
    }
    expected = {
        "log_growth_pct": 100 * GROWTH,
        "from_capital_pp": 100 * ALPHA * GROWTH,
        "from_labour_pp": 100 * (1 - ALPHA) * PEOPLE,
        "tfp_pp": 100 * TFP,
        "capital_deepening_pp": 0,
        "implied_investment_pct": IMPLIED_INVESTMENT,
        "real_gdp_per_capita_usd": 1000 * np.exp(TFP * (paths["year"] - ORIGIN)),
    }
    for column, value in expected.items():
        np.testing.assert_allclose(paths[column], value, rtol=0, atol=1e-9, err_msg=column)


def test_an_aged_stable_population_keeps_every_past_origin_balanced(balanced):
    forecasts = balanced.sql(
        "from intermediate.int_projection_forecasts where country_code != 'NLD'"
    )
    assert set(forecasts["origin_year"]) == set(range(1990, ORIGIN + 1))
    for column in ("growth_pct", "average_growth_pct"):
        np.testing.assert_allclose(forecasts[column], 100 * (exp(GROWTH) - 1), rtol=0, atol=1e-9)


def test_paper_trends_continue_a_straight_line(balanced):
    years = np.arange(-10, 1)
    slope = np.polyfit(years, np.exp(TFP * years), 1)[0]
    path = balanced.sql(
        "from fct_projections where scenario = 'paper_trends' and country_code = 'ESP' "
        "order by year"
    )
    np.testing.assert_allclose(
        np.exp(path["tfp_pp"].cumsum() / 100), 1 + slope * (path["year"] - ORIGIN)
    )


def test_a_scenario_equal_to_the_baseline_changes_nothing_whatever_its_name(balanced):
    differences = balanced.sql(
        "from fct_scenario_differences where scenario = ? and country_code != 'NLD'", ODD_NAME
    )
    assert differences["country_code"].nunique() == 4
    np.testing.assert_allclose(differences[["growth_pp", "gdp_level_pct"]], 0, atol=1e-7)


def test_investment_is_set_in_official_terms_and_adds_to_capital(balanced):
    path = balanced.sql("from fct_projections where scenario = 'more_investment' order by year")
    assert set(path["country_code"]) == {"FRA"}, "the user's scenario replaces the worked one"
    official = OFFICIAL_INVESTMENT + 2 * (path["year"] == 2026)
    invested = path["capital_stock_musd"] - (1 - DEPRECIATION) * path["capital_stock_musd"].shift()
    np.testing.assert_allclose(path["investment_rate_pct"], official)
    np.testing.assert_allclose(
        (100 * invested / path["real_gdp_musd"])[1:],
        official[1:] * IMPLIED_INVESTMENT / OFFICIAL_INVESTMENT,
        rtol=1e-12,
    )


def test_a_lever_acts_only_in_its_years(balanced):
    path = balanced.sql("from fct_scenario_differences where scenario = 'schools'")
    expected = (1 - ALPHA) * path["year"].between(2026, 2030)
    np.testing.assert_allclose(path["from_human_capital_pp"], expected, atol=1e-12)


def test_participation_rises_evenly_and_adds_workers(balanced):
    path = balanced.sql("from fct_projections where scenario = 'more_women_at_work' order by year")
    assert set(path["country_code"]) == {"FRA"}
    expected = np.interp(path["year"], [ORIGIN, 2040], [50, 55])
    np.testing.assert_allclose(path["female_participation_pct"], expected)
    ages = np.arange(15, 101, 5)
    people = np.exp(-((ages / 60) ** 2))
    added = 0.05 * people[ages < 65].sum() / people.sum()
    assert path["employment_pp"].sum() == pytest.approx(100 * log(1 + added))


def test_targets_on_a_balanced_path(balanced):
    on_the_path, doubling = balanced.sql(
        "from fct_targets where country_code = 'FRA' and unit = 'multiple' order by level"
    ).iloc
    assert doubling["baseline_year_reached"] == ORIGIN + ceil(log(2) / TFP)
    for column in ("past_tfp_growth_pct", "baseline_tfp_growth_pct"):
        assert on_the_path[column] == pytest.approx(100 * (1 - ALPHA) * TFP)
    assert on_the_path["baseline_year_reached"] == 2050
    assert on_the_path["required_investment_rate_pct"] == pytest.approx(OFFICIAL_INVESTMENT, 1e-4)
    assert on_the_path["required_tfp_growth_pct"] == pytest.approx(100 * (1 - ALPHA) * TFP, 1e-4)


def test_a_target_out_of_reach_says_so(balanced):
    target = balanced.sql("from fct_targets where level = 50").iloc[0]
    assert target[["required_investment_change_pp", "required_tfp_growth_pct"]].isna().all()
    assert target["is_beyond_investment"] and target["status"] == "late"


def test_every_origin_foresees_a_stable_population(balanced):
    paths = balanced.sql("from intermediate.int_demography_paths")
    origins = balanced.sql("from intermediate.int_origins")
    assert paths.groupby(["country_code", "origin_year"]).ngroups == len(origins)
    np.testing.assert_allclose(paths.filter(like="log_growth"), 100 * PEOPLE)


def test_history_and_projection_split_growth_alike(balanced):
    years = balanced.sql(
        "select columns('^from_') from fct_growth_decomposition union all by name "
        "select columns('^from_') from fct_projections "
        "where scenario = 'baseline' and country_code = 'FRA'"
    )
    expected = 100 * np.array([ALPHA * GROWTH, (1 - ALPHA) * TFP, 0, (1 - ALPHA) * PEOPLE])
    np.testing.assert_allclose(years - expected, 0, atol=1e-7)


def solow_gains_pct(years, capital, rate):
    """GDP over the balanced path's, per effective worker, from that path's level of 1."""
    first_capital, gains = capital, []
    for _ in range(years):
        left = (1 - DEPRECIATION) * capital / exp(GROWTH)
        capital = brentq(
            lambda k, left=left: left + rate * (k / first_capital) ** ALPHA - k, 0.1, 100
        )
        gains.append(100 * ((capital / first_capital) ** ALPHA - 1))
    return gains


# An own capital-output ratio twice as high makes three points of GDP half as much of the stock.
@pytest.mark.parametrize(("country", "ratio"), [("ESP", 3), ("DEU", 6)])
def test_more_investment_follows_the_solow_model(balanced, country, ratio):
    gains = balanced.sql(
        "from fct_scenario_differences where scenario = 'solow' and country_code = ? order by year",
        country,
    )["gdp_level_pct"]
    rate = ratio * (1 - (1 - DEPRECIATION) * exp(-GROWTH))
    np.testing.assert_allclose(gains, solow_gains_pct(len(gains), ratio, rate + 0.03), atol=1e-6)
    steady_state = 100 * ((1 + 0.03 / rate) ** (ALPHA / (1 - ALPHA)) - 1)
    assert steady_state / 2 < gains.iloc[-1] < steady_state


def test_an_own_investment_rate_moves_the_projection(balanced):
    first = balanced.sql(
        "from fct_projections where country_code = 'NLD' and year = ?", ORIGIN + 1
    ).set_index("scenario")
    for scenario in ("baseline", "supply_trends"):
        assert first.loc[scenario, "investment_rate_pct"] == pytest.approx(20 + 0.8 * 10)
    assert first.loc["supply_trends", "log_growth_pct"] > 100 * GROWTH + 1


def test_a_shock_changes_its_own_years_alone_and_needs_no_capital_data(balanced):
    paths = balanced.sql("from fct_scenario_differences where scenario = 'drought'")
    assert "GUY" in set(paths["country_code"])
    np.testing.assert_allclose(
        paths["growth_pp"], -2 * paths["year"].between(2026, 2027), atol=1e-9
    )
    applied = balanced.sql("select distinct scenario from fct_projections where country_code='GUY'")
    assert set(applied["scenario"]) == {"baseline", "drought", "growth_stress_test"}


def test_the_stress_test_takes_a_deviation_from_the_lower_of_history_and_baseline(balanced):
    path = balanced.sql("from fct_projections where scenario = 'growth_stress_test'")
    # Ten years of 1 and 3 by turns have a mean of 2, below the baseline.
    stressed = 2 - np.std([1, 3] * 5, ddof=1)
    is_stressed = (path["year"] - ORIGIN).isin([2, 3])
    np.testing.assert_allclose(
        path["growth_pct"], np.where(is_stressed, stressed, 100 * (exp(GROWTH) - 1))
    )


def test_more_people_raise_gdp_and_dilute_capital(balanced):
    path = balanced.sql("from fct_projections where scenario = 'migrants' order by year")
    np.testing.assert_allclose(
        path["population_millions"], (exp(PEOPLE) + 0.01) ** (path["year"] - ORIGIN)
    )
    np.testing.assert_allclose(path["employment_pp"], 0, atol=1e-7)
    assert (path["log_growth_pct"] > 100 * GROWTH).all()
    assert (path["capital_deepening_pp"] < 0).all()


def test_high_income_is_the_world_banks_threshold_in_the_year_of_the_data(balanced):
    targets = balanced.sql("from fct_targets where unit = 'high_income'").set_index("country_code")
    france = targets.loc["FRA"]
    needed = log(13845 / 10000) - TFP
    assert france["level"] == 13845
    assert france["baseline_year_reached"] == ORIGIN + ceil(needed / TFP)
    assert france["required_growth_pct"] == pytest.approx(100 * (exp(needed / 12 + PEOPLE) - 1))
    # It needs 3.54 log points a year; the draws have 1.5, 2.5, 3.5 and 4.5, and history had 3.
    assert (france["probability_pct"], france["precedent_pct"]) == (25, 0)
    assert targets.loc["ESP", "status"] == "no_income_figure"


def test_plans_that_expired_or_look_like_fractions_are_named_and_stop_nothing(balanced):
    notes = " ".join(balanced.sql("from intermediate.int_plan_notes")["note"])
    assert 'the scenario "old plan" is left out' in notes
    assert "the target for ESP by 2020 is left out" in notes
    assert "tfp_growth_pct was read as 0.02%. For 2%, write 2." in notes
    assert balanced.sql("from dim_scenarios where scenario = 'old plan'").empty


def test_steady_growth_is_all_potential(balanced):
    years = balanced.sql("from fct_potential_output where potential_growth_pct is not null")
    np.testing.assert_allclose(years["potential_growth_pct"], 100 * (exp(GROWTH) - 1))
    np.testing.assert_allclose(years["output_gap_pct"], 0, atol=1e-7)
