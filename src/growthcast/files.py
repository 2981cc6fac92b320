"""Writing a file so that it appears whole or not at all, and keeps its permissions."""

import errno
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
def written_whole(target: Path, *, is_new: bool = False, is_cache: bool = False) -> Iterator[Path]:
    """Yield a draft path of the same name; it replaces `target` only if the block succeeds.

    A symbolic link stays, and the file that it points to is replaced. With `is_new`, a file that
    another program has put there meanwhile is kept, and FileExistsError is raised. A cache
    checks its files when it reads them, so with `is_cache` we don't wait for the disk.
    """
    name, target = target.name, target.resolve()
    refuse_read_only(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(target.parent)
    # Only its owner may open a temporary folder.
    with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=target.parent) as folder:
        draft = Path(folder, name)
        yield draft
        if not is_cache:
            flush(draft)
        if is_new:
            target.touch(exist_ok=False)
        copy_permissions(target, draft)
        draft.replace(target)


def refuse_read_only(path: Path) -> None:
    """Renaming a draft over a file would get round the file's own protection."""
    if path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))


def copy_permissions(original: Path, draft: Path) -> None:
    """The original's mode, and its group and owner as far as this user may set them."""
    if not original.exists():
        return
    if os.name == "posix":
        with suppress(PermissionError):
            os.chown(draft, -1, original.stat().st_gid)
            os.chown(draft, original.stat().st_uid, -1)
    shutil.copymode(original, draft)


def flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _remove_abandoned_drafts(folder: Path) -> None:
    """A killed process leaves its draft behind, which may be gigabytes."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*"):
        # In a shared folder, it may be another user's.
        with suppress(FileNotFoundError, PermissionError):
            if time.time() - draft.stat().st_mtime > DAY_S:
                shutil.rmtree(draft)
