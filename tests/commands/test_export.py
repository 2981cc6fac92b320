from pathlib import Path

import duckdb
import openpyxl
import pandas as pd
import pyarrow.parquet
import pytest

from growthcast.commands import progress, stata
from growthcast.commands.marts import list_marts
from growthcast.commands.workbook import tables
from growthcast.commands.workbook.book import Book
from growthcast.paths import database_path

from support.commands import contents_of, invoke, make_small_warehouse, run

READ = {"csv": pd.read_csv, "parquet": pd.read_parquet, "dta": pd.read_stata}
GROWTH = ["country_code", "year", "real_gdp_growth_pct"]


def marts_in(warehouse, *schemas):
    tables = warehouse.sql("from duckdb_tables()")
    return set(tables[tables["schema_name"].isin(schemas)]["table_name"])


@pytest.mark.parametrize("file_format", READ)
def test_each_mart_becomes_a_file_with_the_named_economies_rows(bundled, use, file_format):
    use(bundled)
    assert invoke("export", "Viet Nam", "khm", "--format", file_format).exit_code == 0
    names = {path.stem for path in Path("export").glob(f"*.{file_format}")} - {"columns"}
    assert names == marts_in(bundled, "main")
    pd.testing.assert_frame_equal(
        READ[file_format](f"export/fct_country_years.{file_format}")[GROWTH],
        bundled.sql("from fct_country_years where country_code in ('VNM', 'KHM')")[GROWTH],
        check_dtype=False,
    )


AWKWARD_TEXTS = ["=1+1", " a & <b> ", "<r>x</r>", "_x0041_", "Côte d'Ivoire", "é" * 1500]


@pytest.fixture
def awkward():
    """A table with each type, missing values and texts that a format could take for its own."""
    connection = duckdb.connect()
    connection.execute(
        """
        create table fct_awkward as
        select
            unnest($1) as text,
            unnest(['é', null, '', 'abc', 'a', 'b']) as code,
            unnest([true, false, null, true, true, true]) as flag,
            unnest([1, -2, null, 2026, 0, 7]) as year,
            unnest([3000000000, null, 1, 2, 3, 4]) as big,
            unnest([1 / 3, 1e-7, 12345.6, null, 'inf', 'nan']::double[]) as "long",
            date '2027-01-02' as "a day"
        """,
        [AWKWARD_TEXTS],
    )
    return connection, list_marts(connection)[0]


def test_pandas_reads_back_each_type_from_stata(awkward, capsys):
    connection, mart = awkward
    stata.write_stata(connection, mart, "from fct_awkward", Path("awkward.dta"))
    expected = {
        "text": [*AWKWARD_TEXTS[:-1], "é" * (2045 // 2)],
        "code": ["é", "", "", "abc", "a", "b"],
        "flag": [1, 0, None, 1, 1, 1],
        "year": [1, -2, None, 2026, 0, 7],
        "big": [3e9, None, 1, 2, 3, 4],
        "long_": [1 / 3, 1e-7, 12345.6, None, None, None],
        "a_day": ["2027-01-02"] * 6,
    }
    pd.testing.assert_frame_equal(
        pd.read_stata("awkward.dta"), pd.DataFrame(expected), check_dtype=False, check_exact=True
    )
    said = capsys.readouterr().out
    assert "longer than 2045 bytes" in said and "'a day' -> 'a_day'" in said


def test_stata_takes_every_marts_names_and_texts_as_they_are(full, use):
    use(full)
    result = invoke("export", "Kenya", "--format", "dta", "--all-tables")
    assert result.stdout.startswith("Wrote ")


def test_all_tables_adds_the_papers_and_the_details(bundled, use):
    use(bundled)
    assert invoke("export", "VNM", "--format", "parquet", "--all-tables").exit_code == 0
    names = {path.stem for path in Path("export").glob("*.parquet")}
    assert names == marts_in(bundled, "main", "papers", "details") != marts_in(bundled, "main")


def test_only_a_long_export_shows_progress(small, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 1000)
    assert invoke("export", "--format", "csv").stderr == ""
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    assert "0/2" in invoke("export", "--format", "csv").stderr


def test_a_sheet_keeps_each_type_and_text_stays_text(awkward):
    connection, mart = awkward
    content = Path("book.xlsx")
    with Book(content) as book:
        tables.write_mart(book, connection, mart, "from fct_awkward")
    sheet = openpyxl.load_workbook(content).active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert [cell.value for cell in sheet[2]][2:] == [True, 1, 3e9, 1 / 3, "2027-01-02"]
    assert [cell.value for cell in sheet["F"]][2:] == [1e-7, 12345.6, None, None, None]
    assert [cell.number_format for cell in sheet["F"]][1:4] == ["#,##0.00", "0.00E+00", "#,##0"]
    assert openpyxl.load_workbook(content, read_only=True).active.max_row == 7
    assert pd.read_excel(content, engine="calamine")["text"].to_list() == AWKWARD_TEXTS


def test_descriptions_travel_with_the_files(small):
    label = "Côte d'Ivoire's noise"
    with duckdb.connect(small) as connection:
        connection.execute(f"comment on column fct_noise.noise is $${label}$$")
    for file_format in READ:
        invoke("export", "--format", file_format)
    with pd.read_stata("export/fct_noise.dta", iterator=True) as file:
        assert file.variable_labels()["noise"] == label
    metadata = pyarrow.parquet.read_metadata("export/fct_noise.parquet").metadata
    assert metadata[b"noise"].decode() == label
    assert label in pd.read_csv("export/columns.csv")["description"].to_list()


@pytest.mark.parametrize(
    ("limit", "years", "note"),
    [(4, [2000, 2001, 2001, 2002], "4"), (3, [2001, 2002], "2 of 4"), (1, [], "Left out")],
)
def test_a_long_table_is_cut_to_its_latest_rows_and_says_so(monkeypatch, limit, years, note):
    monkeypatch.setattr(tables, "MAX_ROWS", limit)
    connection = duckdb.connect()
    connection.execute("""
        create table fct_long as
        from (values ('A', 2000), ('A', 2001), ('B', 2001), ('B', 2002)) as t (country_code, year)
    """)
    content = Path("book.xlsx")
    with Book(content) as book:
        entry = tables.write_mart(book, connection, list_marts(connection)[0], "from fct_long")
    assert note in entry.note
    assert [row[1] for row in list(openpyxl.load_workbook(content).active.values)[1:]] == years


def test_text_that_looks_like_the_workbooks_own_markup_stays_text():
    content = Path("book.xlsx")
    with Book(content) as book:
        book.write_cells(book.add_worksheet(), 0, ["<r>a & b</r>", "{=1+1}"])
    cells = openpyxl.load_workbook(content).active[1]
    assert [cell.value for cell in cells] == ["<r>a & b</r>", "{=1+1}"]
    assert {cell.data_type for cell in cells} == {"s"}


@pytest.mark.parametrize("out", ["data", "data/tables", "export/../data"])
def test_nothing_is_written_where_a_build_would_read_it(small, out):
    assert "in the data folder" in invoke("export", "--format", "csv", "--out", out).stderr
    assert not Path("data").exists()


def test_the_warehouse_is_never_overwritten(monkeypatch, tmp_path):
    monkeypatch.setenv("GROWTHCAST_DB", "fct_noise.dta")
    make_small_warehouse(database_path())
    before = contents_of(tmp_path)
    assert "the warehouse itself" in invoke("export", "--format", "dta", "--out", ".").stderr
    assert contents_of(tmp_path) == before


def assert_a_full_disk_harms_nothing(folder, *arguments):
    before = contents_of(folder)
    result = run("export", *arguments, largest_file_bytes=20_000)
    assert result.returncode == 1
    assert "could not be written: File too large" in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert contents_of(folder) == before


@pytest.mark.parametrize("file_format", READ)
def test_a_full_disk_leaves_all_of_the_earlier_export(small, tmp_path, file_format):
    invoke("export", "--format", file_format)
    make_small_warehouse(small, version=2, rows=10_000)
    assert_a_full_disk_harms_nothing(tmp_path, "--format", file_format)


def test_a_full_disk_leaves_the_earlier_workbook(bundled, use, tmp_path):
    use(bundled)
    Path("export").mkdir()
    Path("export/growthcast_VNM.xlsx").write_text("the earlier one")
    assert_a_full_disk_harms_nothing(tmp_path, "VNM", "--replace")
