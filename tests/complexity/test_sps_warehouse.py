"""SPS and its benchmark models as the warehouse holds them."""

import numpy as np
import pytest
from scipy import stats

from benchmarks.sps import assert_same_moves, fermi_moves
from growthcast.methods.sps.comparators import follow_weighted_states

PPP, REAL = "current_ppp_gdp_per_capita", "real_gdp_per_capita"
METHODS = {"sps", "sps_trend", "sps_kernel", "sps_velocity", "ar1", "ar1_trend"}


def states(warehouse, measure):
    return warehouse.sql("from intermediate.int_sps_states where measure = ?", measure)


def log_incomes(warehouse):
    """Years by economies."""
    panel = warehouse.sql("select *, ln(real_gdp_per_capita_usd) as log from fct_country_years")
    return panel.pivot(index="year", columns="country_code", values="log")


def five_year_changes(warehouse, method):
    """Forecast change in log real income, by origin and economy."""
    forecasts = warehouse.sql(
        """select origin_year, country_code, 5 * ln(1 + average_growth_pct / 100) as change
        from intermediate.int_sps_forecasts
        where method = ? and measure = ? and target_year = origin_year + 5""",
        method,
        REAL,
    )
    return forecasts.pivot(index="origin_year", columns="country_code", values="change")


def test_without_wdi_sps_runs_in_real_income_alone(bundled):
    made = bundled.sql("select distinct method, measure from intermediate.int_sps_forecasts")

    assert set(made["method"]) == METHODS
    assert set(made["measure"]) == {REAL}


@pytest.mark.parametrize("name", ["bundled", "full"])
def test_every_economy_has_a_live_forecast_or_a_reason(request, name):
    warehouse = request.getfixturevalue(name)
    answers = warehouse.sql(
        """select distinct country_code, method, true as is_forecast
        from intermediate.int_sps_forecasts join dim_countries using (country_code)
        where origin_year = live_origin_year
        union all select country_code, method, false from rpt_coverage
        where regexp_matches(method, '^(sps|ar1)') and reason is not null"""
    )

    assert len(answers) == len(METHODS) * len(warehouse.sql("from dim_countries"))
    assert (answers.groupby("method")["is_forecast"].sum() > 130).all()


def test_both_measures_reach_ten_years_from_the_live_origin(full):
    reached = full.sql(
        """select count(*) as economies
        from intermediate.int_sps_forecasts join dim_countries using (country_code)
        where origin_year = live_origin_year and target_year = origin_year + 10
        group by method, measure"""
    )

    assert len(reached) == 2 * len(METHODS)
    assert (reached["economies"] > 110).all()


def test_sps_beats_last_growth_and_does_best_in_the_laminar_regime(full):
    scores = full.sql(
        "from rpt_sps_accuracy where protocol = 'standard' and measure = ?", PPP
    ).set_index(["method", "regime"])
    mae = scores["mae_pp"]

    assert scores.loc[("sps", "all"), "cases"] >= 750
    assert mae["sps", "all"] < min(2.45, mae["last_growth", "all"])
    assert mae["sps", "laminar"] < mae["sps", "chaotic"]


def test_scores_match_scipy(bundled):
    where = "where protocol = 'standard' and method = 'sps' and regime = 'chaotic'"
    cases = bundled.sql(f"from intermediate.int_sps_cases {where}")
    score = bundled.sql(f"from rpt_sps_accuracy {where}").iloc[0]
    error = cases["forecast_pct"] - cases["outcome_pct"]

    expected = stats.pearsonr(cases["forecast_pct"], cases["outcome_pct"])
    assert (score["correlation"], score["correlation_p_value"]) == pytest.approx(tuple(expected))
    assert score["rmse_pp"] == pytest.approx(np.sqrt(np.mean(error**2)))
    assert score["mae_lower_pp"] < error.abs().mean() < score["mae_upper_pp"]


def test_the_ratio_to_the_imf_uses_the_cases_that_both_have(full):
    where = f"where protocol = 'standard' and measure = '{PPP}'"
    cases = full.sql(f"from intermediate.int_sps_cases {where}")
    cases["error"] = (cases["forecast_pct"] - cases["outcome_pct"]).abs()
    errors = cases.pivot(index=["country_code", "origin_year"], columns="method", values="error")
    sps, imf = errors[["sps", "imf_weo"]].dropna().mean()

    score = full.sql(f"from rpt_sps_accuracy {where} and method = 'sps' and regime = 'all'").iloc[0]

    assert score["mae_ratio_to_imf"] == pytest.approx(sps / imf)


@pytest.mark.parametrize("measure", [PPP, REAL])
def test_kernel_forecasts_match_fermi_on_the_panel(full, measure):
    ours = full.sql(
        """from intermediate.int_sps_kernel_moves where measure = ? and horizon_years = 5
        order by all""",
        measure,
    )

    sound = states(full, measure).query("not is_outlier")
    starts = sound[["country_code", "year"]].rename(columns={"year": "origin_year"})
    cases = ours.merge(starts).sample(60, random_state=0)
    assert_same_moves(ours, fermi_moves(sound, cases, 5))


@pytest.mark.parametrize("method", ["ar1", "ar1_trend"])
def test_autoregressions_match_least_squares_with_the_root_held_to_one(bundled, method):
    origin, explosive = 2008, 0
    incomes = log_incomes(bundled).loc[origin - 15 : origin].dropna(axis=1)
    ours = five_year_changes(bundled, method).loc[origin]
    terms = np.vander(np.arange(20), 1 + (method == "ar1_trend"))

    for code, income in incomes.items():
        before, after = income.to_numpy()[:-1], income.to_numpy()[1:]
        free_root = np.linalg.lstsq(np.c_[before, terms[:15]], after)[0][0]
        root = np.clip(free_root, -1, 1)
        explosive += free_root > 1
        level = after[-1]
        for drift in terms[15:] @ np.linalg.lstsq(terms[:15], after - root * before)[0]:
            level = root * level + drift
        assert ours[code] == pytest.approx(level - after[-1], abs=1e-6), code
    assert explosive > 5


def test_trend_is_least_squares_on_errors_known_at_the_origin(bundled):
    origin, incomes = 2008, log_incomes(bundled)
    sps = five_year_changes(bundled, "sps").loc[:origin]
    shortfall = (incomes.shift(-5) - incomes).reindex_like(sps) - sps
    for year, code in bundled.sql(
        "select year, country_code from fct_country_years where is_outlier"
    ).values:
        if year in shortfall.index and code in shortfall:
            shortfall.loc[year, code] = np.nan
    growth = [incomes.diff().shift(lag).reindex_like(sps).where(sps.notna()) for lag in (0, 1)]
    centred = [frame.sub(frame.mean(axis=1), axis=0) for frame in growth]
    known = np.array(
        [frame.loc[: origin - 5].to_numpy().ravel() for frame in (*centred, shortfall)]
    )
    known = known[:, ~np.isnan(known).any(axis=0)]

    recent, earlier = np.linalg.lstsq(known[:2].T, known[2])[0]

    expected = (sps + recent * centred[0] + earlier * centred[1]).loc[origin].dropna()
    ours = five_year_changes(bundled, "sps_trend").loc[origin].dropna()
    np.testing.assert_allclose(ours, expected, atol=1e-7)


def test_velocity_blends_by_inverse_variance(bundled):
    income = log_incomes(bundled).loc[1988:2008, "THA"]
    moves = follow_weighted_states(states(bundled, REAL), [5])
    kernel = moves.query("country_code == 'THA' and origin_year == 2008").iloc[0]

    expected = np.average(
        [kernel["income_change"], income[2008] - income[2003]],
        weights=[1 / kernel["income_spread"] ** 2, 1 / (5 * income.diff().var())],
    )
    assert five_year_changes(bundled, "sps_velocity").loc[2008, "THA"] == pytest.approx(expected)


def test_listed_comparators_average_to_the_live_forecast(bundled):
    pairs = bundled.sql(
        """select avg(ln(end_income_usd / start_income_usd)) as income_change,
            avg(ln(end_fitness / start_fitness)) as fitness_change,
            any_value(ln(income_usd / origin_income_usd)) as income_forecast,
            any_value(ln(fitness / origin_fitness)) as fitness_forecast
        from fct_sps_comparators join fct_sps_paths using (measure, country_code, origin_year)
        where method = 'sps' and target_year = origin_year + 5 group by country_code"""
    ).to_numpy()

    assert len(pairs) > 130
    np.testing.assert_allclose(pairs[:, :2], pairs[:, 2:], atol=1e-9)


def test_income_line_is_the_weighted_principal_axis(bundled):
    points = bundled.sql(
        """from fct_sps_states join fct_country_years using (country_code, year)
        where year = 2014 and log_fitness > -6"""
    )
    plane, gdp = points[["log_fitness", "log_income"]], points["real_gdp_musd"]
    across, up = np.linalg.eigh(np.cov(plane.T, aweights=gdp))[1][:, -1]

    line = bundled.sql("from rpt_income_on_fitness where year = 2014").iloc[0]

    assert line["slope"] == pytest.approx(up / across)
    residual = points["log_income"] - points["expected_log_income"]
    assert np.average(residual, weights=gdp) == pytest.approx(0, abs=1e-6)


def test_every_published_figure_is_reproduced_or_names_its_data(bundled, full):
    query = "from rpt_replication where paper = 'WB'"

    assert np.isfinite(full.sql(query)["reproduced"]).all()
    assert bundled.sql(query)["note"].str.contains("NY.GDP.PCAP.PP.CD").all()


def test_the_radius_setting_changes_sps(bundled, build):
    wider = build(
        start_from=bundled, select="int_settings int_sps_moves", settings={"sps_radius": 1.0}
    )
    query = """select avg(comparator_count) as comparators, avg(income_change) as change
        from intermediate.int_sps_moves"""

    before, after = bundled.sql(query).iloc[0], wider.sql(query).iloc[0]

    assert after["comparators"] > 1.3 * before["comparators"]
    assert after["change"] != pytest.approx(before["change"])
