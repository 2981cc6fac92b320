"""Writing a file so that it appears whole or not at all."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

DRAFT_PREFIX = ".growthcast-draft-"
DAY_S = 86_400


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """Yield a draft path of the same name; it replaces `target` only if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(target.parent)
    with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=target.parent) as folder:
        draft = Path(folder, target.name)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)


def _remove_abandoned_drafts(folder: Path) -> None:
    """A killed process leaves its draft behind, which may be gigabytes."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*"):
        with suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > DAY_S:
                shutil.rmtree(draft)
