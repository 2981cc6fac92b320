"""Earlier releases, from the clone's history, to time builds against and to upgrade from."""

import io
import subprocess
import tarfile
from pathlib import Path

COMMITS = {"0.1.0": "6d88649", "0.2.0": "81f8042"}
LAST_RELEASE = "0.2.0"


def unpack_release(release: str, folder: Path) -> dict[str, str]:
    """Returns the environment variables with which `python -m growthcast` runs it."""
    command = ["git", "archive", COMMITS[release]]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return {"PYTHONPATH": str(folder / "src")}
