"""`growthcast save`: keeps today's outlook as a round."""

import re
from itertools import count
from pathlib import Path

import duckdb

from growthcast.build.freshness import changes_since_build
from growthcast.commands.marts import naming_failure
from growthcast.commands.rounds import is_same_name, rounds_dir, saved_rounds, todays_round
from growthcast.errors import InputError
from growthcast.files import written_whole
from growthcast.sources.formats.round_files import SUFFIX, round_as_text

LONGEST_NAME = 100
# Letters of a file's name, which may take four bytes each.
LONGEST_STEM = 50


def save_round(connection: duckdb.DuckDBPyConnection, name: str, *, replace: bool) -> Path:
    name = " ".join(name.split())
    if not (name and name.isprintable() and len(name) <= LONGEST_NAME):
        raise InputError(
            f'Give the round a name of up to {LONGEST_NAME} letters, such as "Budget 2027".'
        )
    if changes := changes_since_build(connection):
        raise InputError(f"The round was not saved. {changes}")
    # Chosen first, so that another save that ends meanwhile can't go unnoticed.
    free_path = _free_path(name)
    earlier = {path: kept for path, kept in saved_rounds().items() if is_same_name(kept.name, name)}
    path = next(iter(earlier), None) or free_path
    if earlier and not replace:
        raise InputError(
            f"The round {name!r} exists: it was saved on {earlier[path].saved} as {path}. "
            "Choose another name, or add --replace."
        )
    text = round_as_text(todays_round(connection, name))
    with naming_failure(path), written_whole(path, is_new=not earlier) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
    return path


def _free_path(name: str) -> Path:
    """Only the name's letters and digits reach the file system."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:LONGEST_STEM] or "round"
    paths = (
        rounds_dir() / f"{stem}{f'-{number}' if number > 1 else ''}{SUFFIX}" for number in count(1)
    )
    return next(path for path in paths if not path.exists())
