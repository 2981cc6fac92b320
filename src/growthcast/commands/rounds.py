"""The warehouse's outlook as a round, and the rounds that are already saved."""

from datetime import date
from importlib import metadata
from pathlib import Path

import duckdb

from growthcast.build.data_folder import require_named_folder
from growthcast.paths import data_dir
from growthcast.sources.formats.round_files import (
    SUFFIX,
    Adjustment,
    Part,
    Round,
    Source,
    is_round,
    read_round,
)
from growthcast.warehouse import rows

SETTINGS = [
    *("pwt_release", "weo_edition", "last_data_year", "analogue_window_years", "analogue_top_pct"),
    *("rca_min_population_millions", "rca_min_exports_musd", "sps_radius", "tune_trials"),
    "frontier_growth_pct",
]
# Own figures and adjustments are listed one by one, and the rest of these never move the headline.
SOURCES = """
    select file, source, coalesce(release, '') as release, sha256 from rpt_sources
    where status = 'used' and source not in (
        'own_figures', 'adjustments', 'forecasts', 'rounds', 'scenarios', 'targets', 'groups'
    )
    order by source, file
"""
OWN_FIGURES = """
    select concat_ws(' ', country_code, indicator, year), value
    from rpt_own_figures where is_applied order by all
"""
ADJUSTMENTS = """
    select concat_ws(' ', country_code, indicator, year) as key, value, coalesce(note, '') as note
    from rpt_adjustments where is_applied order by all
"""
PARTS = f"""
    select {", ".join(Part._fields)} from rpt_outlook_parts
    order by country_code, split, part_order, part, year
"""


def rounds_dir() -> Path:
    require_named_folder()
    return data_dir() / "rounds"


def saved_rounds() -> dict[Path, Round]:
    """A round goes by the name inside its file, whatever the file is called."""
    files = sorted(rounds_dir().glob(f"[!.~]*{SUFFIX}"))
    return {path: read_round(path) for path in files if is_round(path)}


def is_same_name(first: str, second: str) -> bool:
    return first.casefold().split() == second.casefold().split()


def todays_round(connection: duckdb.DuckDBPyConnection, name: str) -> Round:
    [build] = rows(connection, "from rpt_build")
    settings = {setting: str(build[setting]) for setting in SETTINGS if build[setting] is not None}
    return Round(
        name=name,
        saved=date.today(),
        settings={"growthcast": metadata.version("growthcast")} | settings,
        parts=list(map(Part._make, connection.execute(PARTS).fetchall())),
        sources={row.pop("file"): Source(**row) for row in rows(connection, SOURCES)},
        own_figures=dict(connection.execute(OWN_FIGURES).fetchall()),
        adjustments={row.pop("key"): Adjustment(**row) for row in rows(connection, ADJUSTMENTS)},
    )
