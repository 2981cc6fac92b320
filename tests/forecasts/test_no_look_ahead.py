"""Whatever happened after an origin, its forecasts are the same."""

import shutil

import duckdb
import pytest

from support.warehouse import Warehouse, assert_same_rows, edited_project, write_pwt

FORECASTS = "+fct_forecasts +fct_forecast_intervals"


def assert_same_forecasts(first, second, origin, years=25):
    for table in ("fct_forecasts", "fct_forecast_intervals"):
        query = f"from {table} where origin_year = {origin} and target_year <= {origin} + {years}"
        assert len(first.sql(query))
        assert_same_rows(first, second, query)


def scramble_after(year, warehouse, path):
    """A copy in which each figure about a later year is 50% to 100% of what it was.

    WEO editions up to the next spring's are left alone: their later years are forecasts. Later
    editions also revise the growth of every earlier year.
    """
    shutil.copy(warehouse.path, path)
    with duckdb.connect(path) as connection:
        columns = connection.sql("""
            select table_name, list(column_name) filter (where data_type = 'DOUBLE')
            from information_schema.columns where table_schema = 'raw'
            group by table_name having bool_or(column_name = 'year')
        """).fetchall()
        for table, figures in columns:
            changes = ", ".join(
                f"{name} = {name} * (0.5 + hash(rowid, '{name}') % 500 / 1000)" for name in figures
            )
            unknown = f"year > {year}"
            if table == "raw_weo":
                unknown = f"release > '{year + 1}-04' and ({unknown} or indicator = 'NGDP_RPCH')"
            connection.execute(f"update raw.{table} set {changes} where {unknown}")
    return Warehouse(path)


# 2010 is one of the UN's five-yearly points, and 2012 lies between two.
@pytest.mark.parametrize(("name", "origin"), [("bundled", 2010), ("full", 2012)])
def test_scrambling_what_came_later_moves_only_later_forecasts(
    name, origin, build, request, tmp_path
):
    honest = request.getfixturevalue(name)
    scrambled = build(
        start_from=scramble_after(origin, honest, tmp_path / "growthcast.duckdb"),
        data=request.getfixturevalue("shared") / "data" if name == "full" else None,
        command="run --exclude path:python_models/sources",
        select=FORECASTS,
    )
    assert_same_forecasts(honest, scrambled, origin)

    query = "select method, avg(average_growth_pct) as mean from fct_forecasts"
    query += " where origin_year = ? group by method order by method"
    before, after = (built.sql(query, origin + 5) for built in (honest, scrambled))
    assert (abs(before["mean"] - after["mean"]) > 1e-6).all()
    assert set(honest.sql(query, origin)["method"]) == set(before["method"])
    if name == "full":
        assert set(before["method"]) == set(honest.sql("from dim_methods")["method"])


def test_a_planted_leak_is_caught(small, small_data, build, tmp_path):
    leaky = edited_project(
        tmp_path / "project",
        "models/intermediate/complexity/int_last_growth_forecasts.sql",
        "origins.origin_year = now.year",
        "origins.origin_year + 1 = now.year",
    )
    starts = small, scramble_after(2010, small, tmp_path / "growthcast.duckdb")
    models = "+int_last_growth_forecasts fct_forecasts"
    command = "run --exclude path:python_models/sources"
    honest, scrambled = (
        build(start_from=start, data=small_data, project=leaky, command=command, select=models)
        for start in starts
    )
    with pytest.raises(AssertionError, match="average_growth_pct"):
        assert_same_forecasts(honest, scrambled, 2010)


def test_a_pwt_file_cut_after_2005_gives_the_same_forecasts_from_2005(small, build, tmp_path):
    # Without the setting, a live origin follows the UN's later path.
    data, settings = write_pwt(tmp_path / "cut", last_year=2005), {"last_data_year": 2005}
    cut = build(data=data, settings=settings, select=FORECASTS)
    assert cut.sql("from intermediate.int_country_years")["year"].max() == 2005
    assert_same_forecasts(small, cut, 2005, years=15)
