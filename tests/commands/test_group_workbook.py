"""A group's workbook, and its rows in the other formats."""

from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from growthcast.commands.selection import Selection
from growthcast.commands.workbook import write_workbook
from growthcast.report.facts import Group, World
from growthcast.warehouse import connect

from support.commands import invoke
from support.spreadsheets import by_series, sheets_of


def table_of(sheet):
    """The members' sheet, without its title and notes."""
    table = sheet.iloc[4:].set_axis(sheet.iloc[3], axis="columns").set_index("Economy")
    return table.dropna(how="all")


@pytest.mark.parametrize("data", ["full", "bundled"])
def test_every_groups_sheets_hold_the_tables_and_add_up(data, request, use):
    warehouse = use(request.getfixturevalue(data))
    summaries = warehouse.sql("from rpt_group_outlook_summary").set_index("group_name")
    outlooks = warehouse.sql("from rpt_group_outlook").set_index(["group_name", "year"])
    assert invoke("export", *summaries.index).exit_code == 0
    [path] = Path("export").glob("*.xlsx")
    titled = {str(sheet.iloc[0, 0]): sheet for sheet in sheets_of(path).values()}
    for name, summary in summaries.iterrows():
        outlook = by_series(titled[f"{name}: levels and growth"])
        growth = pytest.approx(outlooks["growth_pct"][name][outlook.columns].to_list())
        assert outlook.loc["Real GDP growth"].to_list() == growth
        parts = by_series(titled[f"{name}: by member"]).filter(like=": contribution", axis="index")
        assert parts.sum().to_list() == growth
        members = table_of(titled[f"{name}: members"])
        assert len(members) == summary["economies"]
        marked = members.filter(like="Other years").dropna(axis="columns", how="all").count().sum()
        assert (
            marked == (members["Forecast years"].str[:4] != f"{summary['origin_year'] + 1}").sum()
        )
        assert members["Contribution, points"].sum() == pytest.approx(
            summary["five_year_growth_pct"]
        )


def test_a_group_has_its_sources_scenarios_record_and_members_that_sort(full, use):
    use(full)
    assert invoke("export", "Sub-Saharan", "Africa").exit_code == 0
    path, name = "export/growthcast_Sub-Saharan_Africa.xlsx", "Sub-Saharan Africa"
    sheets, where = sheets_of(path), f"where group_name = '{name}'"
    charts = sheets[name].set_index(0)

    sources = full.sql(f"from rpt_group_growth_sources {where} and first_year = 2026").iloc[0]
    *parts, growth = charts.loc["2026–30"].dropna()
    assert [sum(parts), growth] == pytest.approx([sources["growth_pct"]] * 2, abs=0.05)
    record = full.sql(f"from rpt_group_accuracy {where} and horizon_years = 5").iloc[0]
    shown = dict(zip(charts.loc["Over"], charts.loc["5 years"], strict=True))
    assert shown["Separate periods"] == record["separate_periods"]
    assert shown["80% range held, %"] == pytest.approx(record["coverage_80_pct"])

    stress = full.sql(f"from fct_group_projections {where} and scenario = 'growth_stress_test'")
    line = by_series(sheets[f"{name} outlook"]).loc["Real GDP growth: Growth stress test"]
    assert line[2027] == pytest.approx(stress.set_index("year")["growth_pct"][2027])

    members = table_of(sheets[f"{name} members"])
    expected = full.sql(f"from rpt_group_members {where}").set_index("country_name")
    assert members["Gap to IMF, points"].astype(float).to_dict() == pytest.approx(
        expected["gap_to_imf_pp"].to_dict(), nan_ok=True
    )
    reached = expected["next_class_year"].dropna()
    assert members["Reached in"][reached.index].to_list() == reached.to_list()
    sorted_rows = openpyxl.load_workbook(path)[f"{name} members"].auto_filter.ref
    assert sorted_rows.startswith("A4:") and sorted_rows.endswith(str(4 + len(expected)))


def test_files_of_a_group_hold_its_rows_and_its_members(bundled, use):
    use(bundled)
    assert invoke("export", "G7", "Kenya", "--format", "parquet").exit_code == 0
    g7 = {"CAN", "DEU", "FRA", "GBR", "ITA", "JPN", "USA"}
    assert set(pd.read_parquet("export/rpt_outlook.parquet")["country_code"]) == g7 | {"KEN"}
    assert set(pd.read_parquet("export/rpt_group_outlook.parquet")["group_name"]) == {"G7"}
    members = pd.read_parquet("export/rpt_group_members.parquet")
    assert set(members[members["country_code"] != "KEN"]["group_name"]) == {"G7"}


@pytest.mark.parametrize("title", ["=1+1", "../a'b: [c]?", "Notes", "Сахель " * 9])
def test_any_name_of_a_group_is_a_safe_name_and_stays_text(bundled, title):
    class Renamed(Group):
        def __getitem__(self, name):
            return self.world.groups["G7"][name]

    with connect(bundled.path, read_only=True) as connection:
        world = World(connection)
        selection = Selection([Renamed(world.groups["G7"].summary | {"group_name": title}, world)])
        path = Path(selection.book_name)
        write_workbook(connection, [], selection, path)
    assert path.parent == Path()
    cells = [cell for sheet in openpyxl.load_workbook(path) for row in sheet for cell in row]
    assert title in {cell.value for cell in cells}
    assert not any(cell.data_type == "f" for cell in cells)
