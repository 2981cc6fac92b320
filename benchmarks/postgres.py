"""`publish` to PostgreSQL, start-up and keys included, against psql's \\copy with no keys."""

import subprocess
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Record, a_warehouse, measure, run_growthcast
from benchmarks.postgres_server import PASSWORD, USER, programs, running_server
from growthcast.commands.marts import list_marts
from growthcast.warehouse import connect, literal


def run(scale: int) -> list[Record]:
    if scale != 1 or not programs():
        return []
    with TemporaryDirectory() as folder, running_server() as port:
        address = f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{port}/postgres"
        settings = a_warehouse(folder)

        def psql(*commands: str) -> None:
            program = [f"{programs()}/psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"]
            subprocess.run([*program, address], input="\n".join(commands), text=True, check=True)

        tables, copies, rows = ["create schema peer;"], [], 0
        with connect(Path(settings["GROWTHCAST_DB"]), read_only=True) as warehouse:
            warehouse.execute("set enable_progress_bar = false")
            for mart in list_marts(warehouse):
                file = literal(Path(folder, f"{mart.name}.csv"))
                rows += warehouse.execute(f"copy {mart.relation} to {file}").fetchall()[0][0]
                tables.append(f"create table peer.{mart.name} (like growthcast.{mart.name});")
                copies.append(f"\\copy peer.{mart.name} from {file} csv header")

        publish = partial(run_growthcast, folder, "publish", "--out", address, **settings)
        ours = []
        for work in ("publish to PostgreSQL", "publish to PostgreSQL again"):
            ours.append(measure(work, f"{rows:,} rows", publish, repeat=False))
            psql("checkpoint;")
        psql(*tables)
        peer_s = measure("", "", partial(psql, *copies), repeat=False).ours_s
    return [replace(r, peer="psql's \\copy", peer_s=peer_s, ratio=peer_s / r.ours_s) for r in ours]
