"""An economy's workbook: what its sheets hold, and that its formulas give the tables' figures."""

import re
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest

from growthcast.commands.workbook.book import Book
from growthcast.commands.workbook.outlook_sheet import write_outlook
from growthcast.report.facts import World
from growthcast.warehouse import connect

from support.commands import invoke
from support.spreadsheets import cell_of, recalculated, sheets_of, year_sheets

COLUMNS = {
    "Real GDP growth": "growth_pct",
    "GDP deflator, change": "deflator_growth_pct",
    "Exchange rate": "lcu_per_usd",
    "Nominal GDP": "nominal_gdp_lcu_bn",
    "Nominal GDP in dollars": "nominal_gdp_musd",
    "Real GDP in constant local prices": "real_gdp_lcu_bn",
    "Real GDP": "real_gdp_musd",
    "Real GDP per head": "real_gdp_per_capita_usd",
    "Growth per head": "per_capita_growth_pct",
    "Real GDP growth, 80% range from": "lower_80_pct",
    "Real GDP growth, 80% range to": "upper_80_pct",
    "Real GDP, 80% range from": "real_gdp_lower_80_musd",
    "Nominal GDP, 80% range to": "nominal_gdp_upper_80_lcu_bn",
    "Real GDP growth, IMF": "imf_growth_pct",
    "Government debt": "debt_pct",
    "Government debt if growth is slow": "debt_if_slow_pct",
    "Government debt if growth is fast": "debt_if_fast_pct",
    "Government debt, IMF": "imf_debt_pct",
}
MONTH = "First month of the fiscal year, 1 to 12"
FOREIGN = "Share of debt in foreign currency, %"


def write_first_sheets(warehouse, folder, codes):
    """In several workbooks, as LibreOffice takes minutes over one with hundreds of sheets."""
    paths = []
    with connect(warehouse.path, read_only=True) as connection:
        economies = World(connection).economies
        for first in range(0, len(codes), 20):
            paths.append(folder / f"{first}.xlsx")
            with Book(paths[-1]) as book:
                for code in codes[first : first + 20]:
                    write_outlook(book, economies[code])
                book.add_sheet("Stale").write_formula("A1", "=1+1", None, 5)
    return paths


@pytest.fixture(scope="module", params=["full", "bundled"])
def every_economy(request, tmp_path_factory):
    warehouse = request.getfixturevalue(request.param)
    codes = warehouse.sql("from rpt_outlook_summary")["country_code"].to_list()
    paths = write_first_sheets(warehouse, tmp_path_factory.mktemp("book"), codes)
    return warehouse, paths, year_sheets(*paths)


def test_every_economys_stored_values_are_the_tables(every_economy):
    warehouse, _, sheets = every_economy
    tables = warehouse.sql("from rpt_outlook left join rpt_debt_outlook using (country_code, year)")
    assert set(sheets) == set(warehouse.sql("from rpt_outlook_summary")["country_code"])
    for code, sheet in sheets.items():
        table = tables[tables["country_code"] == code].set_index("year").loc[sheet.columns]
        stored = sheet[sheet.index.isin(COLUMNS)].reindex(list(COLUMNS)).astype(float)
        expected = table[list(COLUMNS.values())].T.astype(float)
        # Slow and fast growth start with the forecast.
        known = sheet.loc["Status"].isin(["outcome", "estimate"]).to_numpy()
        for frame in stored, expected:
            frame.iloc[-3:-1, known] = np.nan
        np.testing.assert_allclose(stored, expected, rtol=1e-12, err_msg=code)


def test_libreoffice_calculates_the_stored_values(every_economy):
    warehouse, paths, sheets = every_economy
    # LibreOffice is slow, so it takes every third book. Without the IMF's prices, all economies
    # have the same few formulas, and one book is enough.
    has_prices = warehouse.sql("from rpt_build")["weo_edition"].notna().item()
    again = recalculated(*paths[::3] if has_prices else paths[:1])
    assert sheets_of(again[0])["Stale"].iloc[0, 0] == 2
    for code, sheet in year_sheets(*again).items():
        texts = ["Status", "Fiscal year"]
        numbers = [each.drop(texts).to_numpy(float) for each in (sheet, sheets[code])]
        np.testing.assert_allclose(*numbers, rtol=1e-9, atol=1e-9, err_msg=code)
        assert sheet.loc[texts].equals(sheets[code].loc[texts])
    for path in again:
        with zipfile.ZipFile(path) as book:
            assert not any(b't="e"' in book.read(name) for name in book.namelist())


# Each case: an economy, and the cells that its user changes, by label and year.
CHANGES = {
    "growth": ("KEN", {("Real GDP growth", 2027): -1}),
    "deflator": ("KEN", {("GDP deflator, change", 2027): 20}),
    "depreciation": ("KEN", {("Exchange rate, change", 2027): 30, (FOREIGN, None): 50}),
    "rate": ("KEN", {("Exchange rate", 2027): 200}),
    "share": ("KEN", {(FOREIGN, None): 50}),
    "july": ("KEN", {(MONTH, None): 7}),
    "october": ("USA", {(MONTH, None): 10}),
    "india": ("IND", {(MONTH, None): 1}),
    "egypt": ("EGY", {(MONTH, None): 1}),
    "prices": ("LKA", {("GDP deflator, change", 2025): 5}),
}


@pytest.fixture(scope="module")
def changed(full, tmp_path_factory):
    """Each case's first sheet as exported, and as LibreOffice calculates it after the change."""
    imf = full.sql("from rpt_outlook where country_code = 'KEN' and year between 2026 and 2031")
    growth = {("Real GDP growth", row.year): row.imf_growth_pct for row in imf.itertuples()}
    cases = CHANGES | {"imf": ("KEN", growth)}
    codes = list({code for code, _ in cases.values()})
    [path] = write_first_sheets(full, tmp_path_factory.mktemp("book"), codes)
    before = year_sheets(path)
    book = openpyxl.load_workbook(path)
    for name, (code, cells) in cases.items():
        sheet = book.copy_worksheet(book[f"{code} outlook"])
        sheet.title = f"{name} outlook"
        for place, value in cells.items():
            cell_of(sheet, *place).value = value
    book.save(path)
    after = year_sheets(*recalculated(path))
    return {name: (before[code], after[name]) for name, (code, _) in cases.items()}


def assert_scaled_from_2027(case, multiples):
    before, after = case
    for label, multiple in multiples.items():
        ratios = after.loc[label, [2026, 2027, 2050]] / before.loc[label, [2026, 2027, 2050]]
        assert ratios.to_list() == pytest.approx([1, multiple, multiple]), label


def old_debt_in_2027(sheet):
    """Last year's debt with its interest, as a share of this year's GDP."""
    year = sheet[2027]
    return year["Government debt"] + year["Primary balance"] - year["Other flows that add to debt"]


def test_levels_income_ranges_and_debt_follow_growth(changed):
    before, after = changed["growth"]
    fall = 99 / (100 + before.loc["Real GDP growth", 2027])
    levels = [label for label, column in COLUMNS.items() if "_gdp_" in column]
    assert_scaled_from_2027(
        changed["growth"], dict.fromkeys([*levels, "Nominal GDP per head"], fall)
    )
    assert old_debt_in_2027(after) == pytest.approx(old_debt_in_2027(before) / fall)
    moved = after[2027].iloc[1:].dropna() != before[2027].iloc[1:].dropna()
    assert moved["Real GDP growth, 80% range from"] and moved["Growth above the model's"]
    assert after.loc["Real GDP growth, model", 2027] == pytest.approx(
        before.loc["Real GDP growth, model", 2027]
    )


def test_nominal_gdp_and_debt_follow_the_deflator(changed):
    before, after = changed["deflator"]
    rise = 120 / (100 + before.loc["GDP deflator, change", 2027])
    assert_scaled_from_2027(changed["deflator"], {"Nominal GDP": rise, "Real GDP per head": 1})
    assert old_debt_in_2027(after) == pytest.approx(old_debt_in_2027(before) / rise)


def test_a_depreciation_cuts_dollar_gdp_and_raises_foreign_debt(changed):
    before, after = changed["depreciation"]
    rise = 130 / (100 + before.loc["Exchange rate, change", 2027])
    multiples = {"Exchange rate": rise, "Nominal GDP in dollars": 1 / rise, "Nominal GDP": 1}
    assert_scaled_from_2027(changed["depreciation"], multiples)
    assert old_debt_in_2027(after) == pytest.approx(old_debt_in_2027(before) * (1 + rise) / 2)


def test_later_years_chain_on_from_a_typed_exchange_rate(changed):
    rise = 200 / changed["rate"][0].loc["Exchange rate", 2027]
    assert_scaled_from_2027(changed["rate"], {"Nominal GDP in dollars": 1 / rise})


@pytest.mark.parametrize("case", ["share", "rate"])
def test_debt_is_revalued_only_with_both_a_foreign_share_and_a_new_rate(changed, case):
    before, after = (sheet.loc["Government debt", 2031] for sheet in changed[case])
    assert after == pytest.approx(before)


def test_the_imfs_growth_gives_the_imfs_debt(changed):
    after = changed["imf"][1].loc[:, 2026:2031]
    assert after.loc["Government debt"].to_list() == pytest.approx(
        after.loc["Government debt, IMF"].to_list()
    )


@pytest.mark.parametrize(
    ("case", "exported", "name", "weights"),
    [
        ("july", "2027", "2027/28", {2027: 0.5, 2028: 0.5}),
        ("october", "2027", "2027/28", {2027: 0.25, 2028: 0.75}),
        # January to March 2027 fall in India's 2026/27, which the IMF lists as 2026.
        ("india", "2027/28", "2027", {2026: 0.25, 2027: 0.75}),
        # January to June 2026 fall in Egypt's 2025/26, which the IMF lists as 2026.
        ("egypt", "2026/27", "2026", {2026: 0.5, 2027: 0.5}),
    ],
)
def test_a_fiscal_year_weights_the_years_that_it_spans(changed, case, exported, name, weights):
    before, after = changed[case]
    gdp = before.loc["Nominal GDP"]
    assert before.loc["Nominal GDP, fiscal year"].to_list() == pytest.approx(gdp.to_list())
    assert [str(sheet.loc["Fiscal year", 2027]) for sheet in (before, after)] == [exported, name]
    assert after.loc["Nominal GDP, fiscal year", 2027] == pytest.approx(
        sum(weight * gdp[year] for year, weight in weights.items())
    )
    says_so = before.index.str.contains("already reports", na=False).any()
    assert says_so == (case in ("india", "egypt"))


def test_typed_prices_give_nominal_gdp_where_the_imf_has_none(changed):
    before, after = changed["prices"]
    assert pd.isna(before.loc["Nominal GDP", 2025]) and pd.isna(after.loc["Nominal GDP", 2026])
    assert after.loc["Nominal GDP", 2025] == pytest.approx(
        before.loc["Nominal GDP", 2024] * 1.05 * (1 + before.loc["Real GDP growth", 2025] / 100)
    )


def test_the_fiscal_years_are_those_of_the_imfs_notes(full, shared):
    edition = pd.read_csv(
        shared / "data/weo/WEOApr2025all.xls", sep="\t", encoding="utf-16le", index_col="ISO"
    )
    notes = edition[edition["WEO Subject Code"] == "NGDP"]["Country/Series-specific Notes"].dropna()
    notes = notes[notes.str.contains("Reporting in calendar year: No")]
    ours = full.sql("from dim_fiscal_years").set_index("country_code")
    assert set(ours.index) == set(notes.index)
    for code, note in notes.items():
        month = re.search(r"months of reporting year: (\w+)", note)[1]
        assert ours.loc[code, "first_month"] == pd.Timestamp(f"{month} 2000").month
        # The seed's description says why these three are otherwise.
        if code not in ("BTN", "LSO", "MMR"):
            assert ours.loc[code, "is_named_by_end"] == ("(t-1/t)" in note), code


def test_inputs_look_different_from_formulas_and_from_history(full, use):
    use(full)
    assert invoke("export", "Kenya").exit_code == 0
    sheet = openpyxl.load_workbook("export/growthcast_KEN.xlsx").worksheets[0]
    inputs = ["Real GDP growth", "GDP deflator, change", "Exchange rate, change"]
    cells = [cell_of(sheet, label, 2027) for label in inputs]
    cells += [cell_of(sheet, MONTH), cell_of(sheet, FOREIGN)]
    assert {(cell.data_type, cell.fill.fill_type) for cell in cells} == {("n", "solid")}
    formulas = [cell for row in sheet.rows for cell in row if cell.data_type == "f"]
    assert cell_of(sheet, "Government debt", 2027) in formulas
    assert {c.fill.fill_type for c in [*formulas, cell_of(sheet, inputs[0], 2020)]} == {None}

    stress = full.sql("""
        from fct_projections where country_code = 'KEN' and scenario = 'growth_stress_test'
    """).set_index("year")["growth_pct"]
    line = "Real GDP growth: Growth stress test"
    assert [cell_of(sheet, line, y).value for y in stress.index] == pytest.approx(list(stress))
    assert "Little record backs the years after 2040." in [cell.value for cell in sheet["A"]]


def test_the_workbook_has_notes_and_charts_but_no_raw_table(bundled, use):
    use(bundled)
    assert invoke("export", "VNM").exit_code == 0
    path = "export/growthcast_VNM.xlsx"
    sheets = pd.read_excel(path, sheet_name=None, engine="calamine")
    assert list(sheets) == ["VNM outlook", "VNM", "VNM bands", "Notes", "Summary"]
    notes = sheets["Notes"].iloc[:, 0].to_list()
    assert {"Penn World Table", "BACI trade flows (HS92)", "VNM outlook"} <= set(notes)

    last = bundled.sql("from rpt_outlook where country_code = 'VNM' and kind = 'forecast'").iloc[14]
    page = sheets["VNM"].to_numpy()
    edges = last[["lower_80_pct", "lower_50_pct", "upper_50_pct", "upper_80_pct"]].to_list()
    assert list(page[page[:, 0] == last["year"]][0, 4:8]) == pytest.approx(edges)
    assert sheets["VNM bands"].iloc[-1, 1:].cumsum().to_list() == pytest.approx(edges)
    with zipfile.ZipFile(path) as book:
        assert sum(name.startswith("xl/charts/chart") for name in book.namelist()) >= 6


def test_the_first_sheet_prints_on_few_pages_and_omits_a_meaningless_potential(full, use):
    use(full)
    assert invoke("export", "Guyana").exit_code == 0
    sheet = openpyxl.load_workbook("export/growthcast_GUY.xlsx").worksheets[0]
    assert sheet.page_setup.fitToWidth == 4
    lines = {line[0].value: line[2:] for line in sheet.rows}
    assert "Potential growth" not in lines and any("too erratic" in str(name) for name in lines)
    assert {cell.number_format for cell in lines["Real GDP per head"]} == {"#,##0"}


def test_a_small_economys_levels_show_enough_digits(full, use):
    use(full)
    assert invoke("export", "Nauru").exit_code == 0
    sheet = openpyxl.load_workbook("export/growthcast_NRU.xlsx").worksheets[0]
    labels = ["Nominal GDP", "Population", "Real GDP growth"]
    shown = [cell_of(sheet, label, 2027).number_format for label in labels]
    assert shown == ["#,##0.0000", "#,##0.0000", "#,##0.00"]


def test_an_option_gives_the_workbook_every_table(bundled, use):
    use(bundled)
    assert invoke("export", "VNM", "--all-tables").exit_code == 0
    path = "export/growthcast_VNM.xlsx"
    notes, sheet = pd.read_excel(path, ["Notes", "rpt_outlook"], engine="calamine").values()
    marts = bundled.sql("from duckdb_tables() where schema_name in ('main', 'papers', 'details')")
    assert set(marts["table_name"]) <= set(notes.iloc[:, 0])
    outlook = bundled.sql("from rpt_outlook where country_code = 'VNM'")
    assert list(sheet["growth_pct"]) == pytest.approx(list(outlook["growth_pct"]), nan_ok=True)


def test_an_economy_with_no_data_gets_a_workbook_that_says_why(bundled, use):
    use(bundled)
    assert invoke("export", "PRK").exit_code == 0
    page = pd.read_excel("export/growthcast_PRK.xlsx", "PRK", engine="calamine")
    assert page.iloc[:, 0].str.contains("Not covered").any()


def test_any_name_gives_a_sheet_of_its_own():
    names = ["a/b: [c]?", "'quoted'", "History", "x" * 40, "X" * 41, "???", "Notes", "notes"]
    with Book(Path("book.xlsx")) as book:
        for name in names:
            book.add_sheet(name)
    given = openpyxl.load_workbook("book.xlsx").sheetnames
    assert given[:2] == ["a b c", "quoted"] and "History" not in given
    assert len({name.lower() for name in given}) == len(names)
