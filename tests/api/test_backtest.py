import numpy as np
import pandas as pd
import pytest

import growthcast as gc
from growthcast.methods.forecasts.challengers import score_challenger
from growthcast.methods.forecasts.known_growth import KnownGrowth


def flat(rates, history, years=5):
    first = history.index[-1] + 1
    return pd.DataFrame([rates] * years, index=range(first, first + years))


def replay(warehouse, method):
    """A function that returns a stored method's forecasts."""
    stored = warehouse.sql("from fct_forecasts where measure = 'real_gdp' and method = ?", method)

    def forecast(history):
        rows = stored[stored["origin_year"] == history.index[-1]]
        path = rows.pivot(index="target_year", columns="country_code", values="growth_pct")
        return path[path.columns.intersection(history.columns)]

    return forecast


def test_a_method_of_the_scoreboard_gets_the_scoreboards_scores(on_full):
    ours = gc.backtest(replay(on_full, "combined_history")).set_index("horizon_years")
    board = on_full.sql("""
        select *,
            mae_ratio_lower as mae_ratio_to_imf_lower, mae_ratio_upper as mae_ratio_to_imf_upper
        from rpt_accuracy
        where method = 'combined_history' and measure = 'real_gdp' and sample = 'world'
            and horizon_years <= 15
    """).set_index("horizon_years")
    columns = ["cases", "bias_pp", "mae_pp", "mae_lower_pp", "mae_ratio_to_imf"]
    columns += ["mae_ratio_to_imf_lower", "mae_ratio_to_imf_upper"]
    assert 5 in board.index
    np.testing.assert_allclose(ours.loc[board.index, columns], board[columns].astype(float), 1e-5)
    assert ours["is_real_time"].all()


def test_the_function_sees_only_what_was_published_by_each_origin(on_full):
    seen = {}

    def watch(history):
        seen[history.index[-1]] = history
        return flat(history.tail(10).mean(), history)

    scores = gc.backtest(watch)
    assert list(seen) == list(range(1999, 2023))
    first_release = on_full.sql("""
        select value from fct_weo_vintages
        where edition = '2011-04' and indicator = 'NGDP_RPCH'
            and country_code = 'GHA' and year = 2010
    """).iat[0, 0]
    assert seen[2010].loc[2010, "GHA"] == pytest.approx(first_release)
    assert abs(seen[2022].loc[2010, "GHA"] - first_release) > 1
    assert scores["horizon_years"].tolist() == [1, 2, 3, 4, 5]
    assert not scores["adds_to_headline"].any()


def test_without_the_weo_it_scores_and_says_so(on_bundled):
    with pytest.warns(UserWarning, match="revised history"):
        scores = gc.backtest(lambda history: flat(history.tail(10).mean(), history))
    assert scores["mae_ratio_to_headline"].notna().all()
    assert scores["mae_ratio_to_imf"].isna().all()
    assert not scores["is_real_time"].any()


@pytest.mark.parametrize(
    ("forecast", "message"),
    [
        (lambda history: history.mean(), "origin 1999.* a Series"),
        (lambda history: history.tail(5).reset_index(drop=True), "no row for 2000"),
        (lambda history: flat({"Kenya": 5}, history), "the column 'Kenya'"),
        (lambda history: flat({"KEN": "high"}, history), "not a number"),
        (lambda history: flat({"KEN": -150}, history), "impossible"),
        (lambda history: flat({"KEN": np.nan}, history), "no forecast whose outcome"),
        ("Nobody", "'Nobody' has no forecast"),
    ],
)
def test_a_bad_forecast_is_named(on_full, forecast, message):
    with pytest.raises(gc.InputError, match=message):
        gc.backtest(forecast)


def made_up_cases(first_good_origin):
    """Growth is 3. The headline says 4, and the challenger 9 until it learns to say 1."""
    economies, origins = [f"E{number}" for number in range(40)], range(2000, 2020)
    cases = pd.MultiIndex.from_product([origins, economies], names=["origin_year", "country_code"])
    cases = cases.to_frame(index=False)
    known = cases.merge(pd.DataFrame({"year": origins}), how="cross").query("year <= origin_year")
    cases = cases.assign(
        from_year=cases["origin_year"] + 1,
        horizon_years=2,
        forecast_pct=np.where(cases["origin_year"] >= first_good_origin, 1.0, 9.0),
        headline_pct=4.0,
        imf_pct=5.0,
        outcome_pct=3.0,
    )
    return cases, KnownGrowth(known.assign(log_growth=100 * np.log(1.03)))


def test_a_blend_gets_weight_only_once_its_outcomes_are_known():
    [score] = score_challenger(*made_up_cases(2000)).itertuples()
    # The best weight is a third, and the grid has 0.35. The first two origins have no record.
    assert score.blend_weight == pytest.approx(0.35)
    assert score.blend_ratio_to_headline == pytest.approx((2 * 1 + 18 * 0.05) / 20)
    assert (score.mae_ratio_to_headline, score.mae_ratio_to_imf) == pytest.approx((2, 1))
    assert score.adds_to_headline

    [late] = score_challenger(*made_up_cases(2018)).itertuples()
    assert (late.blend_weight, late.blend_ratio_to_headline) == (0, 1)
    assert not late.adds_to_headline
