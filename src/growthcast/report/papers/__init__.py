"""The page on which the two papers' main results are drawn again."""

from typing import Any

from growthcast.report.facts import World
from growthcast.report.papers import (
    asia,
    drivers,
    fitness,
    patternsync,
    published,
    regimes,
    trajectories,
)
from growthcast.report.sections.methods import PAPERS

SECTIONS = [
    asia.sources_of_growth,
    drivers.drivers,
    asia.projections,
    patternsync.case_study,
    patternsync.table_1,
    fitness.plane,
    regimes.errors,
    published.verdicts,
]


def content(world: World) -> dict[str, Any]:
    return {
        "papers": PAPERS,
        "choices": trajectories.choices(world),
        "sections": [section(world) for section in SECTIONS],
    }
