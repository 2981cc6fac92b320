"""Reads the data folder into the cache, in a process of its own.

It can run while dbt parses the project, stops at once on Ctrl-C, and gives its memory back.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from threading import Thread

from growthcast.build import imports
from growthcast.errors import InputError
from growthcast.paths import data_dir

# This exit code means that the process printed what is wrong with a file.
BAD_INPUT = 65


class FolderReading(ExitStack):
    """Starts at once, and is stopped at the end of its `with` block."""

    def __init__(self) -> None:
        super().__init__()
        # Ours to delete, since a reader that is stopped would leave unpacked files behind.
        scratch = self.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, scratch],
            env=os.environ | {"TMPDIR": scratch, "PYTHONIOENCODING": "utf-8:replace"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.enter_context(self.process)
        self.callback(self.process.kill)

    def finish(self) -> None:
        """Wait for the reading. InputError for the first bad file."""
        printed, _ = self.process.communicate()
        self.close()
        if self.process.returncode == BAD_INPUT:
            raise InputError(printed.strip())
        if code := self.process.returncode:
            cause = "see above" if code == 1 else "interrupted, or out of memory"
            raise InputError(f"The reading of {data_dir()} stopped ({cause}).")


def _read(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_end_with_parent, args=(os.getppid(), scratch), daemon=True).start()
    imports.spare_garbage_collection()
    from growthcast.build.entries import read_folder

    try:
        read_folder()
    except (InputError, OSError) as error:
        print(error)
        sys.exit(BAD_INPUT)


def _end_with_parent(parent: int, scratch: str) -> None:
    """Stop and tidy up if the build is killed, since it can then do neither for us."""
    while os.getppid() == parent:
        time.sleep(0.2)
    # Starting a new program ends our other threads, which would keep unpacking as we delete.
    tidy_up = "import shutil, sys; shutil.rmtree(sys.argv[1], ignore_errors=True)"
    os.execv(sys.executable, [sys.executable, "-I", "-c", tidy_up, scratch])


if __name__ == "__main__":
    _read(sys.argv[1])
