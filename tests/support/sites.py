"""Writing a report, and reading its pages without a browser."""

import html
import json
import re
import shutil

import duckdb

from growthcast.report.site import write_site
from growthcast.warehouse import search_marts

# Rich in data, poor in data, and outside the Penn World Table.
FEW = ["VNM", "SOM", "AFG"]


def write(database, out, codes):
    with duckdb.connect(database, read_only=True) as connection:
        write_site(search_marts(connection), codes, out)
    return out


def altered(warehouse, folder, *statements):
    """A copy of the warehouse after these statements, each SQL or a pair of SQL and parameters."""
    database = shutil.copy(warehouse.path, folder / "altered.duckdb")
    with duckdb.connect(database) as connection:
        search_marts(connection)
        for statement in statements:
            connection.execute(*([statement] if isinstance(statement, str) else statement))
    return database


def prose(path):
    """A page's text, less its scripts and the commands and file names that are set as code."""
    page = re.sub(r"(?s)<(script|style|code)\b.*?</\1>", "…", path.read_text())
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())


def chart_spec(path, name):
    found = re.search(f'(?s)<figure data-name="{name}".*?json">(.*?)</script>', path.read_text())
    return json.loads(found[1]) if found else None
