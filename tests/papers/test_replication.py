"""The IMF paper's figures in both readings, and the causes that the notes give for the misses."""

import numpy as np
import pandas as pd
import pytest
from statsmodels.tsa.filters.hp_filter import hpfilter

from growthcast.methods.sps.comparators import follow_comparators

ON_TREND = ", on trend growth"
# The World Bank paper scores 758 cases from six origins.
PAPERS_ECONOMIES = 126


@pytest.fixture(scope="module")
def figures(full):
    return full.sql("from rpt_replication where paper = 'IMF'").set_index("item")


def test_cambodia_from_2019_is_near_the_papers(figures):
    ours = figures["reproduced"]
    assert ours["Appendix C: Cambodia, analogues"] == pytest.approx(156, abs=3)
    assert ours["Appendix C: Cambodia, 2030 mean"] == pytest.approx(5.8, abs=0.5)
    assert ours["Appendix C: Cambodia, 2030 median"] == pytest.approx(6.3, abs=0.5)


def test_only_the_eius_figures_lack_data_and_each_miss_has_a_note(figures):
    is_eiu = figures.index.str.contains("EIU")
    assert (figures["reproduced"].isna() == is_eiu).all()
    assert figures["note"][is_eiu].str.contains("not public").all()
    assert figures.query("verdict != 'matches'")["note"].notna().all()


def test_the_trend_is_that_of_statsmodels_for_every_economy(full):
    growth = full.sql("from intermediate.int_paper_growth").pivot(
        index=["country_code", "year"], columns="reading", values="growth_pct"
    )
    expected = growth["yearly"].groupby("country_code").transform(lambda own: hpfilter(own, 100)[1])
    assert len(expected) > 10_000
    np.testing.assert_allclose(growth["trend"], expected, atol=1e-8)


def test_table_1_is_nearer_on_trend_growth_and_says_that_this_is_a_guess(figures):
    trend = figures[figures.index.str.startswith(f"Table 1{ON_TREND}:")]
    yearly = figures.loc[trend.index.str.replace(ON_TREND, "")]
    assert len(trend) == 56
    assert trend["published"].tolist() == yearly["published"].tolist()
    assert (trend["verdict"] != "differs").sum() >= 45 > (yearly["verdict"] != "differs").sum()
    assert trend["note"].str.contains("Our guess.*looks ahead").all()


def world_bank_scores(states, imf):
    """The paper's test on these states: five years on from each origin of 2005-10."""
    incomes = states[["country_code", "year", "log_income"]]

    def growth_over(years):
        other = incomes.assign(year=incomes["year"] - years)
        both = incomes.merge(other, on=["country_code", "year"]).set_index(["country_code", "year"])
        return 100 * np.expm1((both["log_income_y"] - both["log_income_x"]) / years)

    moves = follow_comparators(states, 0.6, look_ahead=True).query("horizon_years == 5")
    moves = moves.rename(columns={"origin_year": "year"}).set_index(["country_code", "year"])
    cases = states.dropna().query("2005 <= year <= 2010").set_index(["country_code", "year"])
    cases = cases.assign(
        outcome=growth_over(5),
        sps=100 * np.expm1(moves["income_change"] / 5),
        last_growth=growth_over(-5),
        imf=imf,
    )
    errors = cases[["sps", "last_growth", "imf"]].sub(cases["outcome"], axis=0)
    is_laminar = cases["log_fitness"][errors["sps"].notna()] > -1
    return {
        **errors.abs().mean(),
        "correlation": cases["sps"].corr(cases["outcome"]),
        "laminar": is_laminar.mean(),
    }


@pytest.fixture(scope="module")
def trials(full, shared):
    """The paper's test as we run it, and with one suspected cause changed at a time."""
    fitness = full.sql(
        "select country_code, year, log_fitness from intermediate.int_paper_sps_states"
    )
    later = pd.read_csv(shared / "reference/fitness_angelini_et_al.csv")
    later = later.assign(log_fitness=np.log(later.pop("fitness").clip(lower=np.exp(-6))))
    incomes = full.sql("""
        select country_code, year, log_income from intermediate.int_sps_incomes
        where measure = 'current_ppp_gdp_per_capita' and is_outcome and year between 1995 and 2015
    """)
    incomes_of_2017 = full.sql("""
        select country_code, year, ln(value) as log_income from fct_weo_vintages
        where edition = '2017-04' and indicator = 'PPPPC' and value > 0
            and year between 1995 and 2015
    """)
    populations = full.sql("from fct_country_years where year = 2010")
    populations = populations[populations["country_code"].isin(fitness["country_code"])]
    largest = populations.nlargest(PAPERS_ECONOMIES, "population_millions")[["country_code"]]
    imf = full.sql("""
        select country_code, origin_year as year, forecast_pct
        from intermediate.int_paper_sps_cases where method = 'imf_weo'
    """).set_index(["country_code", "year"])["forecast_pct"]
    states = {
        "ours": incomes.merge(fitness, "left"),
        "later_fitness": incomes.merge(later.rename(columns={"country": "country_code"}), "left"),
        "incomes_of_2017": incomes_of_2017.merge(fitness, "left"),
        "largest": incomes.merge(fitness, "left").merge(largest),
    }
    return pd.DataFrame({name: world_bank_scores(rows, imf) for name, rows in states.items()}).T


def test_no_suspected_cause_brings_sps_to_the_papers_score(trials, full):
    reported = full.sql("from rpt_replication where item = 'Table 2: SPS MAE'")["reproduced"].item()
    assert trials["sps"]["ours"] == pytest.approx(reported, abs=1e-5)
    assert (trials["sps"] > 2.01 + 0.15).all()
    assert (trials["correlation"] < 0.30 - 0.05).all()


@pytest.mark.parametrize(
    ("method", "published", "cause"),
    [("imf", 2.03, "incomes_of_2017"), ("last_growth", 2.71, "largest")],
)
def test_a_cause_closes_about_half_of_a_yardsticks_gap(trials, method, published, cause):
    gaps = trials[method] - published
    assert gaps[cause] / gaps["ours"] == pytest.approx(0.5, abs=0.2)


def test_the_fitness_series_decides_how_many_cases_are_laminar(trials):
    assert trials["laminar"]["later_fitness"] < 429 / 758 < trials["laminar"]["ours"]
