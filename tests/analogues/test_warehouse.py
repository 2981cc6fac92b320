import pytest

ANALOGUES = "int_settings int_analogue_matches int_analogue_forecasts"


@pytest.mark.parametrize("setting", [{"analogue_window_years": 9}, {"analogue_top_pct": 3.5}])
def test_each_setting_changes_the_forecasts(build, bundled, setting):
    changed = build(start_from=bundled, select=ANALOGUES, settings=setting)
    forecasts = "from intermediate.int_analogue_forecasts"
    both = changed.sql(forecasts).merge(
        bundled.sql(forecasts), on=["country_code", "origin_year", "target_year"]
    )
    assert (both.growth_pct_x != both.growth_pct_y).mean() > 0.8
    shares = changed.sql(
        "select 100 * count(*) / max(candidate_count) as pct"
        " from intermediate.int_analogue_matches group by country_code"
    )
    assert list(shares.pct) == pytest.approx(
        [setting.get("analogue_top_pct", 2)] * len(shares), 0.01
    )


def test_every_origin_since_1980_has_forecasts(bundled):
    origins = bundled.sql(
        "select origin_year, count(distinct country_code) as economies"
        " from intermediate.int_analogue_forecasts group by 1 order by 1"
    )
    assert list(origins.origin_year) == list(range(1980, 2024))
    assert origins.economies.min() > 100


def test_peers_are_other_economies_at_their_closest_window(bundled):
    analogues = bundled.sql("from fct_analogues where country_code = 'VNM' order by analogue_rank")
    expected = analogues.query("analogue_country_code != 'VNM'").drop_duplicates(
        "analogue_country_code"
    )
    peers = bundled.sql("from fct_analogue_peers where country_code = 'VNM' order by peer_rank")
    assert list(peers.analogue_rank) == list(expected.analogue_rank[:10])

    path = bundled.sql(
        "from fct_analogue_peer_paths where country_code = 'VNM' and peer_rank = 1"
    ).set_index("aligned_year")
    assert path.index.min() == 2019
    assert path.analogue_year[2023] == peers.analogue_end_year[0]
    window = 1 + path.real_gdp_growth_pct[path.index <= 2023] / 100
    assert 100 * (window.prod() ** 0.2 - 1) == pytest.approx(peers.base_growth_pct[0])


def test_no_analogue_or_comparator_is_a_year_that_pwt_flags(bundled):
    counts = bundled.sql("""
        with flagged as (select country_code as code, year from fct_country_years where is_outlier)
        select
            (select count(*) from flagged) as years,
            (select count(*) from fct_analogues join flagged on analogue_country_code = code
                where year between analogue_start_year and analogue_end_year) as analogues,
            (select count(*) from fct_sps_comparators join flagged on comparator_country_code = code
                where year in (start_year, end_year)) as comparators
    """).iloc[0]
    assert counts["years"] > 200
    assert counts["analogues"] == counts["comparators"] == 0
