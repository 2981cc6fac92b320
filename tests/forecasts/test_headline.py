"""The live headline, as an economist would read it."""

import pytest


def path_of(warehouse, country):
    return warehouse.sql("from rpt_outlook where country_code = ?", country).set_index("year")


def test_history_is_the_official_series(full):
    # The Penn World Table has 12%; the IMF and Vietnam's statistics office have 7.1%.
    assert path_of(full, "VNM").loc[2007, "growth_pct"] == pytest.approx(7.1, abs=0.05)


def test_the_bias_correction_draws_no_shared_slump(full):
    medians = full.sql("""
        select year, median(growth_pct) as growth, median(growth_pct - imf_growth_pct) as gap
        from rpt_outlook where year between 2026 and 2035 group by year order by year
    """).set_index("year")
    gaps = medians.loc[2026:2030, "gap"]
    assert gaps.max() - gaps.min() < 0.55
    assert medians.loc[2035, "growth"] - medians["growth"].min() < 0.2


def test_there_is_no_kink_where_the_imf_stops(full):
    steps = full.sql("""
        select target_year - origin_year as horizon,
            abs(growth_pct - lag(growth_pct) over (partition by country_code order by target_year))
            as step
        from fct_forecasts where method = 'combined' and origin_year = 2025
    """)
    typical = steps.groupby("horizon")["step"].median()
    assert typical[7] < 0.2


def test_a_short_imf_path_wears_off(full):
    """The IMF forecasts only 2026 for Bolivia, a recession."""
    growth = path_of(full, "BOL").loc[2026:2031, "growth_pct"]
    assert growth.is_monotonic_increasing
    assert growth[2027] - growth[2026] < 0.6 * (growth[2031] - growth[2026])


def test_a_break_that_the_imf_foresees_is_flagged_and_followed(full):
    flagged = full.sql("from rpt_outlook_summary where has_foreseen_break")["country_code"]
    assert {"SUR", "GUY"} <= set(flagged)
    assert len(flagged) < 10
    suriname = path_of(full, "SUR").loc[2026:2031]
    assert suriname["growth_pct"].idxmax() == suriname["imf_growth_pct"].idxmax()
    assert 0.6 < suriname["growth_pct"].max() / suriname["imf_growth_pct"].max() < 0.9


def test_booms_that_went_bust_read_as_overheating(full):
    scores = full.sql("from fct_overheating where year = 2007").set_index("country_code")
    assert (scores.loc[["ESP", "EST", "ISL", "IRL", "LVA"], "overheating_score"] > 3).all()
    assert scores.loc["JPN", "overheating_score"] < 0


def test_overheating_works_with_the_bundled_series_alone(bundled):
    signs = bundled.sql("from fct_overheating where year = 2023")
    assert signs["credit_score"].isna().all()
    both = signs[["exchange_rate_score", "investment_score"]].sum(axis=1)
    assert both.std() > 1
    assert signs["overheating_score"].tolist() == pytest.approx(both.tolist())


def test_each_gap_to_the_imf_has_its_reasons(full):
    gaps = full.sql("""
        select any_value(five_year_growth_pct - imf_five_year_growth_pct) as gap,
            sum(change_pp) as steps, count(explanation) as explanations
        from rpt_outlook_summary left join rpt_outlook_reasons using (country_code)
        where imf_five_year_growth_pct is not null group by country_code
    """)
    assert len(gaps) > 180
    assert gaps["steps"].tolist() == pytest.approx(gaps["gap"].tolist(), abs=1e-9)
    assert (gaps["explanations"] >= 6).all()


def test_every_economy_in_the_weo_has_an_outlook_with_bands(full):
    """Eritrea's figures stop in 2019, too early to forecast from."""
    assert full.sql("""
        from (from fct_weo_vintages where edition = '2026-04' and year > 2020)
        anti join (from rpt_outlook_summary where lower_80_pct < upper_80_pct) using (country_code)
    """).empty


@pytest.mark.parametrize("name", ["bundled", "full"])
def test_each_economy_has_an_outlook_to_2050_or_a_reason(name, request):
    unexplained = request.getfixturevalue(name).sql("""
        from rpt_coverage
        anti join (from rpt_outlook where year = 2050 and lower_80_pct < growth_pct)
        using (country_code)
        where method = 'combined_history' and reason is null
    """)
    assert unexplained.empty
