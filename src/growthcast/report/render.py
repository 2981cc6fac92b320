"""Which sections make each page, and their HTML."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from importlib.metadata import version
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from growthcast.report import answers, group_answers, papers, tables, wording
from growthcast.report.charts.theme import THEME
from growthcast.report.credits import credit
from growthcast.report.facts import Economy, Group, World
from growthcast.report.links import Links
from growthcast.report.page import Block, Gap, Section
from growthcast.report.sections import (
    analogues,
    comparison,
    complexity,
    debt,
    drivers,
    groups,
    methods,
    overview,
    page_one,
    poverty,
    provenance,
    record,
    risks,
    scenarios,
    scoreboard,
    sliders,
    sources_of_growth,
    targets,
)

# Opens every file of the report, so that a later one knows which it may replace.
SIGNATURE = "Written by growthcast report"
# A copy that the user keeps of an earlier page finds the Vega that it was written for.
VEGA_FILE = f"growthcast-vega-{version('vl-convert-python')}.js"

BRIEF: dict[tuple[str, str], list[Callable[[Economy], list[Block]]]] = {
    ("years", "Year by year"): [lambda economy: [tables.year_by_year(economy)], risks.checks],
    ("history", "Why it grew"): [
        sources_of_growth.history,
        sources_of_growth.future,
        sources_of_growth.potential,
        drivers.drivers,
    ],
    ("change", "What would change it"): [
        sliders.sliders,
        scenarios.scenarios,
        scenarios.not_run,
        targets.targets,
        risks.overheating,
    ],
    ("debt", "What growth means for debt"): [debt.debt],
    ("poverty", "What growth means for poverty"): [poverty.poverty],
    ("analogues", "Who has been here before"): [analogues.analogues, complexity.exports],
    ("methods", "Methods and their record"): [methods.methods, record.record],
}
FRONT_PAGE = [scoreboard.scoreboard, provenance.sources]


def _with_code(text: str) -> Markup:
    """The warehouse's advice has commands in backticks, and names files."""
    return Markup(re.sub(r"`([^`]+)`|(\w+\.csv)\b", r"<code>\1\2</code>", str(escape(text))))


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
_templates.globals["theme"] = THEME
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


class Site:
    """The front page, the comparison, the papers, every group's page, and the briefs of `codes`."""

    def __init__(self, world: World, codes: list[str], today: date) -> None:
        self.world, self.today = world, today
        self.links = Links(world, codes)

    def pages(self) -> dict[str, Callable[[], str]]:
        """Each file's name, and what makes its text."""
        makers = {name: partial(self._brief, code) for code, name in self.links.economies.items()}
        makers |= {name: partial(self._group, key) for key, name in self.links.groups.items()}
        makers |= {"compare.html": partial(self._comparison), "index.html": partial(self._front)}
        makers["papers.html"] = partial(self._papers)
        return {name: partial(make, name) for name, make in makers.items()}

    def _render(self, template: str, file_name: str, **content: Any) -> str:
        return _templates.get_template(template).render(
            file_name=file_name,
            today=self.today,
            age_notice=provenance.age_notice(self.world, self.today),
            **{"sections": []} | content,
        )

    def _brief(self, code: str, file_name: str) -> str:
        economy = self.world.economies[code]
        write = partial(
            self._render, "brief.html", file_name, place=economy, kind=economy.summary["region"]
        )
        if not economy.has_outlook:
            reason = economy.why_no("combined_history")
            return write(page_one=None, gap=Gap("No data", reason))
        sections = [
            Section(name, heading, blocks)
            for (name, heading), parts in BRIEF.items()
            if (blocks := [block for part in parts for block in part(economy)])
        ]
        return write(page_one=page_one.page_one(economy), sections=sections)

    def _group(self, name: str, file_name: str) -> str:
        group: Group = self.world.groups[name]
        return self._render(
            "brief.html",
            file_name,
            place=group,
            kind="Group of economies",
            page_one=page_one.page_one(group),
            sections=groups.sections(group, self.links),
        )

    def _comparison(self, file_name: str) -> str:
        content = comparison.comparison(self.world, self.links)
        return self._render("compare.html", file_name, **content)

    def _papers(self, file_name: str) -> str:
        return self._render("papers.html", file_name, **papers.content(self.world))

    def _front(self, file_name: str) -> str:
        world = self.world
        everyone = world.groups.get("World")
        lead, how_sure = "How fast economies will grow, why, and how far to trust that.", ""
        if everyone and world.build["is_worldwide"]:
            lead, how_sure = answers.how_fast(everyone), group_answers.range_in_words(everyone)
        sections = [groups.all_groups(world, self.links), *(part(world) for part in FRONT_PAGE)]
        return self._render(
            "index.html",
            file_name,
            world=world,
            links=self.links,
            lead=lead,
            charts=overview.overview(world),
            method=f"{how_sure} {answers.how_it_is_made(world.economies.values())}",
            source=credit(world, ["weo", "pwt", "wpp", "own_figures"]),
            sections=[section for section in sections if section.blocks],
        )
