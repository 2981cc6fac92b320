import numpy as np
import pandas as pd
import pytest
from scipy import optimize, special

from growthcast.methods.forecasts import regression
from growthcast.methods.forecasts.known_growth import KnownGrowth

PACES = np.linspace(-1, 5, 61)


def test_huber_fit_finds_the_minimum_that_scipy_finds():
    random = np.random.default_rng(0)
    features = random.normal(size=(500, 3))
    target = features @ [2, -1, 0] + random.standard_t(2, 500)

    def loss(slopes):
        return special.huber(1, target - features @ slopes).sum() + 5 * (slopes**2).sum() / 2

    expected = optimize.minimize(loss, np.zeros(3), method="Nelder-Mead", tol=1e-9).x
    for start in (None, regression.huber_fit(features[:480], target[:480]), np.full(3, 50.0)):
        assert regression.huber_fit(features, target, start) == pytest.approx(expected, abs=1e-6)


def test_an_origins_forecasts_do_not_depend_on_the_fits_before_it(bundled):
    conditions = bundled.sql("from intermediate.int_regression_features")
    known = bundled.sql("from intermediate.int_per_head_growth_as_known where origin_year = 2020")
    built = bundled.sql("""
        from intermediate.int_regression_fits where origin_year = 2020
        order by country_code, horizon_years
    """)
    alone = forecasts_from(2020, conditions, known)
    assert alone == pytest.approx(built["average_log_growth"].to_numpy(), abs=1e-5)


def steady_economies(origins=(1999, 2000)):
    """Growth per head is constant, from -1% to 5% across economies."""
    paces = pd.Series(PACES, name="log_growth").rename_axis("country_code").reset_index()
    years = paces.merge(pd.DataFrame({"year": range(1960, 2001)}), how="cross")
    known = years.merge(pd.DataFrame({"origin_year": origins}), how="cross")
    conditions = years.assign(growth_5y=years["log_growth"] - 2, world_year=years["year"], size=0.0)
    return conditions.drop(columns="log_growth"), known.query("year <= origin_year")


def forecasts_from(origin, *tables):
    forecasts = regression.regression_forecasts(*tables)
    return forecasts[forecasts["origin_year"] == origin]["average_log_growth"].to_numpy()


def test_steady_economies_are_forecast_to_keep_their_pace():
    latest = forecasts_from(2000, *steady_economies())
    assert latest == pytest.approx(np.repeat(PACES, 15), abs=0.02)


def test_an_economy_a_year_ahead_of_the_rest_is_still_compared_with_them():
    conditions, known = steady_economies()
    ahead = conditions.query("year < 2000 or country_code == 60")
    ahead = ahead.assign(world_year=ahead["year"].clip(upper=1999))
    assert forecasts_from(2000, ahead, known) == pytest.approx([5] * 15, abs=0.02)


def test_a_revision_moves_only_the_origins_that_knew_it():
    conditions, known = steady_economies()
    revised = known.assign(log_growth=known["log_growth"] + (known["origin_year"] == 2000))
    before, after = (forecasts_from(origin, conditions, revised) for origin in (1999, 2000))
    assert before == pytest.approx(np.repeat(PACES, 15), abs=0.02)
    assert after == pytest.approx(before + 1, abs=0.02)


def test_an_average_needs_every_year_of_its_span():
    rows = {"origin_year": 2005, "country_code": "AAA", "year": [2000, 2001, 2003, 2004]}
    known = KnownGrowth(pd.DataFrame(rows | {"log_growth": [1.0, 2, 4, 8]}))
    economies = known.numbers_of(pd.Series(["AAA"] * 5 + ["BBB"]))
    averages = known.average(2005, economies, np.array([1998, 1999, 2000, 2002, 2003, 1999]), 2)
    assert averages == pytest.approx([np.nan, 1.5, np.nan, 6, np.nan, np.nan], nan_ok=True)
