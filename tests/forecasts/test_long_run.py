"""The forecast past year 10, against its record, the OECD and what collapsed economies did."""

import numpy as np
import pandas as pd
import pytest

FORTIES = "year between 2041 and 2050"


def growth_in_the_forties(full, table="rpt_outlook", column="growth_pct", where="true"):
    query = (
        f"select country_code, avg({column}) from {table} where {FORTIES} and {where} group by 1"
    )
    return pd.Series(dict(full.sql(query).to_numpy()), dtype=float)


@pytest.fixture(scope="module")
def largest(full):
    query = "from fct_country_years where year = 2025 order by real_gdp_musd desc limit 20"
    return full.sql(query)["country_code"]


@pytest.mark.parametrize("name", ["bundled", "full"])
def test_in_years_16_to_25_the_anchor_beats_holding_growth_and_one_constant(name, request):
    scores = request.getfixturevalue(name).sql("from rpt_long_run_accuracy")
    mae = scores.pivot(index="sample", columns="rule", values="mae_pp")
    assert set(mae.index) == {"world", "large", "rich"}
    assert (mae["combined_history"] < mae[["members_held", "constant"]].min(axis=1)).all()


def test_the_scoreboard_reaches_25_years(full):
    scores = full.sql("from rpt_accuracy where sample = 'world' and horizon_years in (20, 25)")
    mae = scores.pivot(index="horizon_years", columns="method", values="mae_pp")
    assert list(mae.index) == [20, 25]
    assert mae["combined"].notna().all()
    assert (mae["combined_history"] < mae["constant"]).all()


def test_the_constant_is_the_median_economys_pace_as_known_at_the_origin(full):
    known = full.sql("from fct_growth_as_known where origin_year = 2005 and year > 1985")
    expected = 100 * np.expm1(known.groupby("year")["log_growth"].median().mean() / 100)
    forecasts = full.sql("from fct_forecasts where method = 'constant' and origin_year = 2005")
    assert forecasts["growth_pct"].nunique() == 1
    assert forecasts["growth_pct"][0] == pytest.approx(expected, abs=0.02)


def test_bands_at_25_years_come_from_errors_at_25_years(full):
    """Scaling by risk moves the median width a little from the errors' 80th percentile."""
    misses = full.sql("""
        select abs(average_error_pp) as miss from fct_forecast_errors
        where method = 'combined' and horizon_years = 25
    """)["miss"]
    widths = full.sql("""
        select (average_upper_pct - average_lower_pct) / 2 as width from fct_forecast_intervals
        where method = 'combined' and level_pct = 80 and origin_year = 2025 and target_year = 2050
    """)["width"]
    assert widths.median() == pytest.approx(misses.quantile(0.8), rel=0.2)


def test_the_largest_economies_are_near_the_oecds_paths(full, shared, largest):
    """docs/accuracy.md explains the gaps of over a point."""
    oecd = pd.read_csv(shared / "samples/forecasts/oecd.csv")
    oecd = oecd[(oecd["published"] == oecd["published"].max()) & oecd["year"].between(2041, 2050)]
    gaps = growth_in_the_forties(full) - oecd.groupby("country")["growth_pct"].mean()
    gaps = gaps[largest].dropna().abs()
    assert len(gaps) >= 15
    assert set(gaps[gaps > 1].index) <= {"AUS", "BRA", "MEX"}
    assert gaps.max() < 1.5


def test_the_supply_side_path_does_not_contradict_the_headline(full, largest):
    supply = growth_in_the_forties(full, "fct_projections", where="scenario = 'supply_trends'")
    gaps = supply - growth_in_the_forties(full)
    assert abs(gaps.median()) < 0.5
    assert gaps[largest].abs().max() < 1.5


def test_collapsed_economies_grow_as_such_economies_have(full):
    """Those over 30 log points below their peak of GDP per head, 16 to 25 years later."""
    panel = full.sql("from fct_country_years")
    logs = np.log(
        panel.pivot(index="year", columns="country_code", values="real_gdp_per_capita_usd")
    )
    has_collapsed = logs.cummax() - logs > 0.3
    later = (10 * (logs.shift(-25) - logs.shift(-15)))[has_collapsed].loc[1980:].stack().dropna()
    ours = growth_in_the_forties(full, column="per_capita_growth_pct")
    ours = ours[has_collapsed.columns[has_collapsed.loc[2025]]]
    assert "SSD" in ours
    assert ours.between(later.quantile(0.2), later.quantile(0.8)).all()


def test_a_collapse_is_not_slack(full):
    signs = full.sql("from fct_overheating where year = 2025").set_index("country_code")
    assert signs.loc["HTI", "is_collapsing"]
    assert signs.loc["HTI", "overheating_score"] < 0
    assert (signs.query("is_collapsing")["growth_effect_pp"] <= 0).all()
    assert signs["is_collapsing"].sum() < 15
