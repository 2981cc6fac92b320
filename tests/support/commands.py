"""Running growthcast's commands as a user would, and a small warehouse to run them on."""

import resource
import subprocess
import sys
from contextlib import contextmanager

import duckdb
from typer.testing import CliRunner

from growthcast.cli import app
from growthcast.warehouse import release

GROWTHCAST = [sys.executable, "-m", "growthcast"]


def invoke(*arguments):
    """In this process. Any error that the command does not turn into a message fails the test."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def run(*arguments, program=GROWTHCAST, largest_file_bytes=None, **options):
    """In a process of its own; a limit on the size of files stands in for a full disk."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file_bytes, largest_file_bytes))

    return subprocess.run(
        [*program, *map(str, arguments)],
        capture_output=True,
        text=True,
        preexec_fn=limit if largest_file_bytes else None,
        **options,
    )


class Holder(subprocess.Popen):
    def ask(self, query):
        """Its rows, as Python prints them."""
        print(query, file=self.stdin, flush=True)
        return self.stdout.readline().strip()


@contextmanager
def held_open(path, *, read_only):
    """Another process that has the database open, as a BI tool or a build does."""
    script = (
        f"import duckdb, sys; held = duckdb.connect(sys.argv[1], read_only={read_only})\n"
        "for query in sys.stdin: print(held.execute(query).fetchall(), flush=True)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with Holder([sys.executable, "-c", script, path], **pipes) as holder:
        assert holder.ask("select 1")
        yield holder


def make_small_warehouse(path, *, version=1, rows=100, is_whole=True):
    """Two made-up marts, in which every row carries `version`."""
    path.unlink(missing_ok=True)
    with duckdb.connect(path) as connection:
        connection.execute(f"""
            create schema build;
            create table build.builds as
            from (values (1, true), (2, {is_whole})) as builds (build_number, is_whole);
            create table build.nodes (kind varchar, relation varchar);
            create table build.keys as
            select 'main.dim_countries' as relation, ['country_code'] as columns;
            create table build.inputs as
            select '{release()}' as release, 'no data' as data_folder, '{{}}' as files;
            create table dim_countries as
            select *, {version} as version
            from (values ('VNM', 'Vietnam'), ('KHM', 'Cambodia')) as t (country_code, country_name);
            create table fct_noise as
            select 'VNM' as country_code, md5(range::varchar) as noise, {version} as version
            from range({rows});
        """)
    return path


def contents_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
