"""`growthcast publish` to PostgreSQL.

One transaction empties our tables and fills them again. As the tables themselves stay, so do the
grants, views, indexes and policies that users have put on them.
"""

import os
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice, pairwise
from typing import Any

import duckdb
import psycopg
from pgpq import ArrowToPostgresBinaryEncoder
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg.sql import Literal

from growthcast.build import record
from growthcast.commands.marts import Column, Mart, list_marts
from growthcast.commands.progress import with_progress
from growthcast.errors import InputError
from growthcast.warehouse import quoted

# The table that lists what we wrote.
RECORD = "growthcast_published"
LONGEST_NAME_BYTES = 63
CONNECT_TIMEOUT_S = 10
WAIT_FOR_READERS_S = 60
ROWS_AT_ONCE = 50_000
# DuckDB's types, as PostgreSQL spells them. A user's column of any other type goes as text.
TYPES = {
    "BOOLEAN": "boolean",
    "TINYINT": "smallint",
    "SMALLINT": "smallint",
    "INTEGER": "integer",
    "BIGINT": "bigint",
    "HUGEINT": "numeric",
    "DECIMAL": "numeric",
    "FLOAT": "real",
    "DOUBLE": "double precision",
    "DATE": "date",
    "TIMESTAMP": "timestamp without time zone",
    "TIMESTAMP WITH TIME ZONE": "timestamp with time zone",
}


def publish_to_postgres(warehouse: duckdb.DuckDBPyConnection, address: str, schema: str) -> str:
    """Returns what was published and where, with no password in it."""
    marts, keys = list_marts(warehouse), record.keys(warehouse)
    _check_names(schema, marts)
    try:
        with psycopg.connect(**_settings(address)) as server, ThreadPoolExecutor(1) as sorter:
            copy = _Copy(server, schema)
            copy.take_over([mart.name for mart in marts])
            jobs = (sorter.submit(_rows, warehouse, m, keys.get(m.relation)) for m in marts)
            # pairwise starts each job a turn early, so we sort a table as the server takes another.
            ready = (job.result() for job, _ in pairwise(chain(jobs, [None])) if job)
            for mart, rows in zip(with_progress(marts), ready, strict=True):
                copy.write(mart, rows, keys.get(mart.relation))
            place = f"the database {server.info.dbname} on {server.info.host}"
    except psycopg.Error as error:
        raise InputError(f"Nothing was published. {_cause(error)}") from None
    return f"Published {len(marts)} tables to the schema {schema} of {place}"


def _rows(
    warehouse: duckdb.DuckDBPyConnection, mart: Mart, key: list[str] | None
) -> Iterator[bytes]:
    """In PostgreSQL's binary format, and in the key's order, which makes its index far quicker."""
    values = ", ".join(c.sql + ("::varchar" if _type(c) == "text" else "") for c in mart.columns)
    order = f"order by {', '.join(map(quoted, key))}" if key else ""
    query = warehouse.cursor().sql(f"select {values} from {mart.relation} {order}")
    batches = query.to_arrow_reader(ROWS_AT_ONCE)
    encoder = ArrowToPostgresBinaryEncoder(batches.schema)
    # Taking the first batch now does the sorting in this thread.
    first = [encoder.write_header(), *map(encoder.write_batch, islice(batches, 1))]

    def rest() -> Iterator[bytes]:
        yield from map(encoder.write_batch, batches)
        yield encoder.finish()

    return chain(first, rest())


def _check_names(schema: str, marts: list[Mart]) -> None:
    if not 0 < len(schema.encode()) <= LONGEST_NAME_BYTES:
        raise InputError(f"Give --schema a name of up to {LONGEST_NAME_BYTES} letters.")
    names = [mart.name for mart in marts]
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"Two schemas of the warehouse have a table {name}. Rename yours.")


def _settings(address: str) -> dict[str, Any]:
    """libpq quotes a faulty address in its errors, password and all, so we pass none of them on."""
    unreadable = InputError(
        "The PostgreSQL address can't be read. Write it as postgresql://user@host:5432/database, "
        "and put the password in PGPASSWORD or ~/.pgpass. In an address, write @ as %40, / as %2F "
        "and % as %25."
    )
    try:
        settings = conninfo_to_dict(address)
    except (psycopg.Error, UnicodeError):
        raise unreadable from None
    # libpq would take the rest of a password with one of these signs for the host or the database.
    if re.match(r"\w+://.*[@/].*@", address):
        raise unreadable
    # Where @host is forgotten, it would take the password for the port.
    if not re.fullmatch(r"[\d,]*", str(settings.get("port", ""))):
        raise unreadable
    return {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", CONNECT_TIMEOUT_S), **settings}


def _cause(error: psycopg.Error) -> str:
    """In one line."""
    detail = "; ".join((error.diag.message_detail or "").splitlines())
    if isinstance(error, errors.DependentObjectsStillExist | errors.FeatureNotSupported) and detail:
        return f"Something of yours is in the way, so drop it and publish again: {detail}"
    first_line = error.diag.message_primary or str(error).partition("\n")[0]
    return f"PostgreSQL: {' '.join(first_line.split())} {detail}".strip()


class _Copy:
    """Our tables in one schema, within the connection's open transaction."""

    def __init__(self, server: psycopg.Connection, schema: str) -> None:
        self.server, self.schema = server, schema
        self.record = self._table(RECORD)

    def take_over(self, names: list[str]) -> None:
        """Leave an empty table for each of these names, and no other table of ours."""
        # Rows that come in order are indexed fastest by one process, in memory.
        self.server.execute("""
            set local statement_timeout = 0;
            set local client_encoding = 'UTF8';
            set local max_parallel_maintenance_workers = 0;
            set local maintenance_work_mem = '512MB'
        """)
        # Two publishers take turns.
        self.server.execute("select pg_advisory_xact_lock(hashtext(%s))", [self.record])
        ours = self._ours(names)
        if ours:
            # Without `only`, a user's table that inherits from ours would be emptied too.
            tables = ", ".join(f"only {self._table(name)}" for name in sorted(ours))
            self._lock(tables)
            self.server.execute(f"truncate {tables}")
        for name in sorted(ours.difference(names)):
            self.server.execute(f"drop table {self._table(name)}")
        for name in sorted(set(names) - ours):
            self.server.execute(f"create table {self._table(name)} ()")
        self.server.execute(f"delete from {self.record}")
        self.server.execute(
            f"insert into {self.record.replace('%', '%%')} "
            "select unnest(%s::text[]), unnest(%s::text[])::regclass",
            [names, list(map(self._table, names))],
        )

    def write(self, mart: Mart, rows: Iterator[bytes], key: list[str] | None) -> None:
        table = self._table(mart.name)
        self._shape(table, mart.columns)
        names = ", ".join(column.sql for column in mart.columns)
        # Without `freeze`, a reader whose transaction began before ours would find no rows.
        command = f"copy {table} ({names}) from stdin (format binary, freeze)"
        with self.server.cursor().copy(command) as stream:
            for chunk in rows:
                stream.write(chunk)

        described = {f"table {table}": mart.description}
        described |= {f"column {table}.{c.sql}": c.description for c in mart.columns}
        statements = [
            f"comment on {name} is {Literal(text).as_string(self.server)}"
            for name, text in described.items()
        ]
        if key:
            statements.append(
                f"alter table {table} add primary key ({', '.join(map(quoted, key))})"
            )
        self.server.execute("; ".join(statements))

    def _ours(self, wanted: list[str]) -> set[str]:
        """The tables that we published before. InputError if a user's has a name that we want."""
        if not self._ask("select from pg_namespace where nspname = %s", self.schema):
            self.server.execute(f"create schema {quoted(self.schema)}")
        # A table that was dropped and made again has a new `relation`, and is no longer ours.
        self.server.execute(f"""
            create table if not exists {self.record} (table_name text, relation regclass);
            comment on table {self.record} is 'The tables that growthcast publishes here.'
        """)
        query = "select relname::text, oid from pg_class where relnamespace = %s::regnamespace"
        present = set(self._ask(query, quoted(self.schema)))
        recorded = self.server.execute(f"select table_name, relation::oid from {self.record}")
        ours = present.intersection(recorded)
        if taken := sorted(name for name, _ in present - ours if name in wanted):
            raise InputError(
                f"The schema {self.schema} holds {', '.join(taken)}, which growthcast did not "
                "publish and would replace. Rename it, or choose another --schema."
            )
        return {name for name, _ in ours}

    def _lock(self, tables: str) -> None:
        """Wait under a second for locks, or PostgreSQL may end a reader's query as a deadlock."""
        deadline = time.monotonic() + WAIT_FOR_READERS_S
        while time.monotonic() < deadline:
            try:
                with self.server.transaction():
                    self.server.execute(f"""
                        set local statement_timeout = 800;
                        lock table {tables};
                        set local statement_timeout = 0
                    """)
                return
            except (errors.QueryCanceled, errors.DeadlockDetected, errors.LockNotAvailable):
                time.sleep(0.2)
        raise InputError(
            f"Nothing was published. For {WAIT_FOR_READERS_S} seconds, another program has had a "
            f"query or a transaction open on the schema {self.schema}. End it, and publish again."
        )

    def _shape(self, table: str, columns: list[Column]) -> None:
        """Give an empty table these columns and no key, as a key is quicker to add afterwards."""
        keys = "select conname from pg_constraint where conrelid = %s::regclass and contype = 'p'"
        for (name,) in self._ask(keys, table):
            self.server.execute(f"alter table {table} drop constraint {quoted(name)}")
        query = """
            select attname, format_type(atttypid, atttypmod), attnotnull from pg_attribute
            where attrelid = %s::regclass and attnum > 0 and not attisdropped
        """
        wanted, changes = {column.name: _type(column) for column in columns}, []
        for name, old_type, is_required in self._ask(query, table):
            new_type = wanted.pop(name, None)
            if new_type and is_required:
                changes.append(f"alter {quoted(name)} drop not null")
            if not new_type:
                changes.append(f"drop {quoted(name)}")
            elif new_type != old_type:
                changes.append(f"alter {quoted(name)} type {new_type} using null")
        changes += [f"add {quoted(name)} {new_type}" for name, new_type in wanted.items()]
        if changes:
            self.server.execute(f"alter table {table} {', '.join(changes)}")

    def _table(self, name: str) -> str:
        return f"{quoted(self.schema)}.{quoted(name)}"

    def _ask(self, query: str, parameter: str) -> list[tuple]:
        return self.server.execute(query, [parameter]).fetchall()


def _type(column: Column) -> str:
    return TYPES.get(re.sub(r"\(\d+,\d+\)", "", column.type), "text")
