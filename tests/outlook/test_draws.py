"""The draws on made-up forecasts, whose bands are those of a known process."""

import numpy as np
import pandas as pd
import pytest

from growthcast.methods.outlook.draws import growth_draws, log_gaps
from growthcast.methods.outlook.group_bands import group_half_widths

YEARS = 10


def forecasts(codes, region="East", origin=2025, correlation=0.2):
    """Growth of 4%, with errors of which any two years have the same correlation."""
    rows = pd.MultiIndex.from_product(
        [codes, range(1, YEARS + 1)], names=["country_code", "horizon_years"]
    ).to_frame(index=False)
    return rows.assign(
        region=region,
        origin_year=origin,
        growth_pct=4.0,
        average_growth_pct=4.0,
        half_width_50_pp=1.4,
        half_width_80_pp=3.0,
        average_half_width_80_pp=3 * np.sqrt(correlation + (1 - correlation) / rows.horizon_years),
        real_gdp_musd=1.0,
    )


def growth(rows):
    return (
        growth_draws(rows.assign(adjustment_pp=0))["growth_pct"].to_numpy().reshape(len(rows), -1)
    )


def half_width(values, level):
    return np.ptp(np.quantile(values, [0.5 - level / 200, 0.5 + level / 200], axis=-1), axis=0) / 2


@pytest.mark.parametrize("correlation", [0, 0.2, 0.6])
def test_draws_have_the_bands_of_single_years_and_of_averages(correlation):
    rows = forecasts(["AAA"], correlation=correlation)
    drawn = growth(rows)
    averages = 100 * (np.cumprod(1 + drawn / 100, 0) ** (1 / rows[["horizon_years"]].values) - 1)
    assert half_width(drawn, 50) == pytest.approx([1.4] * YEARS, abs=0.002)
    assert half_width(drawn, 80) == pytest.approx([3] * YEARS, abs=0.002)
    assert half_width(averages, 80) == pytest.approx(rows["average_half_width_80_pp"], rel=0.05)
    assert np.median(averages, axis=1) == pytest.approx([4] * YEARS, abs=0.001)


def test_errors_move_together_in_the_same_calendar_year_and_more_within_a_region():
    east, west = ([f"{side}{n}" for n in range(20)] for side in "EW")
    rows = pd.concat([forecasts(east), forecasts(west, "West", origin=2024)], ignore_index=True)
    in_2026 = log_gaps(rows)[rows["origin_year"] + rows["horizon_years"] == 2026]
    correlations = np.corrcoef(in_2026)
    assert correlations[:20, :20][np.triu_indices(20, 1)].mean() == pytest.approx(0.3, abs=0.05)
    assert correlations[:20, 20:].mean() == pytest.approx(0.15, abs=0.05)


def test_another_economy_or_a_later_end_leaves_an_economys_draws_alone():
    alone = growth(forecasts(["BBB"]).head(5))
    assert (growth(forecasts(["AAA", "BBB"]))[YEARS : YEARS + 5] == alone).all()


def test_no_draw_loses_more_than_all_of_gdp():
    rows = forecasts(["AAA"]).assign(half_width_80_pp=60.0, average_half_width_80_pp=50.0)
    assert growth(rows).min() > -100


def test_no_forecasts_give_no_draws():
    assert growth_draws(forecasts([]).assign(adjustment_pp=0)).num_rows == 0


def test_a_groups_band_is_that_of_a_mean_of_correlated_errors():
    codes = [f"E{n}" for n in range(30)]
    members = pd.DataFrame({"group_name": ["one"] + ["all"] * 30, "country_code": ["E0", *codes]})
    widths = group_half_widths(forecasts(codes), members).set_index(["group_name", "horizon_years"])
    single = 3 * np.sqrt(0.2 + 0.8 / 5)
    assert widths["half_width_80_pp"]["one", 5] == pytest.approx(single, rel=0.03)
    expected = single * np.sqrt(0.3 + 0.7 / 30)
    assert widths["half_width_80_pp"]["all", 5] == pytest.approx(expected, rel=0.15)
