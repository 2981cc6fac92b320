"""Nominal GDP, currencies, debt and saving, against the WEO's own figures."""

import numpy as np
import pandas as pd
import pytest


@pytest.fixture(scope="module")
def weo(full):
    figures = full.sql("from fct_weo_vintages where edition = '2026-04' and year >= 2020")
    return figures.pivot(index=["country_code", "year"], columns="indicator", values="value")


@pytest.fixture(scope="module")
def outlook(full):
    return full.sql("from rpt_outlook order by all").set_index(["country_code", "year"])


def rise(levels):
    return levels / levels.groupby("country_code").shift()


def test_local_levels_compound_from_growth_and_the_deflator(outlook, weo):
    real = 1 + outlook["growth_pct"] / 100
    expected = {
        "real_gdp_lcu_bn": real,
        "nominal_gdp_lcu_bn": real * (1 + outlook["deflator_growth_pct"] / 100),
    }
    for column, factor in expected.items():
        ratios = (rise(outlook[column]) / factor)[outlook["kind"] == "forecast"].dropna()
        assert len(ratios) > 4000
        np.testing.assert_allclose(ratios, 1, rtol=1e-9)
    published = weo["NGDP_R"].xs(2024, level="year").dropna()
    ours = outlook["real_gdp_lcu_bn"].xs(2024, level="year")
    np.testing.assert_allclose((ours / published).dropna(), 1)


def test_bands_and_scenarios_hold_prices_fixed(full, outlook):
    price = outlook["nominal_gdp_lcu_bn"] / outlook["real_gdp_musd"]
    paths = full.sql("from fct_projections").set_index(["country_code", "year"])
    others = [paths["nominal_gdp_lcu_bn"] / paths["real_gdp_musd"]] + [
        outlook[f"nominal_gdp_{end}_80_lcu_bn"] / outlook[f"real_gdp_{end}_80_musd"]
        for end in ("lower", "upper")
    ]
    for other in others:
        ratios = (other / price.reindex(other.index)).dropna()
        assert len(ratios) > 4000
        np.testing.assert_allclose(ratios, 1)


def test_unions_and_pegs_keep_their_official_rates(full, outlook):
    rates = outlook["lcu_per_usd"].unstack("country_code").loc[2032:]
    euro = full.sql("from dim_groups where group_name = 'Euro area'")["country_code"]
    parities = {
        "DEU": dict.fromkeys([*euro, "AND", "MNE", "XKX"], 1)
        | {"SEN": 655.957, "CMR": 655.957, "BIH": 1.95583},
        "USA": {"ECU": 1, "PAN": 1, "SAU": 3.75, "ARE": 3.6725, "GRD": 2.7, "JOR": 0.709},
        "ZAF": {"NAM": 1, "SWZ": 1},
    }
    for anchor, tied in parities.items():
        for code, parity in tied.items():
            np.testing.assert_allclose(rates[code] / rates[anchor], parity, rtol=2e-3, err_msg=code)


def debt_from(nominal_rise, debt):
    """The textbook recursion, from 2024 on."""
    paths = {}
    for (code, year), row in debt.fillna(0).iterrows():
        paths[code, year] = row["imf_debt_pct"]
        if year > 2024:
            carried = paths[code, year - 1] * (1 + row["interest_rate_pct"] / 100)
            flows = row["residual_pct"] - row["primary_balance_pct"]
            paths[code, year] = carried / nominal_rise[code, year] + flows
    return pd.Series(paths)


def test_debt_is_the_imfs_at_its_growth_and_follows_ours_by_the_same_rule(full, outlook, weo):
    debt = full.sql("from rpt_debt_outlook where year >= 2024").set_index(["country_code", "year"])
    assert len(debt) > 180 * 8
    np.testing.assert_allclose(debt_from(rise(weo["NGDP"]), debt), weo["GGXWDG_NGDP"][debt.index])
    for column, gdp in [
        ("debt_pct", "nominal_gdp_lcu_bn"),
        ("debt_if_slow_pct", "nominal_gdp_lower_80_lcu_bn"),
        ("debt_if_fast_pct", "nominal_gdp_upper_80_lcu_bn"),
    ]:
        levels = outlook[gdp].fillna(outlook["nominal_gdp_lcu_bn"])
        np.testing.assert_allclose(debt[column], debt_from(rise(levels), debt), atol=1e-9)
    assert (debt["debt_if_slow_pct"] >= debt["debt_pct"] - 1e-9).all()
    assert (debt["debt_pct"] >= debt["debt_if_fast_pct"] - 1e-9).all()


def test_the_interest_rate_is_the_interest_bill_over_last_years_debt(full, weo):
    kenya = weo.loc["KEN"]
    rates = 100 * (kenya["GGXONLB"] - kenya["GGXCNL"]) / kenya["GGXWDG"].shift()
    ours = full.sql("from rpt_debt_outlook where country_code = 'KEN' and year > 2025")
    np.testing.assert_allclose(ours["interest_rate_pct"], rates.loc[2026:], atol=0.1)


def test_saving_is_investment_plus_the_imfs_current_account(full, weo):
    targets = full.sql("""
        from fct_targets where unit = 'multiple' and origin_year = 2025 and by_year = 2050
    """).set_index("country_code")
    gaps = (targets["present_saving_pct"] - weo["NGSD_NGDP"].xs(2025, level="year")).dropna()
    assert len(gaps) > 150
    # Some national accounts have a statistical discrepancy.
    assert (gaps.abs() < 0.1).mean() > 0.8
    account = weo["BCA_NGDPD"]["KEN"].loc[2026:].reindex(range(2026, 2051)).ffill().mean()
    kenya = targets.loc["KEN"]
    assert kenya["required_saving_pct"] == pytest.approx(
        kenya["required_investment_rate_pct"] + account
    )
