import numpy as np
import pandas as pd
import pytest


def test_combined_has_a_smaller_error_than_the_imf_in_the_standard_test(full):
    scores = full.sql("from rpt_standard_test").set_index(["method", "outcomes", "origins"])
    headline = scores.loc["combined", "pwt", "1999-2018"]
    assert headline["cases"] >= 3200
    assert headline["mae_ratio_to_imf"] <= 0.93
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


def test_the_recent_record_equals_scores_worked_from_the_weo(full):
    weo = full.sql("from fct_weo_vintages where indicator = 'NGDP_RPCH' and year > 2020")
    logs = np.log1p(
        weo.pivot(index=["edition", "country_code"], columns="year", values="value") / 100
    )
    ours = full.sql("""
        select country_code, average_growth_pct from fct_forecasts
        where method = 'combined' and origin_year = 2021 and target_year = 2025
    """).set_index("country_code")["average_growth_pct"]
    imf, outcome = (
        100 * np.expm1(logs.loc[edition].loc[:, 2022:2025].mean(axis=1, skipna=False))
        for edition in ("2022-04", "2026-04")
    )
    errors = pd.concat([ours - outcome, imf - outcome], axis=1).dropna().abs().mean()
    record = full.sql("from rpt_recent_record where method = 'combined' order by origin_year")
    assert record[["origin_year", "horizon_years"]].values.tolist() == [
        [2020, 5],
        [2021, 4],
        [2022, 3],
    ]
    assert record.loc[1, ["mae_pp", "imf_mae_pp"]].tolist() == pytest.approx(errors.tolist())


def test_every_scoreboards_interval_agrees_with_its_p_value(full):
    for table in ("rpt_accuracy", "rpt_group_accuracy"):
        scores = full.sql(f"from {table} where imf_test_p_value is not null")
        excludes_one = (scores["mae_ratio_lower"] > 1) | (scores["mae_ratio_upper"] < 1)
        assert len(scores) > 50
        assert excludes_one.equals(scores["imf_test_p_value"] < 0.05)
