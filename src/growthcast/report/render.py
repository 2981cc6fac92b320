"""Sections into HTML."""

import re
from datetime import date
from importlib.metadata import version

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from growthcast.report import wording
from growthcast.report.facts import Economy, World
from growthcast.report.sections import (
    accounting,
    analogues,
    complexity,
    drivers,
    outlook,
    provenance,
    record,
)

# Opens every file of the report, so that a later one knows which it may replace.
SIGNATURE = "Written by growthcast report"
# Pages that an earlier run left in the folder keep the Vega that they were written for.
VEGA_FILE = f"growthcast-vega-{version('vl-convert-python')}.js"

BRIEF = [
    outlook.outlook,
    outlook.methods,
    accounting.history,
    accounting.potential,
    analogues.analogues,
    drivers.drivers,
    complexity.fitness,
    record.record,
]
FRONT_PAGE = [
    record.scoreboard,
    drivers.world_drivers,
    complexity.world_fitness,
    provenance.replication,
    provenance.sources,
]


def _with_code(text: str) -> Markup:
    """The warehouse's advice has commands in backticks."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


_templates = Environment(
    loader=PackageLoader("growthcast.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters["with_code"] = _with_code
_templates.globals |= {"wording": wording, "signature": SIGNATURE, "vega_file": VEGA_FILE}
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


def brief(economy: Economy, today: date) -> str:
    has_outlook = economy.summary["five_year_growth_pct"] is not None
    return _templates.get_template("brief.html").render(
        economy=economy,
        world=economy.world,
        sections=[section(economy) for section in BRIEF] if has_outlook else [],
        today=today,
    )


def front_page(world: World, codes: list[str], today: date) -> str:
    return _templates.get_template("index.html").render(
        world=world, codes=codes, sections=[section(world) for section in FRONT_PAGE], today=today
    )
