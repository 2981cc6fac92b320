import numpy as np
import pandas as pd
import pytest

import growthcast as gc


def table(*rows):
    return pd.DataFrame(rows, columns=["exporter", "product", "value"])


def test_it_gives_the_warehouses_scores_from_the_same_exports(full):
    exports = full.sql("""
        select year, country_code as exporter, product_code as product, export_usd as value
        from fct_rca where year in (2005, 2015)
    """)
    stored = full.sql("""
        select year, country_code as exporter, fitness, eci, diversity
        from intermediate.int_economy_complexity where year in (2005, 2015)
    """)
    ours, stored = (
        frame.set_index(["year", "exporter"]).sort_index()
        for frame in (gc.fitness(exports), stored)
    )
    assert ours.index.tolist() == stored.index.tolist()
    np.testing.assert_allclose(ours, stored[ours.columns], rtol=1e-6, atol=1e-8)


def test_rows_are_summed_and_an_exporter_of_nothing_has_no_score():
    # Each product has one exporter, so fitness after n rounds goes as diversity to the power n.
    split = table(("a", 1, 2), ("a", 1, 3), ("b", 2, 5), ("c", 1, 0), ("a", 3, 0))
    scores = gc.fitness(split).set_index("exporter")
    assert scores["fitness"][["a", "b"]].tolist() == pytest.approx([1, 1])
    assert scores["diversity"].tolist() == [1, 1, 0]
    assert scores.loc["c", ["fitness", "eci"]].isna().all()


@pytest.mark.parametrize(
    ("exports", "message"),
    [
        (pd.DataFrame({"country": ["a"]}), "columns exporter, product, value"),
        (table(), "no rows"),
        (table(("a", 1, 2), ("b", 1, -1)), "Row 1 .* -1"),
        (table(("a", 1, "much")), "Row 0 .* much"),
        (table(("a", 1, 2), (None, 1, 2)), "Row 1 .* no exporter"),
        (table(("a", 1, 0)), "advantage"),
    ],
)
def test_bad_exports_are_named(exports, message):
    with pytest.raises(gc.InputError, match=message):
        gc.fitness(exports)
