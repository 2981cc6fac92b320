"""Fitness and complexity for anyone's table of exports."""

from __future__ import annotations

from typing import TYPE_CHECKING

from growthcast.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

KEYS = ["exporter", "product"]


def fitness(exports: pd.DataFrame) -> pd.DataFrame:
    """Fitness and the economic complexity index of each exporter, fittest first.

    `exports` has the columns `exporter`, `product` and `value`, in any one unit. Exporters may be
    countries, regions or firms. Rows with the same keys are summed. If there is a column `year`,
    each year is scored by itself. No warehouse is needed, and no exporter is too small to count.

    In the result, `fitness` has a mean of one and `eci` is in standard deviations. `diversity`
    counts the products with a revealed comparative advantage of at least one. An exporter whose
    values are all zero has no scores.

        gc.fitness(pd.read_csv("exports_by_province.csv"))
    """
    import pandas as pd

    _check(exports)
    if "year" not in exports:
        return _scores(exports)
    years = {year: _scores(rows) for year, rows in exports.groupby("year", observed=True)}
    return pd.concat(years, names=["year"]).reset_index("year").reset_index(drop=True)


def _check(exports: pd.DataFrame) -> None:
    import numpy as np
    import pandas as pd

    if not isinstance(exports, pd.DataFrame) or not {*KEYS, "value"} <= set(exports):
        raise InputError("The exports must be a frame with the columns exporter, product, value.")
    if exports.empty:
        raise InputError("The exports have no rows.")
    for column in exports.columns.intersection([*KEYS, "value", "year"]):
        if (is_empty := exports[column].isna()).any():
            raise InputError(f"Row {is_empty.idxmax()} of the exports has no {column}.")
    values = pd.to_numeric(exports["value"], errors="coerce")
    if (is_bad := ~values.between(0, np.inf, inclusive="left")).any():
        raise InputError(
            f"Row {is_bad.idxmax()} of the exports has the value "
            f"{exports['value'][is_bad].iloc[0]}, which is not a number of zero or more."
        )


def _scores(exports: pd.DataFrame) -> pd.DataFrame:
    import numpy as np
    import pandas as pd

    from growthcast.methods.complexity.fitness import solve_fitness
    from growthcast.methods.complexity.product_space import complexity_indices, revealed_advantages

    (row, exporters), (column, products) = (pd.factorize(exports[key], sort=True) for key in KEYS)
    shape = len(exporters), len(products)
    values = np.bincount(row * shape[1] + column, exports["value"].astype(float), np.prod(shape))
    advantages = revealed_advantages(values.reshape(shape))
    scored = np.flatnonzero(advantages.any(axis=1))
    matrix = advantages[scored].compress(advantages.any(axis=0), axis=1)
    try:
        solution = solve_fitness(matrix)
    except ValueError as error:
        raise InputError(str(error)) from error
    scores = {"fitness": solution.fitness, "eci": complexity_indices(matrix).eci}
    table = pd.DataFrame({"exporter": exporters}).join(pd.DataFrame(scores, index=scored))
    table["diversity"] = advantages.sum(axis=1)
    return table.sort_values("fitness", ascending=False, kind="stable", ignore_index=True)
