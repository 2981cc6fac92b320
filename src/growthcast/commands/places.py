"""Finding the economies and groups that a user typed."""

from collections.abc import Callable
from difflib import get_close_matches

import duckdb

from growthcast.errors import InputError
from growthcast.report.facts import Place, World
from growthcast.sources.formats.names import economies_named, name_key
from growthcast.warehouse import find_country

# The word "and" between two names is not Andorra's code, AND.
JOINING_WORD = "and"


def find_places(connection: duckdb.DuckDBPyConnection, words: list[str]) -> list[Place]:
    """A name may come as several words without quotes, so the longest run that is a name wins."""
    world = World(connection)
    groups = {
        name_key(name): group
        for group in world.groups.values()
        for name in [*group.other_names, group.title]
    }
    economies = {name_key(text) for pair in world.names.items() for text in pair}

    def is_economy(text: str) -> bool:
        return name_key(text) in economies or bool(economies_named(text))

    names = _split_into_names(words, lambda text: is_economy(text) or name_key(text) in groups)
    for name in names:
        near = get_close_matches(name_key(name), groups, n=1, cutoff=0.85)
        if near and near != [name_key(name)] and not is_economy(name):
            raise InputError(f"{name!r} matches no group. Did you mean {groups[near[0]].title}?")
    keys = dict.fromkeys(
        groups[name_key(name)].title
        if name_key(name) in groups and not is_economy(name)
        else find_country(connection, name)
        for name in names
    )
    members = [
        member.code for key in keys if key in world.groups for member in world.groups[key].members
    ]
    world.narrow_to([key for key in keys if key in world.economies] + members)
    return [world.economies.get(key) or world.groups[key] for key in keys]


def _split_into_names(words: list[str], is_name: Callable[[str], bool]) -> list[str]:
    """Words that make no name stay together, so that the error can suggest a spelling."""
    names: list[str] = []
    unknown: list[str] = []
    while words:
        runs = (count for count in range(len(words), 0, -1) if is_name(" ".join(words[:count])))
        count = next(runs, 0)
        if not count:
            unknown.append(words[0])
        elif count > 1 or words[0] != JOINING_WORD or not (names and words[1:]):
            names.append(" ".join(words[:count]))
        words = words[count or 1 :]
    return [" ".join(unknown)] if unknown else names
