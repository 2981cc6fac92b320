"""Whatever happened after an origin, its forecasts are the same."""

import shutil

import duckdb
import pytest

from support.warehouse import Warehouse, assert_same_rows, edited_project, write_pwt

FORECASTS = "+fct_forecasts +fct_forecast_intervals"


def assert_same_forecasts(first, second, origin):
    for table in ("fct_forecasts", "fct_forecast_intervals"):
        query = f"from {table} where origin_year = {origin} and target_year <= {origin} + 15"
        assert len(first.sql(query))
        assert_same_rows(first, second, query)


def scramble_after(year, warehouse, path):
    """A copy in which each figure about a later year is 50% to 100% of what it was.

    WEO editions up to the next spring's are left alone: their later years are forecasts.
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
            later = f" and release > '{year + 1}-04'" if table == "raw_weo" else ""
            connection.execute(f"update raw.{table} set {changes} where year > {year}{later}")
    return Warehouse(path)


@pytest.fixture(scope="module")
def scrambled(full, build, shared, tmp_path_factory):
    start = scramble_after(2010, full, tmp_path_factory.mktemp("raw") / "growthcast.duckdb")
    return build(
        start_from=start,
        data=shared / "data",
        command="run --exclude path:python_models/sources",
        select=FORECASTS,
    )


def test_scrambling_every_source_after_2010_moves_no_forecast_from_2010(full, scrambled):
    assert_same_forecasts(full, scrambled, 2010)
    unmoved = "select distinct method from fct_forecasts where origin_year = 2010"
    assert set(full.sql(unmoved)["method"]) == set(full.sql("from dim_methods")["method"])


def test_the_scramble_moves_every_method_from_a_later_origin(full, scrambled):
    query = "select method, avg(average_growth_pct) as mean from fct_forecasts"
    query += " where origin_year = 2015 group by method order by method"
    assert (abs(full.sql(query)["mean"] - scrambled.sql(query)["mean"]) > 1e-6).all()


def test_a_planted_leak_is_caught(small, small_data, build, tmp_path):
    leaky = edited_project(
        tmp_path / "project",
        "models/intermediate/forecasts/int_last_growth_forecasts.sql",
        "origins.origin_year = now.year",
        "origins.origin_year + 1 = now.year",
    )
    starts = small, scramble_after(2010, small, tmp_path / "growthcast.duckdb")
    models = "+int_last_growth_forecasts int_member_forecasts fct_forecasts"
    command = "run --exclude path:python_models/sources"
    honest, scrambled = (
        build(start_from=start, data=small_data, project=leaky, command=command, select=models)
        for start in starts
    )
    with pytest.raises(AssertionError, match="average_growth_pct"):
        assert_same_forecasts(honest, scrambled, 2010)


def test_a_pwt_file_cut_after_2005_gives_the_same_forecasts_from_2005(small, build, tmp_path):
    cut = build(data=write_pwt(tmp_path / "cut", last_year=2005), select=FORECASTS)
    assert cut.sql("select max(year) as year from fct_country_years")["year"].item() == 2005
    assert_same_forecasts(small, cut, 2005)
