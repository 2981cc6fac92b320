"""A newer figure updates the forecast, and adjustments make it the user's, on all the data."""

import os
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from growthcast.commands.rounds import saved_rounds

from support.commands import invoke, run
from support.spreadsheets import by_series, recalculated, sheets_of, year_sheets
from support.warehouse import Warehouse, assert_same_rows

# Points above our forecast. Every other economy of the no-news file gets the forecast itself.
SURPRISES = {"PER": 1, "CHL": -2, "THA": 9}
ADJUSTMENTS = """country,indicator,year,value,note
Kenya,growth_change_pp,2027,-1.5,Drought <b>
Kenya,growth_change_pp,2029,2,Oil field
Kenya,growth_change_pp,2030,2,Oil field
Kenya,growth_change_pp,2026,1,Too late
Senegal,real_gdp_growth_pct,2028,9,
Senegal,growth_change_pp,2070,1,
Eritrea,growth_change_pp,2028,1,
"""
PRICES = """country,indicator,year,value
ZMB,deflator_growth_pct,2027,12
ZMB,lcu_per_usd,2028,28
BOL,deflator_growth_pct,2027,15
"""
GROUPS = "group,country\nLakes,KEN\nLakes,RWA\nLakes,BDI\nWorld,JPN\n"
NEXT_YEAR = "select country_code, growth_pct from rpt_outlook where year = 2026"


@pytest.fixture(scope="module")
def no_news(shared):
    return pd.read_csv(shared / "faults/no_news/own_figures.csv")["country"].tolist()


@pytest.fixture(scope="module")
def data(full, shared, no_news, tmp_path_factory):
    folder = tmp_path_factory.mktemp("judged") / "data"
    shutil.copytree(shared / "data", folder, copy_function=os.symlink).chmod(0o700)
    forecast = full.sql(NEXT_YEAR).set_index("country_code")["growth_pct"]
    figures = pd.Series(dict.fromkeys(no_news, 0) | SURPRISES).add(forecast).dropna().round(2)
    rows = "".join(f"{code},real_gdp_growth_pct,2026,{x},yes\n" for code, x in figures.items())
    (folder / "own_figures.csv").write_text(f"country,indicator,year,value,confirmed\n{rows}")
    (folder / "adjustments.csv").write_text(ADJUSTMENTS)
    imf = full.sql("from rpt_outlook where country_code = 'RWA' and year between 2026 and 2031")
    rows = "".join(
        f"RWA,real_gdp_growth_pct,{x.year},{x.imf_growth_pct}\n" for x in imf.itertuples()
    )
    (folder / "adjustments 2.csv").write_text(PRICES + rows)
    (folder / "groups.csv").write_text(GROUPS)
    shutil.copytree(shared / "samples/rounds", folder / "rounds").chmod(0o700)
    return folder


@pytest.fixture(scope="module")
def judged(full, data, new_folder):
    path = Path(shutil.copy(full.path, new_folder()))
    folders = {"GROWTHCAST_DATA": str(data), "GROWTHCAST_DB": str(path)}
    built = run("build", cwd=path.parent, env=os.environ | folders)
    assert built.returncode == 0, built.stdout + built.stderr
    return Warehouse(path)


@pytest.fixture
def commands(judged, data, monkeypatch):
    monkeypatch.setenv("GROWTHCAST_DB", str(judged.path))
    monkeypatch.setenv("GROWTHCAST_DATA", str(data))
    return lambda *arguments: " ".join(invoke(*arguments).output.split())


def both(full, judged, table, keys, where="true"):
    before, after = (
        w.sql(f"from {table} where {where}").set_index(keys).sort_index() for w in (full, judged)
    )
    return before.align(after, "inner", axis=0)


def outlooks(full, judged, codes):
    where = f"year > 2026 and list_contains({list(codes)}, country_code)"
    return both(full, judged, "rpt_outlook", ["country_code", "year"], where)


def test_a_figure_equal_to_our_forecast_moves_no_later_year(full, judged, no_news):
    before, after = outlooks(full, judged, no_news)
    assert len(after) == 20 * 24
    np.testing.assert_allclose(after["model_growth_pct"], before["growth_pct"], atol=0.003)
    before, after = before.drop("KEN"), after.drop("KEN")
    for level in "real_gdp_per_capita_usd", "nominal_gdp_lcu_bn":
        np.testing.assert_allclose(after[level], before[level], rtol=2e-4)

    keys = ["scenario", "country_code", "year"]
    where = "scenario in ('baseline', 'supply_trends', 'paper_trends') and country_code = 'NGA'"
    before, after = both(full, judged, "fct_projections", keys, where)
    for column in "growth_pct", "from_capital_pp", "from_tfp_pp":
        np.testing.assert_allclose(after[column], before[column], atol=0.003)


@pytest.mark.parametrize(("code", "counted_pp"), [("PER", 1), ("CHL", -2), ("THA", 4)])
def test_part_of_a_surprise_lasts_and_a_huge_one_counts_as_four_points(
    full, judged, code, counted_pp
):
    before, after = outlooks(full, judged, [code])
    moved = (after["growth_pct"] - before["growth_pct"]).sort_index()
    np.testing.assert_allclose(moved, counted_pp * 0.45 * 0.7 ** np.arange(24), rtol=0.05)


def test_the_backtest_supports_the_shares_on_early_and_late_origins(full):
    errors = full.sql("""
        select
            origin_year <= 2008 as is_early, avg(later.error_pp) as ignored,
            avg(later.error_pp - 0.45 * 0.7 ** (later.horizon_years - 2)
                * greatest(-4, least(4, first.error_pp))) as updated
        from fct_forecast_errors as first
        join fct_forecast_errors as later using (method, measure, country_code, origin_year)
        where method = 'combined' and first.horizon_years = 1
            and later.horizon_years between 2 and 6
        group by country_code, origin_year having count(*) = 5
    """)
    misses = errors.set_index("is_early").abs().groupby("is_early").mean()
    assert len(misses) == 2
    assert (misses["updated"] < 0.99 * misses["ignored"]).all()


def test_bands_narrow_and_the_window_moves_on(full, judged, no_news):
    before, after = outlooks(full, judged, no_news)
    narrowed = (before["upper_80_pct"] - before["lower_80_pct"]) - (
        after["upper_80_pct"] - after["lower_80_pct"]
    )
    assert narrowed.min() > -1e-9
    assert narrowed.xs(2027, level="year").min() > 0
    ratios = [x["real_gdp_upper_80_musd"] / x["real_gdp_lower_80_musd"] for x in (before, after)]
    assert (ratios[1] < ratios[0]).loc[:, :2035].all()

    moved = judged.sql("""
        select
            country_code, five_year_growth_pct, average_growth_pct, is_adjusted,
            model_five_year_growth_pct
        from dim_countries
        join rpt_outlook_summary as summary using (country_code)
        join fct_forecasts using (country_code, origin_year, method)
        join fct_country_years using (country_code)
        where
            (live_origin_year, origin_year, year, target_year) = (2026, 2026, 2026, 2031)
            and published_origin_year = 2025 and growth_source = 'own_figures'
    """)
    assert set(moved["country_code"]) == {*no_news, *SURPRISES}
    np.testing.assert_allclose(moved["average_growth_pct"], moved["model_five_year_growth_pct"])


def test_no_other_economy_moves(full, judged, no_news):
    others = (
        f"not list_contains({[*no_news, *SURPRISES, 'SEN', 'ZMB', 'BOL', 'RWA']}, country_code)"
    )
    for table in "rpt_outlook", "rpt_outlook_reasons", "fct_projections":
        assert_same_rows(full, judged, f"from {table} where {others}")
    assert_same_rows(full, judged, f"from fct_outlook_draws where draw = 7 and {others}")


def test_an_adjustment_moves_its_year_with_its_bands_and_draws_and_all_later_levels(full, judged):
    before, after = (x.loc["SEN"].sort_index() for x in outlooks(full, judged, ["SEN"]))
    model = before.loc[2028, "growth_pct"]
    shift = np.where(after.index == 2028, 9 - model, 0)
    for column in "growth_pct", "lower_50_pct", "upper_80_pct":
        np.testing.assert_allclose(after[column], before[column] + shift)
    np.testing.assert_allclose(after["model_growth_pct"], before["growth_pct"])
    assert after.index[after["source"] == "adjusted"].tolist() == [2028]
    gain = np.where(after.index >= 2028, 109 / (100 + model), 1)
    for level in "real_gdp_musd", "real_gdp_per_capita_usd", "nominal_gdp_lcu_bn":
        np.testing.assert_allclose(after[level], before[level] * gain)
    np.testing.assert_allclose(
        after["real_gdp_lower_80_musd"], before["real_gdp_lower_80_musd"] * gain, rtol=2e-3
    )
    where = "country_code = 'SEN' and year = 2028"
    before, after = both(full, judged, "fct_outlook_draws", ["draw"], where)
    np.testing.assert_allclose(after["growth_pct"] - before["growth_pct"], 9 - model)


def test_scenarios_what_if_targets_and_groups_follow_the_adjusted_path(full, judged):
    for path in [
        "select growth_pct from fct_projections where scenario = 'baseline' and "
        "country_code = 'SEN' and year = 2028",
        "select baseline_growth_pct from what_if('SEN', investment_change_pp := 3) "
        "where year = 2028",
        "select growth_pct from group_outlook(['SEN']) where year = 2028",
    ]:
        assert judged.sql(path).iloc[0, 0] == pytest.approx(9)
    where = "country_code = 'SEN' and unit = 'multiple'"
    before, after = both(full, judged, "fct_targets", ["by_year"], where)
    assert after["probability_pct"].item() > before["probability_pct"].item()


def test_the_reasons_name_both_steps_with_the_users_notes(judged):
    steps = judged.sql("from rpt_outlook_reasons").set_index(["country_code", "step"])
    summary = judged.sql("from rpt_outlook_summary").set_index("country_code").loc["KEN"]
    adjusted = steps.loc["KEN", "Your adjustments"]
    assert adjusted["explanation"].endswith("2027 (Drought <b>); 2029–30 (Oil field).")
    assert adjusted["change_pp"] == pytest.approx(2.5 / 5, abs=0.02)
    assert adjusted["change_pp"] == pytest.approx(
        summary["five_year_growth_pct"] - summary["model_five_year_growth_pct"]
    )
    updated = steps.loc["PER", "Your newer figures"]
    assert updated["explanation"].startswith("Growth beat our forecast")
    assert updated["change_pp"] == pytest.approx(0.45 * (1 - 0.7**5) / 0.3 / 5, abs=0.01)


def test_rows_that_are_left_out_are_named(judged):
    notes = " ".join(judged.sql("from rpt_build_notes where file = 'adjustments.csv'")["note"])
    assert "4 adjustments applied" in notes
    assert "row 5: KEN growth_change_pp 2026 is left out. That year is history" in notes
    assert "SEN growth_change_pp 2070 is left out. The outlook ends in 2050" in notes
    assert "ERI growth_change_pp 2028 is left out. The economy has no outlook" in notes


def test_check_still_measures_against_the_model(full, judged):
    query = """
        select * exclude (statement, adjusted_growth_pct)
        from check_forecast('SEN', [5, 6, 7], first_year := 2027)
        union all by name select * exclude (statement, adjusted_growth_pct)
        from check_forecast('SEN', [5, 6], first_year := 2030)
    """
    assert_same_rows(full, judged, query)
    [check] = judged.sql("""
        select probability_at_least_pct from check_forecast('KEN', (
            select list(growth_pct order by year) from rpt_outlook
            where country_code = 'KEN' and year between 2027 and 2031
        ))
    """)["probability_at_least_pct"]
    summary = judged.sql("from rpt_outlook_summary where country_code = 'KEN'")
    assert summary["probability_at_least_pct"].item() == pytest.approx(check)
    assert check < 45


def test_a_round_of_the_first_format_compares_and_names_both_steps(commands):
    printed = commands("compare", "Budget 2027", "Kenya", "Peru")
    assert "Your adjustments +0.49" in printed
    assert "Your newer figures +0.25" in printed
    assert "KEN growth_change_pp 2029: none then, 2 (Oil field) now" in printed


def test_a_round_keeps_both_paths_and_later_says_whether_judgement_helped(commands, data):
    commands("save", "Ours")
    [(path, kept)] = [item for item in saved_rounds().items() if item[1].name == "Ours"]
    paths = pd.DataFrame(kept.parts).query("country_code == 'SEN' and year == 2028")
    paths = paths.groupby("split")["value"].sum()
    assert (paths["total"], paths["step"]) == pytest.approx((9, 9), abs=1e-3)
    assert paths["model"] < 7
    assert "is unchanged for" in (printed := commands("compare", "Ours"))
    assert "Adjustments: no change" in printed and "help?" not in printed

    # As if it had been saved three years ago, so that the adjusted year is 2025.
    senegal = "[economies.SEN]\nfirst_year = 202"
    path.write_text(path.read_text().replace(f"{senegal}6", f"{senegal}3"))
    printed = commands("compare", "Ours", "Senegal")
    assert "Did the round's adjustments help?" in printed and "Senegal 2025" in printed
    path.unlink()


def test_the_users_prices_replace_the_imfs_and_later_years_chain_on(full, judged):
    before, after = (rows.loc["ZMB"] for rows in outlooks(full, judged, ["ZMB"]))
    ratios = after.select_dtypes("floating") / before.select_dtypes("floating")
    assert (after["deflator_growth_pct"][2027], after["lcu_per_usd"][2028]) == (12, 28)
    dearer = 112 / (100 + before["deflator_growth_pct"][2027])
    weaker = np.where(after.index >= 2028, 28 / before["lcu_per_usd"][2028], 1)
    np.testing.assert_allclose(ratios["real_gdp_lcu_bn"], 1)
    np.testing.assert_allclose(
        ratios[["nominal_gdp_lcu_bn", "nominal_gdp_lower_80_lcu_bn"]], dearer
    )
    np.testing.assert_allclose(ratios["nominal_gdp_musd"], dearer / weaker)
    # The IMF's figures for Bolivia stop in 2026.
    bolivia = judged.sql("from rpt_outlook where country_code = 'BOL' and nominal_gdp_lcu_bn > 0")
    assert bolivia["year"].max() == 2027


def test_with_the_imfs_own_growth_debt_is_the_imfs(full, judged):
    where = "country_code = 'RWA' and year > 2025"
    before, after = both(full, judged, "rpt_debt_outlook", "year", where)
    assert (before["debt_pct"] - before["imf_debt_pct"]).abs().max() > 0.5
    np.testing.assert_allclose(after["debt_pct"], after["imf_debt_pct"], rtol=1e-12)


def test_a_group_keeps_the_models_path_beside_the_adjusted_one(judged):
    members = judged.sql(
        "from rpt_outlook where country_code in ('KEN', 'RWA', 'BDI') and year >= 2025"
    ).pivot(index="year", columns="country_code")
    multiples = (1 + members["model_growth_pct"].loc[2026:] / 100).cumprod()
    totals = (multiples * members["real_gdp_musd"].loc[2025]).sum(axis=1)
    lakes = judged.sql("from rpt_group_outlook where group_name = 'Lakes' and year > 2026")
    np.testing.assert_allclose(lakes["model_growth_pct"], 100 * totals.pct_change().dropna())
    assert lakes["year"][lakes["is_adjusted"]].tolist() == list(range(2027, 2032))


def test_a_users_group_has_its_own_record_and_the_pooled_one_stays(full, judged):
    scores = judged.sql("from rpt_group_accuracy where horizon_years = 5").set_index("group_name")
    assert scores["economies"][["Lakes", "World"]].tolist() == [3, 1]
    japan = judged.sql("""
        select avg(abs(average_error_pp)) from fct_forecast_errors
        where country_code = 'JPN' and method = 'combined' and measure = 'real_gdp'
            and horizon_years = 5 and origin_year >= 1999
    """).iat[0, 0]
    assert scores["mae_pp"]["World"] == pytest.approx(japan)
    assert_same_rows(full, judged, "from rpt_group_accuracy where group_name like 'World, %'")


def test_no_sheet_presents_an_adjusted_figure_as_the_models(judged, commands, tmp_path):
    commands("export", "Kenya", "Lakes", "--out", tmp_path)
    sheets = sheets_of(tmp_path / "growthcast_KEN_Lakes.xlsx")
    for name, rows in {
        "KEN": "rpt_outlook where country_code = 'KEN'",
        "Lakes": "rpt_group_outlook where group_name = 'Lakes'",
    }.items():
        row = judged.sql(f"from {rows} and year = 2027").iloc[0]
        paths = pytest.approx([row["growth_pct"], row["model_growth_pct"]])
        year = by_series(sheets[f"{name} outlook"])[2027]
        assert year["Status"] == "adjusted"
        assert year[["Real GDP growth", "Real GDP growth, model"]].to_list() == paths
        fan = sheets[name].drop_duplicates(0).set_index(0)
        drawn = dict(zip(fan.loc["Year"], fan.loc[2027], strict=True))
        assert [drawn["Adjusted forecast"], drawn["Model"]] == paths
    notes = by_series(sheets["KEN outlook"]).filter(like="Drought <b>", axis="index")
    assert notes[2027].item() == -1.5
    for name in "Summary", "Lakes members", "Lakes by member":
        assert "your adjustments" in sheets[name].iloc[:2, 0].str.cat()


def test_an_adjusted_workbook_recalculates_to_its_stored_values(commands, tmp_path):
    commands("export", "Kenya", "Zambia", "Bolivia", "Rwanda", "--out", tmp_path)
    [path] = tmp_path.glob("*.xlsx")
    stored, again = year_sheets(path), year_sheets(*recalculated(path))
    assert stored["ZMB"].loc["Exchange rate", 2028] == pytest.approx(28)
    for code in stored:
        numbers = [x[code].drop(["Status", "Fiscal year"]).to_numpy(float) for x in (again, stored)]
        np.testing.assert_allclose(*numbers, rtol=1e-9, atol=1e-9, err_msg=code)
