import numpy as np
import pandas as pd
import pytest


def test_combined_beats_the_imf_in_real_time(full):
    scores = full.sql("from rpt_standard_test").set_index(["method", "outcomes", "origins"])
    headline = scores.loc["combined", "pwt", "1999-2018"]
    assert headline["cases"] >= 3200
    assert headline["mae_ratio_to_imf"] <= 0.945
    assert set(scores.loc["combined"].index.get_level_values("outcomes")) == {"pwt", "wdi", "weo"}
    assert scores.loc["combined", "mae_ratio_to_imf"].max() <= 1
    assert scores.loc[("combined_history", "pwt", "1999-2018"), "mae_ratio_to_imf"] <= 1.03


def test_without_the_imfs_forecasts_there_is_no_score_against_them(bundled):
    assert bundled.sql("from rpt_standard_test").empty


def test_on_the_bundled_data_the_headline_beats_the_yardstick(bundled):
    ratios = bundled.sql("""
        from rpt_accuracy
        where method = 'combined_history' and sample = 'world' and horizon_years in (5, 10, 15)
    """)["mae_ratio_to_last_growth"]
    assert len(ratios) == 3
    assert ratios.max() < 0.9


def test_the_twenty_largest_economies_are_scored_apart(full):
    cases = full.sql("""
        select cases from rpt_accuracy
        where method = 'combined_history' and sample = 'largest_20' and horizon_years = 5
    """)["cases"]
    assert cases.item() == 20 * len(range(1999, 2019))


def test_the_scoreboard_equals_scores_worked_from_the_publishers_file(full, shared):
    pwt = pd.read_stata(shared / "data/pwt/pwt110.dta")
    gdp = pwt.pivot(index="year", columns="countrycode", values="rgdpna").astype(float)
    past = 100 * ((gdp / gdp.shift(5)) ** 0.2 - 1)
    errors = (past - past.shift(-5)).loc[1999:].stack().dropna()
    score = full.sql("""
        from rpt_accuracy where method = 'last_growth' and measure = 'real_gdp'
        and sample = 'world' and horizon_years = 5
    """).iloc[0]
    assert score["cases"] == len(errors)
    assert score[["bias_pp", "mae_pp", "median_ae_pp", "rmse_pp"]].tolist() == pytest.approx(
        [errors.mean(), errors.abs().mean(), errors.abs().median(), np.sqrt((errors**2).mean())]
    )
