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
FIGURE = r"(−?[\d,]+(?:\.\d+)?)"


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


def found(pattern, text):
    """The groups of the first match, with each # read as a number."""
    if not (match := re.search(pattern.replace("#", FIGURE), text)):
        return None
    return [
        float(part.replace("−", "-").replace(",", "")) if re.fullmatch(FIGURE, part or "") else part
        for part in match.groups()
    ]


def each(briefs, pattern, at_least=150):
    """The briefs that have the sentence; a sentence that was reworded must not pass unread."""
    matches = {name: parts for name, text in briefs.items() if (parts := found(pattern, text))}
    assert len(matches) >= at_least
    return matches.items()


def chart_spec(path, name):
    found = re.search(f'(?s)<figure data-name="{name}".*?json">(.*?)</script>', path.read_text())
    return json.loads(found[1]) if found else None
