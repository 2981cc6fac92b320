"""A connection that lasts for one call, and always finds the newest warehouse."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from growthcast.errors import InputError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from growthcast.report.facts import Place


@contextmanager
def reading() -> Iterator[DuckDBPyConnection]:
    """Nothing stays open between calls, so a notebook never blocks a build."""
    import duckdb

    from growthcast.build.freshness import changes_since_build
    from growthcast.warehouse import open_warehouse

    with open_warehouse(is_isolated=True) as connection:
        if changes := changes_since_build(connection):
            # Skip the frames of contextlib and of this interface, to name the user's line.
            warnings.warn(changes, stacklevel=4)
        try:
            yield connection
        except duckdb.Error as error:
            raise InputError(str(error).removeprefix("Invalid Input Error: ")) from None


def places_named(connection: DuckDBPyConnection, names: tuple[str, ...]) -> list[Place]:
    """Economies and groups that have an outlook. For one that has none, the error says why."""
    from growthcast.commands.places import find_places
    from growthcast.report.facts import Economy

    places = find_places(connection, [str(name) for name in names])
    for place in places:
        if isinstance(place, Economy) and not place.has_outlook:
            raise InputError(f"{place.title} has no outlook. {place.why_no('combined_history')}")
    return places
