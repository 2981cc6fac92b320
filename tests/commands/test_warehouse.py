import os
import re

import duckdb
import pytest

from growthcast.errors import InputError
from growthcast.paths import database_path
from growthcast.warehouse import find_country, open_warehouse

from support.commands import held_open, invoke, make_small_warehouse, run

READERS = [["show", "VNM"], ["report"], ["export"], ["publish"]]


@pytest.mark.parametrize("command", READERS)
def test_a_missing_warehouse_is_refused_and_not_created(command, tmp_path):
    result = invoke(*command)
    assert result.exit_code == 1
    assert "There is no warehouse" in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", READERS)
def test_a_half_built_warehouse_is_refused(command):
    make_small_warehouse(database_path(), is_whole=False)
    result = invoke(*command)
    assert result.exit_code == 1
    assert "half built" in result.stderr


@pytest.mark.parametrize(
    "edit", ["drop table build.inputs", "update build.inputs set release = '0.0.1'"]
)
def test_another_releases_warehouse_asks_for_a_build(small, edit):
    with duckdb.connect(small) as connection:
        connection.execute(edit)
    assert "another release of growthcast. Run `growthcast build`" in invoke("show", "VNM").stderr


def test_output_that_is_not_utf_8_keeps_every_figure(bundled, use):
    use(bundled)
    names = ["show", "Vietnam", "Venezuela", "Türkiye"]
    done = run(*names, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, encoding="cp1252")
    figures = re.compile(r"-?\d[\d.,]*")
    in_utf_8 = invoke(*names).stdout.replace("−", "-")
    assert figures.findall(done.stdout) == figures.findall(in_utf_8) != []


def test_a_warehouse_with_no_build_on_record_is_refused():
    duckdb.connect(database_path()).close()
    assert "half built" in invoke("publish").stderr


@pytest.mark.parametrize("command", ["publish", "build"])
def test_a_file_that_is_no_warehouse_is_named_and_left_alone(command, tmp_path):
    (tmp_path / "data").mkdir()
    database_path().write_text("my notes")
    assert "can't be opened as a warehouse" in invoke(command).stderr
    assert database_path().read_text() == "my notes"


@pytest.mark.parametrize("command", ["build", "export"])
def test_a_writers_lock_is_traced_to_its_holder(small, command, tmp_path):
    (tmp_path / "data").mkdir()
    with held_open(small, read_only=False) as holder:
        result = invoke(command)
    assert result.exit_code == 1
    assert f"(PID {holder.pid})" in result.stderr
    assert "python" in result.stderr
    assert "growthcast publish" in result.stderr


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("vnm", "VNM"),
        ("VN", "VNM"),
        (" Viet Nam ", "VNM"),
        ("Korea", "KOR"),
        ("Korea, Rep.", "KOR"),
        ("North Korea", "PRK"),
        ("cote d’ivoire", "CIV"),
        ("Turkey", "TUR"),
        ("Lao P.D.R.", "LAO"),
        ("Taiwan Province of China", "TWN"),
        ("Niger", "NER"),
        ("Guinea", "GIN"),
        ("Kosovo", "XKX"),
    ],
)
def test_codes_and_names_are_found(bundled, use, typed, code):
    use(bundled)
    with open_warehouse() as connection:
        assert find_country(connection, typed) == code


@pytest.mark.parametrize(
    ("typed", "message"),
    [("Vietnm", r"Did you mean Vietnam \(VNM\)"), ("Congo", "COD.*COG|COG.*COD"), ("", "no econ")],
)
def test_unclear_names_get_suggestions(bundled, use, typed, message):
    use(bundled)
    with open_warehouse() as connection, pytest.raises(InputError, match=message):
        find_country(connection, typed)
