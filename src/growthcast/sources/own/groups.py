"""The user's groups.csv or .xlsx: a row for each member of each group of economies."""

from collections.abc import Callable
from pathlib import Path

import pandas as pd
import pyarrow as pa

from growthcast.errors import InputError
from growthcast.sources.formats.names import OwnEconomies
from growthcast.sources.formats.preview import Preview
from growthcast.sources.own import forms, spellings
from growthcast.sources.reader import Reader

HEADER = ("group", "country")
ALIASES = {"group_name": "group", "member": "country"}
# The two columns, with the economy's code beside its name. Wider tables that happen to have a
# column called group hold something else, unless the file's name says otherwise.
MOST_COLUMNS = 3


def recognises(seen: Preview) -> bool:
    is_narrow = all(sum(map(bool, row)) <= MOST_COLUMNS for row in seen.rows)
    return is_narrow and forms.has_columns(seen, *HEADER, aliases=ALIASES)


def read_groups(path: Path, own: OwnEconomies | None = None) -> pd.DataFrame:
    table = forms.read_own_table(path, HEADER, ALIASES)
    return pd.DataFrame(
        {
            "group_name": spellings.to_names(table["group"], path),
            "country_code": forms.to_economies(table, path, own),
            "release": "own",
        }
    )


def check_together(read_source: Callable[[str], pa.Table]) -> None:
    """Two files may repeat a group, but each must list the same members."""
    rows = read_source("groups").to_pandas().astype({"file": "str"})
    for group, listed in rows.groupby("group_name"):
        (first_file, first), *others = listed.groupby("file")["country_code"]
        for file, members in others:
            if odd := sorted(set(first) ^ set(members)):
                raise InputError(
                    f"{first_file} and {file} give different members for the group {group!r}: "
                    f"only one has {odd[0]}. Keep each group in one file."
                )


READER = Reader(
    source="groups",
    recognises=recognises,
    read=read_groups,
    columns={"group_name": "str", "country_code": "str", "release": "str"},
    file_names="groups",
    names_economies=True,
    named_by="group_name",
    check_together=check_together,
)
