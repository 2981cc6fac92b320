"""Reads the data folder into the cache, in a process of its own.

It can begin while dbt parses the project, stops at once on Ctrl-C, and gives its memory back.
"""

import atexit
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from growthcast.errors import InputError
from growthcast.paths import data_dir


class FolderReading:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._cleanup = ExitStack()
        atexit.register(self.stop)

    def start(self) -> subprocess.Popen[str]:
        self.stop()
        # Ours to delete, since a reader that is stopped would leave unpacked files behind.
        scratch = self._cleanup.enter_context(TemporaryDirectory())
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            env=os.environ | {"TMPDIR": scratch, "PYTHONIOENCODING": "utf-8:replace"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._cleanup.enter_context(self._process)
        self._cleanup.callback(self._process.kill)
        return self._process

    def finish(self) -> None:
        """Wait for the reading, starting it if need be. InputError for the first bad file."""
        process = self._process or self.start()
        problem, crash = process.communicate()
        self.stop()
        if process.returncode:
            cause = crash.strip() or "it was interrupted, or memory ran out"
            raise InputError(f"The reading of {data_dir()} stopped: {cause}")
        if problem:
            raise InputError(problem.strip())

    def stop(self) -> None:
        self._process = None
        self._cleanup.close()


reading = FolderReading()

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    from growthcast.sources.catalog import entries

    try:
        entries()
    except (InputError, OSError) as error:
        print(error)
