"""Reading a workbook's sheets by year, and having LibreOffice calculate them."""

import shutil
import subprocess

import pandas as pd
import pytest
from python_calamine import CalamineWorkbook

# By default LibreOffice trusts the values that a file stores.
ALWAYS_RECALCULATE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item></oor:items>"""


def recalculated(*paths):
    """Copies of the workbooks, with the values that LibreOffice gives their formulas."""
    if not shutil.which("soffice"):
        pytest.skip("needs LibreOffice (Debian's libreoffice-calc)")
    folder = paths[0].absolute().parent / "recalculated"
    settings = folder / "profile" / "user" / "registrymodifications.xcu"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(ALWAYS_RECALCULATE)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", folder]
    subprocess.run([*command, *paths], check=True, capture_output=True, timeout=300)
    return [folder / path.name for path in paths]


def sheets_of(path):
    """Each sheet's stored values as a frame, with None for a blank cell."""
    with CalamineWorkbook.from_path(path) as book:
        sheets = [
            book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
        ]
    cells = {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}
    return {
        name: pd.DataFrame([[None if x == "" else x for x in row] for row in rows], dtype=object)
        for name, rows in cells.items()
    }


def year_sheets(*paths):
    """Each outlook sheet's stored values, with a row a series and a column a year."""
    return {
        name.removesuffix(" outlook"): by_series(sheet)
        for path in paths
        for name, sheet in sheets_of(path).items()
        if name.endswith(" outlook")
    }


def by_series(sheet):
    years = [int(year) for year in sheet.iloc[3, 2:]]
    return sheet.iloc[4:].set_index(0).iloc[:, 1:].set_axis(years, axis="columns")


def cell_of(sheet, label, year=None):
    """In an openpyxl sheet: that series' cell of the year, or else the cell beside the label."""
    [row] = [cell.row for cell in sheet["A"] if cell.value == label]
    [column] = [cell.column for cell in sheet[4] if cell.value == (year or "Unit")]
    return sheet.cell(row, column)
