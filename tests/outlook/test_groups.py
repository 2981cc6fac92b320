"""Groups: the built-in ones, the user's, and any list through `group_outlook`."""

import duckdb
import pandas as pd
import pytest

from growthcast.commands.places import find_places
from growthcast.errors import InputError
from growthcast.sources.own.groups import READER, read_groups
from growthcast.sources.reader import NotUsed
from growthcast.sources.recognition import recognise
from growthcast.warehouse import search_marts

BANDS = ["lower_50_pct", "upper_50_pct", "lower_80_pct", "upper_80_pct"]
FIGURES = ["year", "kind", "growth_pct", "per_capita_growth_pct", "imf_growth_pct", "real_gdp_musd"]


@pytest.mark.parametrize("code", ["KEN", "GUY", "LKA"])
def test_a_group_of_one_equals_its_member(full, code):
    group = full.sql("from group_outlook([$1])", code)
    member = full.sql("from rpt_outlook where country_code = $1 order by year", code)
    pd.testing.assert_frame_equal(group[FIGURES], member[FIGURES], rtol=1e-9)
    pd.testing.assert_frame_equal(group[BANDS], member[BANDS], atol=0.005)


def test_a_list_gives_what_the_table_gives_however_it_is_typed(bundled):
    typed = ["can", "DEU", " France", "GBR", "ITA", "JPN", "USA", "United States"]
    pd.testing.assert_frame_equal(
        bundled.sql("from group_outlook($1)", typed),
        bundled.sql("select * exclude (group_name) from rpt_group_outlook where group_name = 'G7'"),
    )


def test_a_list_names_a_member_with_no_data_and_refuses_an_unknown_one(bundled):
    last = bundled.sql("from group_outlook(['VNM', 'PRK'])").iloc[-1]
    assert (last["economies"], last["missing_members"]) == (1, "PRK")
    with pytest.raises(duckdb.Error, match="VMN matches no economy"):
        bundled.sql("from group_outlook(['VMN', 'THA'])")
    with pytest.raises(duckdb.Error, match="no economy in the list has an outlook"):
        bundled.sql("from group_outlook(['PRK'])")


def test_growth_is_that_of_total_gdp_and_per_head_of_total_gdp_over_total_population(full):
    totals = full.sql("""
        select year, sum(real_gdp_musd) as gdp, gdp / sum(population_millions) as per_head
        from rpt_outlook semi join rpt_outlook_summary using (country_code)
        where year >= 2020 group by year order by year
    """).set_index("year")
    world = full.sql("from rpt_group_outlook where group_name = 'World' and year > 2020")
    assert world[["growth_pct", "per_capita_growth_pct"]].to_numpy() == pytest.approx(
        100 * totals.pct_change().dropna().to_numpy()
    )


def test_the_imfs_figure_for_the_world_is_close_to_its_own_aggregate(full, shared):
    weo = pd.read_csv(shared / "data/weo/dataset_2026-04_IMF.RES_WEO_9.0.0.csv", low_memory=False)
    published = weo.set_index("SERIES_CODE").loc["G001.NGDP_RPCH.A", "2020":"2031"].astype(float)
    ours = full.sql(
        "from rpt_group_outlook where group_name = 'World' and year between 2020 and 2031"
    )
    assert ours["imf_growth_pct"].to_list() == pytest.approx(published.to_list(), abs=0.2)


def test_a_member_whose_year_is_known_adds_no_doubt_to_it(bundled):
    year = bundled.sql("select min(year) from fct_outlook_draws where country_code = 'USA'").iat[
        0, 0
    ]
    with duckdb.connect(bundled.path, read_only=True) as connection:
        connection.execute(f"""
            create temp table known as
            select * replace (if(country_code = 'CAN' and year = {year}, 'estimate', kind) as kind)
            from rpt_outlook;
            create temp table open as
            from fct_outlook_draws
            where country_code = 'USA' or (country_code = 'CAN' and year > {year});
            alter table known rename to rpt_outlook;
            alter table open rename to fct_outlook_draws
        """)
        group = (
            connection.sql("from group_outlook(['USA', 'CAN'])").df().set_index("year").loc[year]
        )
    rows = bundled.sql("from rpt_outlook").set_index(["year", "country_code"])
    gdp, usa = rows["real_gdp_musd"][year - 1], rows.loc[year, "USA"]
    expected = gdp["USA"] / (gdp["USA"] + gdp["CAN"]) * (usa["upper_80_pct"] - usa["growth_pct"])
    assert group["kind"] == "forecast"
    assert group["upper_80_pct"] - group["growth_pct"] == pytest.approx(expected, abs=0.002)


def test_built_in_groups_have_their_published_sizes(bundled):
    members = bundled.sql("from dim_groups join dim_countries using (country_code)")
    sizes = {"G7": 7, "G20": 19, "ASEAN": 11, "European Union": 27, "Euro area": 21, "Africa": 54}
    sizes |= {"Sub-Saharan Africa": 45, "Advanced economies": 41, "South Asia": 8}
    assert members["group_name"].value_counts()[list(sizes)].to_dict() == sizes


def test_groups_bands_hold_and_their_forecasts_beat_the_imfs(full):
    [score] = full.sql("""
        from rpt_group_accuracy
        where group_name = 'World, regions and income groups' and horizon_years = 5
    """).itertuples()
    assert score.cases == 9 * 20
    assert 75 <= score.coverage_80_pct <= 90
    assert score.mae_ratio_to_imf < 0.92


@pytest.fixture(params=["bundled", "full"])
def warehouse(request):
    return request.getfixturevalue(request.param)


def test_the_baseline_is_the_groups_outlook(warehouse):
    columns = "group_name, year, growth_pct, per_capita_growth_pct, real_gdp_musd"
    pd.testing.assert_frame_equal(
        *(
            warehouse.sql(f"select {columns} from {rows} order by all")
            for rows in [
                "fct_group_projections where scenario = 'baseline'",
                "rpt_group_outlook where kind = 'forecast'",
            ]
        ),
        rtol=1e-9,
    )


def test_a_scenario_sums_its_members_and_those_it_leaves_out_keep_their_baseline(full):
    totals = full.sql("""
        select year, sum(coalesce(paths.real_gdp_musd, outlook.real_gdp_musd)) as gdp
        from rpt_outlook as outlook
        left join (from fct_projections where scenario = 'more_investment') as paths
            using (country_code, year)
        semi join (from dim_groups where group_name = 'ASEAN') using (country_code)
        where year >= 2025 group by year order by year
    """)["gdp"]
    asean = full.sql(
        "from fct_group_projections where group_name = 'ASEAN' and scenario = 'more_investment'"
    )
    assert asean["growth_pct"].to_list() == pytest.approx(list(100 * totals.pct_change()[1:]))
    # Timor-Leste has no capital data.
    assert asean["covered_gdp_pct"].between(99, 99.99).all()
    assert asean["applies_to_all"].all()


def test_contributions_and_sources_add_up_to_growth(warehouse):
    def assert_zero(query):
        found = warehouse.sql(query).iloc[:, 0]
        assert len(found) >= 25
        assert found.fillna(1).abs().max() < 1e-9

    assert_zero("""
        select total - growth_pct from rpt_group_outlook
        full join (
            select group_name, year, sum(contribution_pp) as total
            from rpt_group_contributions group by all
        ) using (group_name, year)
    """)
    assert_zero("""
        select sum(contribution_pp) - any_value(groups.five_year_growth_pct)
        from rpt_group_members full join rpt_group_outlook_summary as groups using (group_name)
        group by group_name
    """)
    for table in ["fct_group_projections", "rpt_group_growth_sources"]:
        assert_zero(f"select list_sum([*columns('_pp$')]) - growth_pct from {table}")


def test_a_member_reaches_high_income_when_its_own_target_says_so(full):
    years = full.sql("""
        select next_class_year, if(baseline_year_reached <= 2050, baseline_year_reached, null)
        from rpt_group_members join fct_targets using (country_code)
        where group_name = 'World' and next_income_class = 'high_income' and unit = 'high_income'
    """).fillna(0)
    assert len(years) > 30
    assert (years.iloc[:, 0] == years.iloc[:, 1]).all()


def test_income_classes_are_the_world_banks_where_it_has_the_same_year(full, shared):
    [listing] = (shared / "data/wdi").glob("Metadata_Country_*.csv")
    theirs = pd.read_csv(listing, index_col="Country Code")["IncomeGroup"].dropna()
    ours = full.sql("from rpt_group_members where group_name = 'World'").set_index("country_code")
    both = pd.concat([ours["income_class"], theirs.str.lower().str.replace(" ", "_")], axis=1)
    both = both.dropna()
    assert len(both) > 180
    assert (both.iloc[:, 0] == both.iloc[:, 1]).mean() > 0.97


def test_own_groups_join_the_built_in_ones_or_replace_them(build, bundled, tmp_path):
    (tmp_path / "our regions.csv").write_text(
        "Group;Country\nLakes;Kenya\nlakes;UGA\nLakes;ken\nOne;Kenya\ng7;USA\ng7;North Korea\n"
    )
    built = build(start_from=bundled, data=tmp_path, select="raw_groups+")
    groups = built.sql("from rpt_group_outlook_summary").set_index("group_name")
    assert groups["economies"][["Lakes", "One", "g7"]].to_list() == [2, 1, 1]
    assert groups["missing_members"]["g7"] == "PRK"
    assert {"World", "G7", "lakes"} & set(groups.index) == {"World"}
    kenya = built.sql("from rpt_outlook_summary where country_code = 'KEN'").iloc[0]
    for column, tolerance in [("five_year_growth_pct", 1e-9), ("lower_80_pct", 0.05)]:
        assert groups[column]["One"] == pytest.approx(kenya[column], abs=tolerance)
    assert set(built.sql("from rpt_group_members where group_name = 'g7'")["country_code"]) == {
        "USA"
    }


@pytest.mark.parametrize(
    ("lines", "problem"),
    [("A,Kenya\n,Uganda", "row 3.*name the group"), ("A,Kenya\nA,Ugnada", "row 3.*Uganda")],
)
def test_a_bad_line_is_named(tmp_path, lines, problem):
    (tmp_path / "groups.csv").write_text(f"group,country\n{lines}\n")
    with pytest.raises(InputError, match=f"groups.csv.*{problem}"):
        read_groups(tmp_path / "groups.csv")


def test_a_wide_table_with_a_group_column_lists_groups_only_if_it_is_named_so(tmp_path):
    for name in ("debt.csv", "groups.csv"):
        (tmp_path / name).write_text("country,group,debt,rating\nKenya,A,70,B\n")
    assert recognise(tmp_path / "groups.csv") is READER
    with pytest.raises(NotUsed):
        recognise(tmp_path / "debt.csv")


def test_a_group_that_is_asked_for_alone_can_read_its_members_rows(bundled):
    with duckdb.connect(bundled.path, read_only=True) as connection:
        [group] = find_places(search_marts(connection), ["G7"])
        assert [bool(member["scenario_levers"]) for member in group.members] == [True] * 7
