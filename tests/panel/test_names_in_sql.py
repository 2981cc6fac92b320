"""The SQL macros find the same economy as the commands, for every name and code."""

import pytest
from jinja2 import Environment

from growthcast.errors import InputError
from growthcast.sources.formats import names
from growthcast.warehouse import connect, find_country

from support.warehouse import ROOT

TYPED = [
    *("Viet Nam", " turkey ", "TÜRKIYE", "Korea, Republic of", "Iran (Islamic Republic of)"),
    *("Cote d'Ivoire", "St Lucia", "Gambia, The", "Congo, Dem. Rep.", "Trinidad & Tobago"),
    *("U.S.", "004", "is", "NGA", "nga", "UVK", "Faroe Is.", "Sao Tome and Principe"),
]


@pytest.fixture(scope="module")
def lookup():
    text = (ROOT / "macros/panel/economy_names.sql").read_text()
    macros = Environment(extensions=["jinja2.ext.do"]).from_string(text, {"ref": str}).module
    return macros.economies_named("$names", "test")


def test_every_name_finds_the_commands_economy(full, lookup):
    with connect(full.path, read_only=True) as connection:
        known = dict(
            connection.sql("select country_code, live_origin_year from dim_countries").fetchall()
        )
        spellings = {code: [] for code in known}
        listed = [name for own in names.names_by_economy().values() for name in own]
        for text in [*listed, *names.economy_by_code()]:
            if len(codes := names.economies_named(text)) == 1 and codes <= known.keys():
                spellings[codes.pop()].append(text)
        for text in TYPED:
            spellings[find_country(connection, text)].append(text)
        expected = {text: code for code, texts in spellings.items() for text in texts}
        query = lookup.replace("select", "select spelling,", 1)
        found = connection.execute(query, {"names": list(expected)}).fetchall()
    assert len(found) > 4000
    assert dict(found) == {text.strip(): code for text, code in expected.items()}


@pytest.mark.parametrize(("name", "cause"), [("Congo", "could be"), ("Niger State", "matches no")])
def test_what_the_commands_refuse_the_macros_refuse(full, name, cause):
    with connect(full.path, read_only=True) as connection, pytest.raises(InputError, match=cause):
        find_country(connection, name)
    for call in ("what_if(?)", "check_forecast(?, [3])", "group_outlook(['KEN', ?])"):
        with pytest.raises(Exception, match=f"{name} {cause}"):
            full.sql(f"from {call}", name)
