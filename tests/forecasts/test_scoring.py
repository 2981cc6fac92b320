import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats

from growthcast.methods.forecasts.scoring import compare_errors

KEYS = ["world", "horizon_years"]


def as_cases(ours, rival, horizon):
    """From arrays of errors by world, economy and origin."""
    index = pd.MultiIndex.from_product(
        map(range, ours.shape), names=["world", "country_code", "origin_year"]
    )
    errors = {"error_pp": ours.ravel(), "rival_error_pp": rival.ravel(), "horizon_years": horizon}
    return pd.DataFrame(errors, index).reset_index()


def simulated_errors(worlds, economies, origins, horizon):
    """Growth has a lasting world shock and fat tails. Both forecasters have habits by economy."""
    random = np.random.default_rng(0)
    shock = random.standard_t(4, (worlds, 1, origins + horizon))
    for year in range(1, origins + horizon):
        shock[..., year] += 0.3 * shock[..., year - 1]
    by_economy = (worlds, economies, 1)
    own = random.standard_t(4, (worlds, economies, origins + horizon))
    growth = shock * random.uniform(0.5, 1.5, by_economy)
    levels = (growth + own * random.lognormal(0.6, 0.5, by_economy)).cumsum(axis=2)
    outcomes = (levels[..., horizon:] - levels[..., :-horizon]) / horizon
    return [
        bias
        + noise * (random.normal(size=by_economy) + random.normal(size=outcomes.shape))
        - outcomes
        for bias, noise in ((0, 0.6), (0.5, 0.7))
    ]


@pytest.mark.parametrize(
    ("economies", "origins", "horizon"),
    [(150, 20, 5), (100, 20, 1), (100, 10, 10), (100, 2, 5), (20, 20, 5), (3, 20, 5), (1, 20, 5)],
)
def test_the_95_per_cent_interval_covers_at_least_90(economies, origins, horizon):
    ours, rival = simulated_errors(500, economies, origins, horizon)
    scores = compare_errors(as_cases(ours, rival, horizon), KEYS)
    mae, rival_mae = np.abs(ours).mean(), np.abs(rival).mean()
    for truth, lower, upper in [
        (mae - rival_mae, "mae_gap_lower_pp", "mae_gap_upper_pp"),
        (mae / rival_mae, "mae_ratio_lower", "mae_ratio_upper"),
        (mae, "mae_lower_pp", "mae_upper_pp"),
    ]:
        assert ((scores[lower] < truth) & (truth < scores[upper])).mean() >= 0.9, lower
    excludes_one = (scores["mae_ratio_lower"] > 1) | (scores["mae_ratio_upper"] < 1)
    assert excludes_one.equals(scores["p_value"] < 0.05)


def test_a_rival_with_half_as_much_error_again_is_found_out():
    ours, _ = simulated_errors(100, 100, 20, 5)
    assert (compare_errors(as_cases(ours, 1.5 * ours, 5), KEYS)["mae_ratio_upper"] < 1).all()


def test_for_one_economy_a_year_ahead_it_is_students_paired_test():
    ours, rival = np.random.default_rng(1).normal(size=(2, 1, 1, 20))
    score = compare_errors(as_cases(ours, rival, 1), KEYS).iloc[0]
    expected = stats.ttest_rel(np.abs(ours).ravel(), np.abs(rival).ravel())
    assert (score["statistic"], score["p_value"]) == pytest.approx(tuple(expected))
    assert (score["mae_gap_lower_pp"], score["mae_gap_upper_pp"]) == pytest.approx(
        tuple(expected.confidence_interval())
    )


def test_without_overlap_the_variance_is_that_clustered_by_origin_plus_that_by_economy():
    cases = as_cases(*simulated_errors(1, 30, 12, 1), 1)
    gaps = cases["error_pp"].abs() - cases["rival_error_pp"].abs()
    model = sm.OLS(gaps.to_numpy(), np.ones(len(gaps)))
    variance = sum(
        model.fit(cov_type="cluster", cov_kwds={"groups": cases[unit]}).bse[0] ** 2
        for unit in ("origin_year", "country_code")
    )
    statistic = compare_errors(cases, KEYS)["statistic"].item()
    assert statistic == pytest.approx(gaps.mean() / np.sqrt(variance))


def test_one_origin_gives_a_ratio_on_the_shared_cases_but_no_interval():
    ours, rival = np.array([[[1.0], [-2], [9]]]), np.array([[[-2.0], [2], [np.nan]]])
    score = compare_errors(as_cases(ours, rival, 5), KEYS).iloc[0]
    assert score[["cases", "paired_cases", "mae_pp", "mae_ratio"]].tolist() == [3, 2, 4, 0.75]
    assert score[["mae_ratio_lower", "mae_ratio_upper", "p_value"]].isna().all()


def test_no_cases_give_no_rows():
    assert compare_errors(as_cases(*np.ones((2, 1, 1, 1)), 5).head(0), KEYS).empty
