"""`growthcast check`: how realistic a path of growth rates is, with no file and no build."""

import re

import duckdb

from growthcast.commands.terminal import console, print_table
from growthcast.errors import InputError
from growthcast.report.wording import chance, per_cent
from growthcast.sources.formats import growth_rates
from growthcast.warehouse import Row, find_country, literal, rows

_RATE = re.compile(r"([-+]?(?:\d+(?:[.,]\d+)?|\.\d+))%?[,;]?")


def check_path(
    connection: duckdb.DuckDBPyConnection,
    words: list[str],
    from_year: int | None,
    *,
    is_confirmed: bool,
) -> None:
    name, rates = _name_and_rates(words)
    query, outlook = check_query(connection, name, rates, from_year, is_confirmed=is_confirmed)
    [check] = rows(connection, query)
    console.print(f"{outlook['name']} ({check['country_code']})", style="bold")
    if check["years"] < len(rates):
        console.print(
            f"Only {check['years']} of the {len(rates)} rates count: {_span(outlook)}.",
            style="yellow",
        )
    print_table("Real GDP growth, % a year", _growth(check))
    if check["implied_tfp_pp"] is not None:
        print_table("Growth from productivity, points a year", _productivity(check))
    console.print(f"\n{check['statement']}")


def check_query(
    connection: duckdb.DuckDBPyConnection,
    name: str,
    rates: list[float],
    from_year: int | None,
    *,
    is_confirmed: bool,
) -> tuple[str, Row]:
    """The query that checks a valid path, and the economy's name and forecast years."""
    if not rates:
        raise InputError("Give a country and its growth rates: growthcast check Kenya 5.3 5.4 5.5")
    for rate in rates:
        if not growth_rates.LOWEST_PCT <= rate <= growth_rates.HIGHEST_PCT:
            raise InputError(
                f"{rate:g} {growth_rates.RANGE_PROBLEM}. A first year goes after --from."
            )
    code = find_country(connection, name)
    if not is_confirmed and (slip := growth_rates.slip_of_units(rates)):
        raise InputError(f"These rates {slip}. If they are right, add --confirmed.")
    [outlook] = rows(
        connection,
        "select any_value(country_name) as name, min(year) as first, max(year) as last "
        "from rpt_outlook join dim_countries using (country_code) "
        f"where kind = 'forecast' and country_code = {literal(code)}",
    )
    if outlook["first"] is None:
        raise InputError(f"growthcast has no forecast for {name} to compare these rates with.")
    first = from_year or outlook["first"]
    if not outlook["first"] - len(rates) < first <= outlook["last"]:
        raise InputError(f"None of these years can be checked: {_span(outlook)}. Change --from.")
    return f"from check_forecast({literal(code)}, {rates}, first_year := {first})", outlook


def _span(outlook: Row) -> str:
    return f"our forecast runs from {outlook['first']} to {outlook['last']}"


def _name_and_rates(words: list[str]) -> tuple[str, list[float]]:
    """The first word is the name, or the start of it, as in Sri Lanka 3.1 3.2."""
    words = [word.replace("−", "-") for word in words]
    start = next((at for at in range(1, len(words)) if re.search(r"\d|^-", words[at])), len(words))
    rates = []
    for word in " ".join(words[start:]).split():
        if not (match := _RATE.fullmatch(word)):
            raise InputError(
                f"{word!r} is not a growth rate such as 5.3, nor --from or --confirmed."
            )
        rates.append(float(match[1].replace(",", ".")))
    return " ".join(words[:start]), rates


def _growth(check: Row) -> list[Row]:
    lines = [
        ("This path", "average_growth_pct", None),
        (_model(check), "headline_growth_pct", _share(check["probability_at_least_pct"], "draws")),
        ("Your adjusted outlook", "adjusted_growth_pct", None),
        ("The IMF", "imf_growth_pct", None),
        (
            "Its last ten years",
            "past_ten_year_growth_pct",
            _share(check["own_precedent_pct"], "such spans in 30 years"),
        ),
        (
            "Its analogues, next",
            "analogue_median_pct",
            _share(check["analogue_precedent_pct"], "analogues"),
        ),
    ]
    return [
        {"": label, "Growth": check[column], "At least as fast": share}
        for label, column, share in lines
        if check[column] is not None
    ]


def _model(check: Row) -> str:
    return "Our forecast" if check["adjusted_growth_pct"] is None else "The model"


def _share(share_pct: float | None, cases: str) -> str | None:
    """A share of draws is never shown as 0% or 100%. A share of past cases is exact."""
    if share_pct is None:
        return None
    return f"{chance(share_pct) if cases == 'draws' else per_cent(share_pct, 0)} of {cases}"


def _productivity(check: Row) -> list[Row]:
    lines = {
        "This path needs": "implied_tfp_pp",
        f"{_model(check)} needs": "baseline_tfp_pp",
        "A typical year of the last ten": "past_tfp_pp",
    }
    return [{"": label, "Points": check[column]} for label, column in lines.items()]
