"""Poverty: the lines as the file names them, the method, and its record."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy import stats

from growthcast.build import catalog
from growthcast.commands.selection import Selection
from growthcast.commands.show import show_places
from growthcast.commands.workbook import write_workbook
from growthcast.errors import InputError
from growthcast.methods.outlook.poverty import headcount_pct
from growthcast.report.facts import World
from growthcast.report.links import file_names
from growthcast.warehouse import search_marts

from support import sites
from support.spreadsheets import by_series, sheets_of

HEADER = "Country Name,Country Code,Indicator Name,Indicator Code,2015,2016\n"
ADJUSTED = "country,indicator,year,value\nUganda,real_gdp_growth_pct,2027,1\n"


def headcount(name, economy="KEN"):
    return f'Name,{economy},"{name}",SI.POV.DDAY,30,29\n'


@pytest.fixture(scope="module")
def poor(built_once, full, shared, tmp_path_factory):
    """The full warehouse with the poverty series, beside an older release at another line."""
    data = tmp_path_factory.mktemp("poverty")
    (data / "publishers").symlink_to(shared / "data")
    (data / "poverty.csv").symlink_to(shared / "samples" / "WDI_poverty.csv")
    (data / "old.csv").write_text(HEADER + headcount("Poverty at $2.15 a day (2017 PPP)", "SOM"))
    (data / "adjustments.csv").write_text(ADJUSTED)
    select = "raw_wdi raw_file_contents int_file_choices stg_poverty+ raw_adjustments+"
    return built_once("poverty", start_from=full, data=data, select=select, command="build")


@pytest.mark.parametrize("gini", [0.25, 0.4, 0.6])
def test_the_headcount_is_that_of_a_log_normal_population(gini):
    deviation = stats.norm.ppf((gini + 1) / 2) * 2**0.5
    incomes = stats.lognorm(deviation).ppf(np.arange(0.5, 200_000) / 200_000)
    ranks = np.arange(0.5, len(incomes)) / len(incomes)
    measured_gini = 2 * np.average(ranks, weights=incomes) - 1
    survey = pd.DataFrame({"gini_pct": [100 * measured_gini], "survey_headcount_pct": 50})
    for multiple in (0.8, 1, 1.2, 2):
        counted = 100 * np.mean(incomes * multiple < 1)
        assert headcount_pct(survey, pd.Series([multiple]))[0] == pytest.approx(counted, abs=0.02)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Poverty headcount ratio at $2.15 a day (2017 PPP) (% of population)", "$2.15 (2017 PPP)"),
        ("Tasa de pobreza, sobre la base de $3,00 por día (2021 PPA)", "$3.00 (2021 PPP)"),
    ],
)
def test_a_line_is_read_from_the_series_name_in_either_layout(put, name, line):
    put("wide.csv", HEADER + headcount(name))
    put("long.csv", f'Country Code,Time Code,"{name} [SI.POV.DDAY]"\nKEN,YR2015,30\n')
    assert catalog.read_source("wdi")["poverty_line"].to_pylist() == [line] * 3


def test_a_headcount_without_its_line_is_named_and_one_with_two_is_refused(put):
    put("a.csv", HEADER + headcount("Poverty"))
    assert "no line for SI.POV.DDAY" in "".join(catalog.read_checks()["found"].to_pylist())
    put("a.csv", HEADER + headcount("At $2.15 a day") + headcount("At $3.00 a day", "UGA"))
    with pytest.raises(InputError, match=r"two poverty lines, \$2.15 and \$3.00"):
        catalog.entries()


def test_without_the_series_there_are_no_rows(bundled):
    for table in ("rpt_poverty_outlook", "rpt_poverty_coverage", "rpt_poverty_accuracy"):
        assert bundled.sql(f"from {table}").empty


def test_every_path_starts_at_the_last_survey_of_the_newest_release(poor, shared):
    table = pd.read_csv(shared / "samples" / "WDI_poverty.csv")
    table = table[table["Indicator Code"] == "SI.POV.DDAY"]
    surveys = table.set_index("Country Code").filter(regex=r"^\d{4}$").ffill(axis="columns")
    starts = poor.sql("from rpt_poverty_outlook where year = survey_year")
    assert set(starts["line_usd"]) == {3, 4.2, 8.3}
    starts = starts[starts["line_usd"] == 3]
    assert starts["country_code"].nunique() > 145
    expected = surveys.iloc[:, -1][starts["country_code"]]
    np.testing.assert_allclose(starts["headcount_pct"], expected, atol=1e-6)


def test_every_scenario_follows_its_own_gdp_per_head_to_the_end_year(poor):
    rows = poor.sql("""
        select poverty.headcount_pct, poor_millions, population_millions, survey_headcount_pct,
            gini_pct, projections.real_gdp_per_capita_usd / at_survey.income as multiple
        from fct_projections as projections
        join rpt_poverty_coverage as starts using (country_code)
        join (
            select country_code, year as survey_year, real_gdp_per_capita_usd as income
            from rpt_outlook
        ) as at_survey using (country_code, survey_year)
        left join rpt_poverty_outlook as poverty using (scenario, country_code, line_usd, year)
        where reason is null
    """)
    assert len(rows) > 50_000
    np.testing.assert_allclose(
        rows["headcount_pct"], headcount_pct(rows, rows["multiple"]), atol=1e-4
    )
    people = rows["headcount_pct"] / 100 * rows["population_millions"]
    np.testing.assert_allclose(rows["poor_millions"], people, atol=1e-5)


def test_poverty_follows_an_adjustment(poor):
    query = "from rpt_poverty_outlook where (scenario, country_code) = ('baseline', 'UGA')"
    shares = poor.sql(f"{query} and line_usd = 3").set_index("year")["headcount_pct"]
    # The population grows by over 2%, so poverty rises in that year alone.
    assert (shares.diff().loc[2026:2028] > 0).tolist() == [False, True, False]


def test_the_band_holds_the_outlook_and_higher_lines_hold_more_people(poor):
    rows = poor.sql("from rpt_poverty_outlook where scenario = 'baseline' and year = 2030")
    assert rows["headcount_pct"].between(rows["lower_80_pct"], rows["upper_80_pct"]).all()
    by_line = rows.pivot(index="country_code", columns="line_usd", values="headcount_pct")
    assert (by_line.diff(axis="columns").iloc[:, 1:] >= 0).all(axis=None)


def test_old_surveys_and_collapses_give_a_reason_and_no_figure(poor):
    lines = poor.sql("from rpt_poverty_coverage where line_usd = 3").set_index("country_code")
    assert lines["reason"][["VEN", "HTI", "YEM", "SDN", "SOM"]].tolist() == [
        *["old_survey"] * 2,
        *["income_collapsed"] * 2,
        "no_survey",
    ]
    given = set(poor.sql("from rpt_poverty_outlook where line_usd = 3")["country_code"])
    assert given == set(lines.index[lines["reason"].isna()])


def test_it_beats_assuming_no_change(poor):
    [score] = poor.sql("from rpt_poverty_accuracy where line_usd = 3").itertuples()
    assert score.cases > 1500
    assert score.mae_ratio_to_no_change <= 0.7


@pytest.mark.parametrize("line", [3, 4.2, 8.3])
def test_it_is_near_the_world_banks_projections(poor, shared, line):
    theirs = pd.read_csv(shared / "reference" / "poverty_projections_world_bank.csv")
    ours = poor.sql("from rpt_poverty_outlook where scenario = 'baseline' and year = 2030")
    both = ours.merge(theirs, on=["country_code", "line_usd", "year"], suffixes=("", "_bank"))
    both = both[(both["line_usd"] == line) & (both["headcount_pct_bank"] > 5)]
    assert len(both) > 45
    assert (both["headcount_pct"] - both["headcount_pct_bank"]).abs().median() <= 3.5


def test_the_brief_and_show_answer_where_poverty_matters(poor, tmp_path, capsys):
    site = sites.write(poor.path, tmp_path / "site", ["KEN", "VNM", "YEM", "NOR"])
    texts = {code: sites.prose(site / f"{code}.html") for code in ("KEN", "VNM", "YEM", "NOR")}
    for code, line in ("KEN", 3), ("VNM", 8.3):
        said = sites.found(r"on under \$# a day.*? On this path it is #% in 2030", texts[code])
        [share] = poor.sql(
            """from rpt_poverty_outlook
            where (scenario, year) = ('baseline', 2030) and country_code = ? and line_usd = ?""",
            *(code, line),
        )["headcount_pct"]
        assert said == pytest.approx([line, share], abs=0.5)
        assert "covers growth alone, and inequality is held constant" in texts[code]
        assert sites.chart_spec(site / f"{code}.html", "poverty")
    assert "We give no figure, as GDP per head has fallen by" in texts["YEM"]
    assert "Poverty?" not in texts["NOR"]
    with duckdb.connect(poor.path, read_only=True) as connection:
        show_places([World(search_marts(connection)).economies["KEN"]])
    assert "$3.00" in capsys.readouterr().out


@pytest.mark.parametrize("scenario", ["baseline", "more_investment"])
def test_a_groups_poor_are_its_covered_members(poor, scenario):
    members = poor.sql(
        """
        select group_name, population_millions, coalesce(changed, unchanged) as poor_millions
        from dim_groups join rpt_outlook using (country_code)
        left join (
            select
                country_code, year,
                any_value(poor_millions) filter (where scenario = $1) as changed,
                any_value(poor_millions) filter (where scenario = 'baseline') as unchanged
            from rpt_poverty_outlook where line_usd = 3 group by all
        ) using (country_code, year)
        where year = 2030
        """,
        scenario,
    )
    covered = members.dropna().groupby("group_name").sum()
    everyone = members.groupby("group_name")["population_millions"].sum()
    ours = poor.sql(
        "from rpt_group_poverty where (scenario, line_usd, year) = ($1, 3, 2030)", scenario
    )
    ours = ours.set_index("group_name").loc[covered.index]
    assert len(ours) > 20
    np.testing.assert_allclose(ours["poor_millions"], covered["poor_millions"])
    people = covered["population_millions"]
    np.testing.assert_allclose(ours["headcount_pct"], 100 * covered["poor_millions"] / people)
    np.testing.assert_allclose(ours["covered_population_pct"], (100 * people / everyone).dropna())


def test_each_groups_page_gives_its_poor_and_how_many_people_that_covers(poor, tmp_path):
    site = sites.write(poor.path, tmp_path / "site", ["KEN"])
    paths = poor.sql("from rpt_group_poverty where scenario = 'baseline' order by all")
    told = 0
    for name, file in file_names(paths["group_name"].unique(), "group-").items():
        text, path = sites.prose(site / file), paths[paths["group_name"] == name]
        matters = path[(path["year"] == 2025) & (path["headcount_pct"] >= 5)]
        said = sites.found(
            r"lived on under \$# a day.*? On this path it is #% in 2030, or # m", text
        )
        assert bool(said) == bool(len(matters)), name
        if said:
            now = matters.iloc[0]
            then = path.set_index(["line_usd", "year"]).loc[now["line_usd"], 2030]
            assert said[0] == now["line_usd"]
            assert said[1:] == pytest.approx(
                [then["headcount_pct"], then["poor_millions"]], abs=0.5
            )
            [covered] = sites.found("with #% of the people in its outlook", text) or [100]
            assert covered == int(now["covered_population_pct"] + 1e-9), name
            told += 1
    assert told > 12


def test_the_workbooks_give_poverty_or_say_why_not(poor, tmp_path):
    group, path = "Sub-Saharan Africa", tmp_path / "poverty.xlsx"
    with duckdb.connect(poor.path, read_only=True) as connection:
        world = World(search_marts(connection))
        places = [world.economies["KEN"], world.economies["YEM"], world.groups[group]]
        write_workbook(connection, [], Selection(places), path)
    sheets = sheets_of(path)
    names = ["KEN outlook", "YEM outlook", f"{group} outlook", f"{group} by member"]
    kenya, yemen, africa, members = (by_series(sheets[name])[2030] for name in names)

    query = "from {} where {} = $1 and line_usd = 3 and year = 2030"
    own = poor.sql(query.format("rpt_poverty_outlook", "country_code"), "KEN").set_index("scenario")
    total = poor.sql(query.format("rpt_group_poverty", "group_name"), group).set_index("scenario")
    for sheet, table, words, scenario, column in [
        (kenya, own, "", "baseline", "headcount_pct"),
        (kenya, own, ", 80% range to", "baseline", "upper_80_pct"),
        (kenya, own, ": More investment", "more_investment", "headcount_pct"),
        (africa, total, ", number", "baseline", "poor_millions"),
        (africa, total, ", covered by surveys", "baseline", "covered_population_pct"),
        (africa, total, ": More investment", "more_investment", "headcount_pct"),
    ]:
        assert sheet[f"Under $3.00 a day{words}"] == pytest.approx(table.loc[scenario, column])
    poor_millions = members.filter(like="under $3.00, number").sum()
    assert poor_millions == pytest.approx(africa["Under $3.00 a day, number"])
    assert yemen.filter(like="Under $").empty and len(yemen.filter(like="We give no figure")) == 1
