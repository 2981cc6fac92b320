"""The source line under a chart: which publishers, in which release, for which years."""

from collections.abc import Iterable

from growthcast.report.facts import Economy, Place, World
from growthcast.report.wording import edition, years
from growthcast.warehouse import Row

# Shorter than the publishers' titles, or for files that have no publisher.
NAMES = {
    "adjustments": "your adjustments",
    "bundled_fitness": "BACI (CEPII)",
    "fitness": "your fitness series",
    "ilo": "ILOSTAT",
    "own_figures": "your own figures",
    "own_trade": "your trade file",
    "weo_editions": "the IMF's past World Economic Outlooks",
    "wpp": "UN World Population Prospects",
}
TRADE = ["baci", "atlas", "own_trade"]


def credit(world: World, sources: Iterable[str], span: Iterable[int] = ()) -> str:
    """Those of the sources that the warehouse uses, and the years that the chart covers."""
    used = {row["source"] for row in world["sources"] if row["files"]}
    used |= {"weo_editions"} if "weo" in used else set()
    names = [_name(world, source) for source in dict.fromkeys(sources) if source in used]
    covered = list(span)
    when = f". Covers {years(min(covered), max(covered))}" if covered else ""
    return f"growthcast, from {'; '.join(names)}{when}" if names else f"growthcast{when}"


def accounting_credit(economy: Economy, span: Iterable[int], *others: str) -> str:
    covered = list(span)
    own = ["own_figures"] if economy["own_figures"] else []
    if any(row["year"] <= max(covered, default=0) for row in economy["adjustments"]):
        own.append("adjustments")
    sources = ["pwt", "weo", "wpp", "ilo"] if economy.summary["has_pwt_data"] else ["weo", "wpp"]
    return credit(economy.world, [*sources, *others, *own], covered)


def outlook_credit(world: World, path: list[Row]) -> str:
    """Each source of the history with its years, then the forecast's."""
    spans: dict[str, list[int]] = {}
    forecast = "growthcast forecast"
    forecast += " with your adjustments" * any(row["is_adjusted"] for row in path)
    for row in path:
        name = forecast if row["kind"] == "forecast" else _name(world, row["source"])
        spans.setdefault(name, []).append(row["year"])
    return "; ".join(f"{name} ({years(span[0], span[-1])})" for name, span in spans.items())


def income_unit(place: Place) -> str:
    """What GDP per head is measured in, and whose level it starts from."""
    is_from_imf = isinstance(place, Economy) and not place.summary["has_pwt_data"]
    source = "from IMF data" if is_from_imf else _name(place.world, "pwt")
    return f"{place.world.build['price_year']} dollars at purchasing power parity ({source})"


def _name(world: World, source: str) -> str:
    if source == "pwt":
        return f"Penn World Table {world.build['pwt_release']}"
    if source == "weo" and world.build["weo_edition"]:
        return f"IMF World Economic Outlook, {edition(world.build['weo_edition'])}"
    titles = (row["title"] for row in world["sources"] if row["source"] == source)
    return NAMES.get(source) or next(titles, source)
