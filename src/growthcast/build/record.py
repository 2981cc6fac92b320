"""The warehouse's own record, in schema `build`: each build, and what each table was made from.

dbt has no transaction over a build, so this tells whether the tables agree with each other.
"""

import json

from duckdb import CatalogException, DependencyException, DuckDBPyConnection

from growthcast.build.ownership import OBJECTS, TABLES, unrecorded_names
from growthcast.build.plan import Node, out_of_date
from growthcast.errors import InputError
from growthcast.warehouse import quoted

# What an incremental model or a snapshot holds can't be made again, so these are never dropped.
_DISPOSABLE = ("table", "view", "seed", "macro")


def made(connection: DuckDBPyConnection) -> dict[str, str]:
    """The fingerprint of each test that has passed, and of each table that is still there."""
    query = f"""
        select unique_id, fingerprint from build.nodes
        where relation is null or relation in (select relation from ({TABLES}))
    """
    try:
        return dict(connection.execute(query).fetchall())
    except CatalogException:
        return {}


def keys(connection: DuckDBPyConnection) -> dict[str, list[str]]:
    """The columns that tell each table's rows apart, by its schema and name."""
    return dict(connection.execute("select relation, columns from build.keys").fetchall())


def note_keys(connection: DuckDBPyConnection, columns_of: dict[str, list[str]]) -> None:
    connection.execute(
        """
        create or replace table build.keys as
        select key as relation, value::varchar[] as columns from json_each(?::varchar)
        """,
        [json.dumps(columns_of)],
    )


def tables_agree(connection: DuckDBPyConnection, nodes: list[Node]) -> bool:
    return not any(node.relation for node in out_of_date(nodes, made(connection)))


def create(connection: DuckDBPyConnection) -> None:
    connection.execute("""
        create schema if not exists build;
        create table if not exists build.builds (
            build_number integer, invocation_id varchar, settings varchar,
            started_at timestamp, finished_at timestamp, is_whole boolean
        );
        create table if not exists build.nodes (
            unique_id varchar, kind varchar, relation varchar, fingerprint varchar
        );
    """)
    if not _exists(connection, "build.inputs"):
        _complete_earlier_record(connection)


def _complete_earlier_record(connection: DuckDBPyConnection) -> None:
    """Release 0.2.0 did not record its macros or 0.1.0's seeds. 0.1.0 recorded only models."""
    if _exists(connection, "build.models"):
        connection.execute("""
            insert into build.nodes
            select distinct model, 'table', case left(split_part(model, '.', 3), 3)
                when 'raw' then 'raw.' when 'stg' then 'staging.' when 'int' then 'intermediate.'
                else 'main.'
            end || lower(split_part(model, '.', 3)), null
            from build.models anti join build.nodes on model = unique_id;
            drop table build.models;
        """)
        names = unrecorded_names("0.1.0")
    # Rows with no fingerprint may be the ones that we have just added for 0.1.0.
    elif connection.execute("from build.nodes where fingerprint is not null limit 1").fetchall():
        earlier = unrecorded_names("0.1.0", "0.2.0")
        names = {name for name in earlier if name.startswith("seeds.") or name.endswith("()")}
    else:
        return
    query = f"""
        insert into build.nodes
        select relation, if(type like 'macro%', 'macro', type), relation, null
        from ({OBJECTS}) anti join build.nodes using (relation) where list_contains(?, relation)
    """
    connection.execute(query, [list(names)])


def refuse_taken_names(connection: DuckDBPyConnection, nodes: list[Node]) -> None:
    """A build replaces only what the record says that a build has made."""
    query = f"""
        select type, schema_name, name from ({OBJECTS}) anti join build.nodes using (relation)
        where list_contains(?::varchar[], relation) order by all
    """
    names = [relation for _, kind, relation, _ in _entries(nodes) if kind in _DISPOSABLE]
    taken = [
        f"The warehouse has a {kind.split()[0]} of your own named {name}, which the build would "
        "replace. Give it another name"
        + (f": alter {kind} {schema}.{name} rename to my_{name}" if "macro" not in kind else ".")
        for kind, schema, name in connection.execute(query, [names]).fetchall()
    ]
    if taken:
        raise InputError("\n".join(taken))


def drop_all_but(connection: DuckDBPyConnection, kept: list[Node]) -> None:
    """Drop the tables and macros that builds made, apart from those of these nodes."""
    query = f"""
        select distinct type, schema_name, name from build.nodes join ({OBJECTS}) using (relation)
        where kind in {_DISPOSABLE} and not list_contains(?::varchar[], relation)
    """
    entries = _entries(kept)
    relations = [relation for _, _, relation, _ in entries if relation]
    for kind, schema, name in connection.execute(query, [relations]).fetchall():
        try:
            connection.execute(f"drop {kind} {quoted(schema)}.{quoted(name)}")
        except (CatalogException, DependencyException) as error:
            raise InputError(
                f"The build must replace {name}, but something of yours depends on it. {error}"
            ) from error
    # A name that we have given up is free for the user to take.
    connection.execute(
        """
        delete from build.nodes
        where not list_contains(?::varchar[], coalesce(relation, unique_id))
        """,
        [[relation or unique_id for unique_id, _, relation, _ in entries]],
    )


def note(connection: DuckDBPyConnection, nodes: list[Node], *, is_made: bool) -> None:
    rows = json.dumps([[*entry[:3], entry[3] if is_made else None] for entry in _entries(nodes)])
    listed = "select unnest(?::varchar::json::varchar[][]) as node"
    connection.execute(
        f"delete from build.nodes where unique_id in (select node[1] from ({listed}))", [rows]
    )
    connection.execute(
        f"insert into build.nodes select node[1], node[2], node[3], node[4] from ({listed})", [rows]
    )


def _entries(nodes: list[Node]) -> list[tuple[str, str, str | None, str | None]]:
    """Rows for build.nodes."""
    macros = sorted({macro for node in nodes for macro in node.macros})
    return [
        *((node.unique_id, node.kind, node.relation, node.fingerprint) for node in nodes),
        *((macro, "macro", macro, None) for macro in macros),
    ]


def note_successes(connection: DuckDBPyConnection, nodes: list[Node], succeeded: set[str]) -> None:
    """A table made from one that is out of date is out of date too, however new."""
    ran = [node for node in nodes if node.unique_id in succeeded]
    claimed = made(connection) | {node.unique_id: node.fingerprint for node in ran}
    stale = {node.unique_id for node in out_of_date(nodes, claimed)}
    note(connection, [node for node in ran if node.unique_id not in stale], is_made=True)


def start_build(connection: DuckDBPyConnection, invocation_id: str, settings: str) -> None:
    connection.execute(
        """
        insert into build.builds
        select coalesce(max(build_number), 0) + 1, ?, ?, now() at time zone 'UTC', null, false
        from build.builds
        """,
        [invocation_id, settings],
    )
    _tell_sql_users(connection, is_whole=False)


def finish_build(connection: DuckDBPyConnection, *, is_whole: bool) -> None:
    connection.execute(
        """
        update build.builds set finished_at = now() at time zone 'UTC', is_whole = ?
        where build_number = (select max(build_number) from build.builds)
        """,
        [is_whole],
    )
    _tell_sql_users(connection, is_whole=is_whole)


def summary(connection: DuckDBPyConnection) -> list[str]:
    """The data in use, then the build's notes on users' files."""
    lines = connection.execute("select summary from main.rpt_build").fetchall()
    if _exists(connection, "main.rpt_build_notes"):
        lines += connection.execute(
            "select note from main.rpt_build_notes order by position"
        ).fetchall()
    return [line for (line,) in lines]


def _tell_sql_users(connection: DuckDBPyConnection, *, is_whole: bool) -> None:
    if _exists(connection, "main.rpt_build"):
        connection.execute("alter table main.rpt_build add column if not exists is_whole boolean")
        connection.execute("update main.rpt_build set is_whole = ?", [is_whole])


def _exists(connection: DuckDBPyConnection, relation: str) -> bool:
    found = connection.execute(f"from ({TABLES}) where relation = ?", [relation])
    return bool(found.fetchall())
