"""Writing the report's folder."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import duckdb
import vl_convert

from growthcast.errors import InputError
from growthcast.files import written_whole
from growthcast.report import render
from growthcast.report.facts import World, read_economies


def write_site(connection: duckdb.DuckDBPyConnection, country_codes: list[str], out: Path) -> None:
    """Write the front page, and a brief for each economy named or, with none named, for all."""
    world = World(connection)
    codes = country_codes or list(world.names)
    vega, index = out / render.VEGA_FILE, out / "index.html"
    briefs = {code: out / f"{code}.html" for code in codes}
    if out.is_file():
        raise InputError(f"{out} is a file, and the report needs a folder. Choose another --out.")
    for path in [vega, index, *briefs.values()]:
        _check_is_ours(path)

    today = date.today()
    with ThreadPoolExecutor(1) as thread:
        bundling = thread.submit(_write_vega, vega)
        for economy in read_economies(connection, world, codes):
            _write(briefs[economy.summary["country_code"]], render.brief(economy, today))
        _write(index, render.front_page(world, codes, today))
        bundling.result()


def _check_is_ours(path: Path) -> None:
    if not path.exists():
        return
    with path.open("rb") as file:
        if render.SIGNATURE.encode() not in file.read(100):
            raise InputError(
                f"{path} is not from a growthcast report, and would be overwritten. Move it, or "
                "choose another --out."
            )


def _write_vega(path: Path) -> None:
    # Bundling takes longer than a brief does, and the file's name holds its version.
    if not path.exists():
        bundle = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")
        _write(path, f"// {render.SIGNATURE}\n{bundle}")


def _write(path: Path, text: str) -> None:
    with written_whole(path) as draft:
        draft.write_text(text, encoding="utf-8")
