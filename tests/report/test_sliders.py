"""The sliders against `what_if`, which they stand in for offline."""

from datetime import datetime

import pandas as pd
import pytest

from growthcast.sources.own.scenarios import read_scenarios

SLIDERS = ".sliders [type=range]"


def drawn_path(page):
    rows = page.evaluate("chosenRows.get(document.querySelector('[data-name=sliders]'))")
    return pd.DataFrame(rows).set_index("year")


def move(page, shares, years=(2026, 2050)):
    """Each slider to its nearest step at that share of its reach. Returns what_if's arguments."""
    values = {}
    for slider, share in zip(page.locator(SLIDERS).all(), shares, strict=False):
        reach, step = (float(slider.get_attribute(name)) for name in ("max", "step"))
        lever, value = slider.get_attribute("name"), round(round(share * reach / step) * step, 2)
        slider.fill(f"{value:g}")
        for end, year in zip(("from", "to"), years, strict=True):
            page.select_option(f"[name={lever}_{end}]", str(year))
        values[lever] = value
    return values | {"from_year": years[0], "to_year": years[1]}


def what_if(warehouse, code, values):
    arguments = "".join(f", {name} := {value}" for name, value in values.items())
    return warehouse.sql(f"from what_if('{code}'{arguments})").set_index("year")


def save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a scenario").click()
    return download.value.suggested_filename, read_scenarios(download.value.path(), {})


@pytest.mark.parametrize("code", ["KEN", "SYR", "PNG"])
def test_several_sliders_together_follow_what_if(visit, full, full_site, code):
    page = visit(full_site / f"{code}.html", is_drawn=False)
    for shares, years in ([1] * 5, (2026, 2050)), ([-0.6, 1, -0.4, -1, 0.5], (2029, 2033)):
        expected = what_if(full, code, move(page, shares, years))
        path = drawn_path(page)
        assert list(path.index) == list(expected.index)
        assert (path.growth_pct - expected.growth_pct).abs().max() < 0.001
        assert (path.growth_pct - path.baseline_pct).abs().max() > 0.5


def test_the_year_of_high_income_moves(visit, full, full_site):
    page = visit(full_site / "VNM.html")
    target = full.sql("from fct_targets where country_code = 'VNM' and unit = 'high_income'")
    income = full.sql("from fct_projections where country_code = 'VNM' and scenario = 'baseline'")
    income = income.set_index("year").gni_per_capita_usd

    def high_income():
        return page.locator(".sliders dl div", has_text="High income").locator("dd").first

    def year_reached(gain_pct):
        years = income.index[income * (1 + gain_pct / 100) >= target.level.item()]
        return str(years.min()) if len(years) else f"after {income.index.max()}"

    assert high_income().inner_text() == year_reached(0)
    assert f"forecast: {year_reached(0)}" in page.inner_text(".sliders dl")
    line = page.locator("[data-name=sliders] .mark-line path").first
    before = line.get_attribute("d")
    values = move(page, [0.6, 1, 0, 0.5])
    assert high_income().inner_text() == year_reached(what_if(full, "VNM", values).gdp_gain_pct)
    assert high_income().inner_text() < year_reached(0)
    page.wait_for_selector("body[data-drawn]")
    assert line.get_attribute("d") != before

    page.get_by_role("button", name="Reset").click()
    page.wait_for_selector("[name=save]:disabled")
    assert high_income().inner_text() == year_reached(0)


def test_settings_start_in_years_to_come_outlast_back_and_save_under_names_of_their_own(
    visit, full_site
):
    page = visit(full_site / "compare.html", is_drawn=False)
    page.clock.set_fixed_time(datetime(2028, 9, 1))
    visit(full_site / "PHL.html", is_drawn=False)
    page.fill("[name=investment_change_pp]", "4")
    page.fill("[name=growth_change_pp]", "-1.5")
    page.select_option("[name=investment_change_pp_to]", "2035")
    page.get_by_role("link", name="Compare").click()
    page.wait_for_selector("#comparison")
    page.go_back()
    page.wait_for_selector("[name=save]:enabled")

    saves = [save(page), save(page)]
    page.fill("[name=scenario]", '=Año "2", fast')
    saves += [save(page), save(page)]
    assert (
        len({file for file, _ in saves}) == len({rows.scenario.iloc[0] for _, rows in saves}) == 4
    )
    _, rows = saves[2]
    assert rows[
        ["scenario", "country_code", "lever", "from_year", "to_year", "value"]
    ].to_numpy().tolist() == [
        ['Año "2", fast', "PHL", "investment_change_pp", 2029, 2035, 4],
        ['Año "2", fast', "PHL", "growth_change_pp", 2029, 2030, -1.5],
    ]
