"""Whether the files have changed since the warehouse was built from them."""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from duckdb import DuckDBPyConnection

from growthcast.build.data_folder import data_files
from growthcast.build.fingerprints import file_digest
from growthcast.errors import InputError
from growthcast.paths import data_dir, database_path, project_dir
from growthcast.sources.formats.files import is_hidden
from growthcast.warehouse import release

FILES_NAMED = 3
_PROJECT = "the project's "


def changes_since_build(connection: DuckDBPyConnection) -> str | None:
    """A sentence that names the files that were edited, added or removed; None if none were.

    It looks in the folder that the build read, whatever GROWTHCAST_DATA says now.
    """
    [(folder, files)] = connection.execute("select data_folder, files from build.inputs").fetchall()
    then, folder = json.loads(files), database_path().resolve().parent / folder
    try:
        now = {name: path for name, path in data_files(folder).items() if _counts(name)}
        now |= {name: path for name, path in _project_files().items() if name in then}
        edited = {name for name in then.keys() & now if then[name] != file_digest(now[name])}
        changed = sorted(edited | (then.keys() ^ now))
    except (InputError, OSError):
        changed = ["the folder can no longer be read"]
    if not changed:
        return None
    names = ", ".join(changed[:FILES_NAMED]) + (" and more" if changed[FILES_NAMED:] else "")
    return (
        f"The files have changed since the last build ({names}), so its figures may be out of "
        f"date. Its data folder was {folder}. Run `growthcast build`."
    )


def note_inputs(connection: DuckDBPyConnection, digests: Mapping[str, str]) -> None:
    """Record the data folder's files, by their names in it, as this build has read them."""
    files = {name: digest for name, digest in digests.items() if _counts(name)}
    files |= {name: file_digest(path) for name, path in _project_files().items()}
    connection.execute(
        "create or replace table build.inputs as select ? as release, ? as data_folder, ? as files",
        [release(), _folder_name(), json.dumps(files)],
    )


def is_noted(connection: DuckDBPyConnection) -> bool:
    """Whether the record names today's data folder, and its files as they are."""
    folders = connection.execute("select data_folder from build.inputs").fetchall()
    return folders == [(_folder_name(),)] and not changes_since_build(connection)


def _project_files() -> dict[str, Path]:
    """The settings and the seeds, which users edit too."""
    project = project_dir()
    paths = [project / "dbt_project.yml", *project.glob("seeds/**/*.csv")]
    return {_PROJECT + path.relative_to(project).as_posix(): path for path in paths}


def _folder_name() -> str:
    """A data folder beside the warehouse is named from there, so that the two can move together."""
    home, folder = database_path().resolve().parent, data_dir().parent.resolve() / data_dir().name
    return (folder.relative_to(home) if folder.is_relative_to(home) else folder).as_posix()


def _counts(name: str) -> bool:
    """Neither Excel's lock file nor a saved round changes the outlook."""
    path = PurePosixPath(name)
    return not (is_hidden(path) or path.match("rounds/*.toml"))
