"""Set growthcast up in ./.venv with nothing but Python, then build the warehouse or run the tests.

python bootstrap.py build [dbt options]
python bootstrap.py test [pytest options]
python bootstrap.py install
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).absolute().parent
PROGRAMS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
UV_COMMANDS = {
    "build": ["run", "--no-default-groups", "growthcast", "build"],
    "test": ["run", "pytest", "--numprocesses", "2"],
    "install": ["sync", "--inexact"],
}


def main(command: str = "", *options: str) -> int:
    if command not in UV_COMMANDS:
        sys.exit(__doc__)
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        sys.exit(f"growthcast needs Python 3.11 to 3.13, and this is {sys.version.split()[0]}.")
    if not any(PROGRAMS.glob("uv*")):
        venv.create(ROOT / ".venv", with_pip=True, symlinks=os.name != "nt")
        subprocess.run([PROGRAMS / "python", "-m", "pip", "install", "--quiet", "uv"], check=True)
    return subprocess.call([PROGRAMS / "uv", *UV_COMMANDS[command], *options], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
