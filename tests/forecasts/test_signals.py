"""The terms for exports and for the IMF's revisions."""

import pandas as pd
import pytest

from growthcast.paths import BUNDLED_DIR

LIVE_TERMS = """
    select distinct country_code, target_year, exports_pp, news_pp from fct_member_weights
    where origin_year = ? and method = ?
"""


def test_the_export_term_is_worked_from_trade_two_years_before_the_origin(bundled):
    trade = pd.read_csv(BUNDLED_DIR / "fitness.csv").query("year == 2021").set_index("country_code")
    panel = bundled.sql("from fct_country_years where year = 2023").set_index("country_code")
    income = panel["expenditure_gdp_ppp_musd"] / panel["population_millions"]
    ranks = trade[["fitness", "eci"]].assign(income=income).dropna().rank(method="min")
    gaps = (ranks["fitness"] + ranks["eci"]) / 2 - ranks["income"]
    expected = 0.25 * (gaps / gaps.std(ddof=0)).clip(-1, 2)

    terms = bundled.sql(LIVE_TERMS, 2023, "combined_history").query("target_year == 2024")
    terms = terms.set_index("country_code")["exports_pp"]
    assert terms[expected.index].tolist() == pytest.approx(expected.tolist(), abs=0.005)
    assert terms["IND"] > 0.25 > 0 > terms["SAU"]
    without_trade = terms.drop(expected.index)
    assert len(without_trade) > 20
    assert (without_trade == 0).all()


def test_news_is_worked_from_the_two_newest_editions_and_only_for_combined(full):
    weo = full.sql("from fct_weo_vintages where indicator = 'NGDP_RPCH' and year > 2024")
    growth = weo.pivot(index=["edition", "country_code"], columns="year", values="value")
    change = growth.loc["2026-04"] - growth.loc["2025-10"]
    revisions = pd.concat([change[2025], change[[2026, 2027]].mean(axis=1)], axis=1)
    expected = 0.2 * (revisions - revisions.median()).clip(-2, 2).sum(axis=1)

    terms = full.sql(LIVE_TERMS, 2025, "combined").query("target_year == 2026")
    terms = terms.set_index("country_code")["news_pp"]
    assert terms.abs().max() > 0.3
    assert terms.tolist() == pytest.approx(
        expected.reindex(terms.index).fillna(0).tolist(), abs=1e-6
    )
    assert (full.sql(LIVE_TERMS, 2025, "combined_history")["news_pp"] == 0).all()


def test_each_signal_is_a_named_step(full):
    steps = full.sql("from rpt_outlook_reasons where country_code = 'VNM'").set_index("step")
    assert (steps.loc[["Exports", "Recent news"], "change_pp"] > 0.1).all()
