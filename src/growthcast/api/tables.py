"""The warehouse's tables and macros, as pandas frames."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from growthcast.api.reading import places_named, reading
from growthcast.errors import InputError

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection

_ECONOMY_OUTLOOKS = """
    select country_name as name, rpt_outlook.*
    from rpt_outlook join dim_countries using (country_code)
"""
_GROUP_OUTLOOKS = "select group_name as name, * from rpt_group_outlook"


def outlook(*names: str) -> pd.DataFrame:
    """The outlook of economies or groups: a row a year, with outcomes first and then the forecast.

    These are their rows of `rpt_outlook` or `rpt_group_outlook`, with a column `name` in front.
    With no name, every economy is returned. Columns that end in `_pct` are per cent, and those
    that end in `_musd` are millions of dollars at constant purchasing power.

        gc.outlook("Kenya", "ASEAN").query("kind == 'forecast'")
    """
    import pandas as pd

    from growthcast.report.facts import Economy

    with reading() as connection:
        if not names:
            return connection.execute(f"{_ECONOMY_OUTLOOKS} order by country_code, year").df()
        frames = []
        for place in places_named(connection, names):
            query, key = (
                (f"{_ECONOMY_OUTLOOKS} where country_code = ?", place.code)
                if isinstance(place, Economy)
                else (f"{_GROUP_OUTLOOKS} where group_name = ?", place.title)
            )
            frames.append(connection.execute(f"{query} order by year", [key]).df())
    return pd.concat(frames, ignore_index=True)


def what_if(country: str, **levers: float | None) -> pd.DataFrame:
    """An economy's growth with some levers moved, beside its outlook: a row a year.

    The arguments are those of the SQL macro `what_if`. Each lever is a change in percentage
    points, and `from_year` and `to_year` limit the years in which it applies. In the result,
    growth is in per cent a year, and `gdp_gain_pct` is how far GDP is above the outlook's.

        gc.what_if("Kenya", investment_change_pp=3, from_year=2028)
    """
    from duckdb import BinderException

    from growthcast.warehouse import find_country, literal, quoted

    arguments = [
        f"{quoted(name)} := {_number(value, name):.15g}"
        for name, value in levers.items()
        if value is not None
    ]
    with reading() as connection:
        code = literal(find_country(connection, str(country)))
        try:
            return connection.execute(f"from what_if({', '.join([code, *arguments])})").df()
        except BinderException:
            known = _arguments_of_what_if(connection)
            for name in levers.keys() - known:
                raise InputError(
                    f"what_if has no argument {name}. It takes {', '.join(known)}."
                ) from None
            raise


def check(
    country: str, rates: Iterable[float], from_year: int | None = None, *, confirmed: bool = False
) -> pd.DataFrame:
    """How realistic a path of real GDP growth is: one row, as `growthcast check` gives it.

    `rates` are in per cent, one for each year from `from_year`, which is by default the first
    forecast year. `statement` has the verdict in words, and `probability_at_least_pct` the chance
    of growth at least that fast. Rates that look like fractions need `confirmed=True`.

        gc.check("Kenya", [5.3, 5.4, 5.5])["statement"].item()
    """
    from growthcast.commands.check import check_query

    if isinstance(rates, str) or not isinstance(rates, Iterable):
        raise InputError("Give the growth rates as a list, such as [5.3, 5.4, 5.5].")
    path = [_number(rate, "A growth rate") for rate in rates]
    first_year = None if from_year is None else int(_number(from_year, "from_year"))
    with reading() as connection:
        query, _ = check_query(connection, str(country), path, first_year, is_confirmed=confirmed)
        return connection.execute(query).df()


def sql(query: str, *parameters: object) -> pd.DataFrame:
    """The rows of any query on the warehouse, which is opened read-only.

    Tables in the schemas `details` and `papers` need no prefix. Each `?` takes a parameter.

        gc.sql("from dim_countries where imf_group = ?", "LIDC")
    """
    with reading() as connection:
        return connection.execute(query, parameters).df()


def _arguments_of_what_if(connection: DuckDBPyConnection) -> list[str]:
    query = "select parameters[2:] from duckdb_functions() where function_name = 'what_if'"
    return connection.execute(query).fetchall()[0][0]


def _number(value: object, name: str) -> float:
    from math import isfinite

    try:
        if isfinite(number := float(value)):  # type: ignore[arg-type]
            return number
    except (TypeError, ValueError):
        pass
    raise InputError(f"{name} must be a number, but is {value!r}.")
