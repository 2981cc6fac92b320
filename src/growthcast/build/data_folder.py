"""Which files the data folder holds. It imports little, so that an unchanged build is quick."""

import os
from pathlib import Path

from growthcast.errors import InputError
from growthcast.paths import data_dir, database_path, project_dir
from growthcast.sources.formats.files import is_hidden

# A clone may be its own data folder.
_PROJECT_FOLDERS = ("seeds", "src", "target", "logs", "tests", "models", "python_models", "macros")


def require_named_folder() -> None:
    """A misspelt folder must not be taken for an empty one, or the bundled data would be used."""
    if os.environ.get("GROWTHCAST_DATA") and not data_dir().exists():
        raise InputError(
            f"GROWTHCAST_DATA is {data_dir()}, and there is no such folder. Correct it, or unset "
            "it to use ./data or the bundled data."
        )


def data_files(folder: Path | None = None) -> dict[str, Path]:
    """Each file, in order, by its name within the folder."""
    folder = folder or data_dir()
    if folder.exists() and not folder.is_dir():
        raise InputError(f"GROWTHCAST_DATA is {folder}, which is a file. Give its folder.")
    skipped = {(project_dir() / name).resolve() for name in _PROJECT_FOLDERS}
    beside = (f"{database_path().name}.tmp", "target", "logs")
    skipped |= {database_path().with_name(name).resolve() for name in beside}
    warehouse = str(database_path().resolve())
    files = []
    for parent, folders, names in os.walk(folder, onerror=_refuse_unreadable, followlinks=True):
        # Marking each folder as seen ends any loop of links.
        skipped.add(Path(parent).resolve())
        folders[:] = [
            name
            for name in sorted(folders)
            if not is_hidden(Path(name)) and Path(parent, name).resolve() not in skipped
        ]
        for path in (Path(parent, name) for name in names):
            if path.is_symlink() and not path.exists() and not is_hidden(Path(path.name)):
                raise InputError(f"{path}: it links to a file that is gone. Mend or remove it.")
            if path.is_file() and str(path.resolve()).removesuffix(".wal") != warehouse:
                files.append(path)
    return {path.relative_to(folder).as_posix(): path for path in sorted(files)}


def _refuse_unreadable(error: OSError) -> None:
    """Left to itself, os.walk takes a folder that it may not open for an empty one."""
    if not isinstance(error, FileNotFoundError):
        raise InputError(f"The folder {error.filename} can't be read: {error.strerror}.")
