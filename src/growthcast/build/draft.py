"""The transaction: a build works on a copy of the warehouse, which replaces it only when whole."""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from stat import S_IRGRP, S_IROTH, S_IRWXG, S_IRWXO
from typing import BinaryIO

import duckdb
from filelock import FileLock, Timeout

from growthcast import warehouse
from growthcast.build import ownership, record
from growthcast.build.fingerprints import sha256
from growthcast.build.plan import Node
from growthcast.errors import InputError
from growthcast.files import copy_permissions, flush, refuse_read_only
from growthcast.paths import cache_dir, database_path

# DuckDB reuses the space of dropped tables, but gives it back only in a fresh copy, which is slow.
MOST_UNUSED_SHARE = 0.2
# Past this size, a warehouse is copied afresh for any gain worth having.
LARGE_BYTES = 400_000_000
MOST_UNUSED_SHARE_IF_LARGE = 0.04
LEAST_UNUSED_BYTES = 5_000_000
COPY_CHUNK_BYTES = 2**22


class Draft:
    def __init__(self, cleanup: ExitStack) -> None:
        self.target = database_path().resolve()
        # Views hold the database's name, which is the file's, so the draft has a folder of its own.
        self.path = self.target.with_name(f".{self.target.name}.building") / database_path().name
        self.original: duckdb.DuckDBPyConnection | None = None
        self._original_file: BinaryIO | None = None
        self._copying: Future[None] | None = None
        # A build that was killed left its draft behind.
        self._discard()
        cleanup.callback(self._discard)
        self._held = cleanup.enter_context(ExitStack())
        if self.target.exists():
            self._hold_original()

    def begin_copying(self) -> None:
        """In the background."""
        refuse_read_only(self.target)
        # The warehouse may be private, and a build that is killed leaves this folder behind.
        self.path.parent.mkdir(mode=0o700, parents=True)
        if self._original_file:
            worker = self._held.enter_context(ThreadPoolExecutor(1))
            self._copying = worker.submit(_copy, self._original_file, self.target, self.path)

    def keep_only(self, kept: list[Node]) -> None:
        """Drop the tables that are to be made again, so that the build reuses their space."""
        if self._copying:
            self._copying.result()
            with self._connect() as connection:
                connection.begin()
                record.create(connection)
                record.drop_all_but(connection, kept)
                connection.commit()
                connection.execute("checkpoint")

    def carry_over(self, table: Node, followers: set[str], nodes: list[Node]) -> dict[str, str]:
        """If `table` is unchanged, count the nodes after it as made. Returns all that is made."""
        assert self.original
        query = f"from {table.relation} order by all"
        with self._connect() as connection:
            if warehouse.rows(connection, query) == warehouse.rows(self.original, query):
                record.note_successes(connection, nodes, followers)
            return record.made(connection)

    def commit(self, nodes: list[Node]) -> list[str]:
        """Returns a note on each of the user's indexes that could not be kept."""
        earlier = ownership.indexes(self.original) if self.original else []
        # dbt makes a model's own indexes again, under new names.
        by_dbt = {node.relation for node in nodes if node.has_indexes}
        with self._connect() as connection:
            notes = ownership.restore_indexes(
                connection, [i for i in earlier if i[0] not in by_dbt]
            )
            # dbt hides a failure to write the last of its work to the file.
            connection.execute("checkpoint")
            if not (warehouse.is_whole(connection) and record.tables_agree(connection, nodes)):
                raise InputError(
                    "These options leave out tables that are out of date. To build only a part "
                    "of the warehouse, use `dbt build`."
                )
            finished = _compacted(connection, self.path)
        flush(finished)
        if self.original:
            copy_permissions(self.target, finished)
        elif self.target.exists():
            raise InputError(f"Another program made {self.target} during the build. Build again.")
        if os.name == "nt":
            self._held.close()  # Windows replaces no file that is open.
        warehouse.log_of(self.target).unlink(missing_ok=True)
        finished.replace(self.target)
        return notes

    def _discard(self) -> None:
        shutil.rmtree(self.path.parent, ignore_errors=True)

    def _hold_original(self) -> None:
        """A reader's lock lets other readers in, and keeps out writers, whose work we'd lose."""
        if warehouse.log_of(self.target).exists():
            # A writer that ended abruptly left work in its log. Opening folds it into the file.
            with warehouse.connect(self.target, read_only=False) as connection:
                connection.execute("checkpoint")
        # Closing any handle on a file ends a process's locks on it, so this one stays open too.
        self._original_file = self._held.enter_context(self.target.open("rb"))
        self.original = self._held.enter_context(warehouse.connect(self.target, read_only=True))
        if warehouse.log_of(self.target).exists():
            raise InputError(f"Another program has just written to {self.target}. Build again.")

    def _connect(self) -> duckdb.DuckDBPyConnection:
        settings = {"storage_compatibility_version": warehouse.STORAGE_VERSION}
        return duckdb.connect(self.path, config={**settings, "fsync_mode": "none"})


@contextmanager
def drafting() -> Iterator[Draft]:
    """Keep other builds and writers out. What is not committed is thrown away."""
    warehouse.check_path(database_path().resolve())
    with _one_build_at_a_time(), ExitStack() as cleanup:
        _keep_cache_as_private_as_warehouse()
        yield Draft(cleanup)


def _keep_cache_as_private_as_warehouse() -> None:
    """The cached results hold the user's figures too."""
    if not database_path().exists():
        return
    mode, results = database_path().stat().st_mode, cache_dir() / "results"
    shut_out = (0 if mode & S_IRGRP else S_IRWXG) | (0 if mode & S_IROTH else S_IRWXO)
    results.mkdir(exist_ok=True)
    # Only its owner may change it, and in a team's folder that may be a colleague.
    with suppress(PermissionError):
        results.chmod(results.stat().st_mode & ~shut_out)


@contextmanager
def _one_build_at_a_time() -> Iterator[None]:
    stem = cache_dir() / "locks" / sha256(bytes(database_path().resolve()))
    stem.parent.mkdir(parents=True, exist_ok=True)
    lock, holder = FileLock(stem.with_suffix(".lock")), stem.with_suffix(".pid")
    try:
        lock.acquire(timeout=0.2)
    except Timeout:
        raise InputError(
            f"The warehouse {database_path()} is locked by another build "
            f"(PID {holder.read_text()}). Wait for it to end."
        ) from None
    try:
        holder.write_text(str(os.getpid()))
        yield
    finally:
        lock.release()


def _copy(original: BinaryIO, target: Path, path: Path) -> None:
    with path.open("wb") as copy:
        copy_permissions(target, path)
        shutil.copyfileobj(original, copy, COPY_CHUNK_BYTES)
    # Now, while dbt is busy, so that the commit has only the changes to flush.
    flush(path)


def _compacted(connection: duckdb.DuckDBPyConnection, path: Path) -> Path:
    """The file itself, or a fresh copy if much of it is unused."""
    size = warehouse.rows(connection, "pragma database_size")[0]
    unused_bytes = size["free_blocks"] * size["block_size"]
    file_bytes = path.stat().st_size
    share = MOST_UNUSED_SHARE_IF_LARGE if file_bytes > LARGE_BYTES else MOST_UNUSED_SHARE
    if unused_bytes < max(share * file_bytes, LEAST_UNUSED_BYTES):
        return path
    fresh = path.with_name(f"{path.name}.compact")
    connection.execute(f"""
        attach {warehouse.literal(fresh)} as compact_copy
            (storage_version '{warehouse.STORAGE_VERSION}');
        copy from database {warehouse.database_name(connection)} to compact_copy;
        checkpoint compact_copy;
        detach compact_copy;
    """)
    return fresh
