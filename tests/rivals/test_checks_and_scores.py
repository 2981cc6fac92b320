"""Forecasts entered through the file, on the publishers' data."""

import os
import shutil

import duckdb
import numpy as np
import pytest

import growthcast as gc
from growthcast.methods.forecasts.scoring import compare_errors

from support.commands import invoke

PATH = [5.3, 5.4, 5.5, 5.6, 5.8]
ENTERED = """
    with next_five as (
        select * from rpt_outlook where kind = 'forecast'
        qualify row_number() over (partition by country_code order by year) <= 5
    )
    select 'Ours' as forecaster, '2026-10' as published, country_code as country, year, growth_pct
    from next_five
    union all
    select 'IMF now', '2026-04', country_code, year, imf_growth_pct from next_five
    union all
    select '=Treasury', '2026-10', 'Kenya', year, $1[row_number() over (order by year)]
    from next_five where country_code = 'KEN'
    union all
    select 'IMF then', edition, country_code, year, value from fct_weo_vintages
    where indicator = 'NGDP_RPCH' and season = 'spring' and edition_year between 2009 and 2012
        and year >= edition_year - 2 and value > -99
    union all
    select unnest(['March', 'April']), unnest(['2011-03-31', '2011-04']), 'KEN', year, 4
    from range(2011, 2014) as years (year)
"""
OLD_ROUND = """growthcast_round = 1
name = "Budget 2011"
saved = 2027-01-02
settings = {}
sources = {}
own_figures = {}
economies.KEN = { first_year = 2011, growth_pct = [4, 4], members = {} }
[end]
"""


@pytest.fixture(scope="module")
def entered(full, build, tmp_path_factory, shared):
    data = shutil.copytree(
        shared / "data", tmp_path_factory.mktemp("rivals") / "data", copy_function=os.symlink
    )
    data.chmod(0o700)
    full.sql(ENTERED, PATH).to_csv(data / "anything.csv", index=False)
    (data / "old.toml").write_text(OLD_ROUND)
    return build(start_from=full, data=data, select="raw_forecasts+ raw_rounds+")


def checks(warehouse, forecaster):
    query = "from rpt_forecast_checks join rpt_outlook_summary using (country_code)"
    return warehouse.sql(f"{query} where forecaster = ?", forecaster)


def test_our_headline_has_an_even_chance_and_the_imfs_the_published_one(entered):
    ours, imf = checks(entered, "Ours"), checks(entered, "IMF now").query("years == 5")
    assert len(ours) > len(imf) > 170
    assert ours["probability_at_least_pct"].between(45, 55).all()
    assert ours["gdp_shortfall_pct"].abs().max() < 1e-9
    assert (ours["implied_tfp_pp"] - ours["baseline_tfp_pp"]).abs().max() < 1e-6
    assert (imf["probability_at_least_pct"] - imf["probability_above_imf_pct"]).abs().max() < 3


def test_a_path_is_held_against_our_level_and_the_economys_past(entered):
    check = checks(entered, "=Treasury").iloc[0]
    kenya = entered.sql("from rpt_outlook where country_code = 'KEN' order by year").set_index(
        "year"
    )
    multiple = np.prod(1 + np.array(PATH) / 100)
    levels = kenya["real_gdp_musd"]
    missing = levels[check["from_year"] - 1] * multiple - levels[check["to_year"]]
    assert check["gdp_shortfall_musd"] == pytest.approx(missing)
    spans = (levels / levels.shift(5)).loc[: check["from_year"] - 1].tail(26)
    assert check["own_precedent_pct"] == pytest.approx(100 * (spans >= multiple).mean())
    # Faster growth brings more investment, so productivity need give only most of the gap.
    gap = check["average_growth_pct"] - check["headline_growth_pct"]
    assert 0.7 < (check["implied_tfp_pp"] - check["baseline_tfp_pp"]) / gap < 1


def test_the_command_gives_the_files_answer(entered, full, monkeypatch):
    monkeypatch.setenv("GROWTHCAST_DB", str(full.path))
    printed = " ".join(invoke("check", "Kenya", *PATH).output.split())
    assert printed.endswith(checks(entered, "=Treasury")["statement"][0])


def test_the_imfs_old_editions_score_as_the_scoreboard_has_them(entered):
    pairs = entered.sql("""
        with scoreboard as (
            select * from fct_forecast_errors
            where measure = 'real_gdp' and origin_year between 2008 and 2011 and horizon_years <= 5
        ),
        theirs as (
            select *, from_year - 1 as origin_year from fct_rival_errors
            where forecaster = 'IMF then'
        )
        select
            theirs.average_error_pp - imf.average_error_pp as imf_gap,
            theirs.our_average_error_pp - ours.average_error_pp as our_gap
        from (from scoreboard where method = 'imf_weo') as imf
        join (from scoreboard where method = 'combined') as ours
            using (country_code, origin_year, horizon_years)
        left join theirs using (country_code, origin_year, horizon_years)
    """)
    assert len(pairs) > 3000
    np.testing.assert_allclose(pairs, 0, atol=1e-6)


def test_a_forecaster_gets_the_real_time_test_from_python(entered, monkeypatch):
    monkeypatch.setenv("GROWTHCAST_DB", str(entered.path))
    # To save time, the fixture builds only what follows from the forecasts.
    monkeypatch.setattr("growthcast.warehouse.is_whole", lambda connection: True)
    scores = gc.backtest("imf then").set_index("horizon_years").loc[5]
    board = entered.sql(
        "from rpt_rival_accuracy where forecaster = 'IMF then' and horizon_years = 5"
    )
    assert scores["mae_ratio_to_imf"] == pytest.approx(1)
    assert scores["mae_ratio_to_headline"] == pytest.approx(
        board["mae_pp"].item() / board["our_mae_pp"].item()
    )


def test_ours_comes_from_an_origin_that_they_could_have_known(entered):
    origins = entered.sql("""
        select distinct forecaster, our_origin_year, from_year from fct_rival_errors
        where forecaster != 'IMF then' order by all
    """)
    assert origins.values.tolist() == [
        ["April", 2010, 2011],
        ["Budget 2011", 2010, 2011],
        ["March", 2009, 2011],
    ]


def test_the_build_says_what_became_of_the_file(entered):
    [note] = entered.sql("from rpt_build_notes where file = 'anything.csv'")["note"]
    checked = len(entered.sql("from rpt_forecast_checks"))
    assert note.startswith(f"anything.csv: forecasts checked for realism: {checked}; scored: ")


def test_a_rival_gets_the_scoreboards_test(entered):
    errors = entered.sql("""
        select country_code, origin_year, horizon_years,
            average_error_pp as error_pp, imf_error_pp as rival_error_pp
        from fct_forecast_errors
        where method = 'combined' and origin_year between 2008 and 2011 and horizon_years = 5
    """)
    expected = compare_errors(errors, ["horizon_years"]).iloc[0]
    scores = entered.sql("from rpt_rival_accuracy").set_index(["forecaster", "horizon_years"])
    scores = scores[["mae_gap_lower_pp", "mae_gap_upper_pp", "p_value"]]
    assert scores.loc["IMF then", 5].tolist() == pytest.approx(
        [-expected["mae_gap_upper_pp"], -expected["mae_gap_lower_pp"], expected["p_value"]],
        abs=1e-5,
    )
    assert scores.loc["April", 1].isna().all()


@pytest.mark.parametrize(
    ("words", "code", "printed"),
    [
        ("South Africa -1,5 2% --from 2030", 0, "0.2% a year in 2030–31"),
        ("KEN 25 30", 0, "very optimistic"),
        ("KEN 5 5 5 --from 2022", 0, "Only 1 of the 3 rates count"),
        ("KEN 5 --from 2001", 1, "None of these years"),
        ("KEN 0.053 0.054", 1, "look like fractions"),
        ("KEN 0.053 --confirmed", 0, "Growth of 0.1% in 2024"),
        ("KEN 2027 5", 1, "goes after --from"),
        ("KEN 5 --form 2027", 1, "'--form' is not a growth rate"),
        ("Kenya", 1, "Give a country and its growth rates"),
        ("Fiji 3", 1, "no forecast for Fiji"),
    ],
)
def test_the_command_reads_what_people_type(small, monkeypatch, words, code, printed):
    monkeypatch.setenv("GROWTHCAST_DB", str(small.path))
    result = invoke("check", *words.split())
    assert (result.exit_code, printed in " ".join(result.output.split())) == (code, True), (
        result.output
    )


def test_the_macro_refuses_an_unknown_economy(bundled):
    with pytest.raises(duckdb.Error, match="Atlantis matches no economy"):
        bundled.sql("from check_forecast('Atlantis', [5])")
