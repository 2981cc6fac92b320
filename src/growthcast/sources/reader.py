"""What every publisher's reader provides."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pyarrow as pa

from growthcast.errors import InputError
from growthcast.sources.formats.checks import Check
from growthcast.sources.formats.preview import Preview

# For `newest_by`: one file of the source supersedes all the others.
WHOLE_FILE = "file"


class NotUsed(InputError):
    """A sound file that holds nothing we use. The message is the reason, in rpt_sources."""


@dataclass(frozen=True)
class Reader:
    source: str
    recognises: Callable[[Preview], bool]
    # The frame's index is the row's number in the file. A `publisher_code` column, if there is
    # one, has the rows without a `country_code` dropped and their codes listed. Any `warning`
    # goes in a list, as `attrs["warnings"]`.
    read: Callable[..., pd.DataFrame]
    # Column names and pandas types of what `read` returns; one of them is `release`.
    columns: Mapping[str, str]
    # Read when the data folder has no file of this source.
    bundled: Path | None = None
    # A file with such a name (lower case, no suffix) is ours, so a wrong header is an error.
    file_names: str | None = None
    # A file with our name is ours, even if it looks like a file of the source named here.
    same_layout_as: str | None = None
    key: Sequence[str] = ()
    checks: Sequence[Check] = ()
    # Of files that share a value of this column, only the newest is used. None: all files are.
    newest_by: str | None = None
    # For a user's own file, which may name provinces: `read` takes the path and OwnEconomies.
    names_economies: bool = False
    # A column of names that the user gives, whose spellings in several files become one.
    named_by: str | None = None
    # Checks across files, given `read_source`.
    check_together: Callable[[Callable[[str], pa.Table]], None] | None = None

    def is_name_of(self, path: Path) -> bool:
        stem = re.sub(r"(\.[a-z]+)+$", "", path.name.lower())
        return bool(self.file_names and re.fullmatch(self.file_names, stem))
