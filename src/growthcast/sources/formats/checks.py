"""What a source's figures must satisfy, stated as data and run by Great Expectations."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from threading import Lock
from typing import Any

import numpy as np
import pandas as pd

from growthcast.build import imports

RESULT_COLUMNS = {
    **dict.fromkeys(["kind", "expectation", "column_name", "rule", "status"], "str"),
    **dict.fromkeys(["checked_rows", "failed_rows"], "int64"),
    "found": "str",
}
SAMPLE_ROWS = 3
# A median says little about units in fewer rows than this.
ROWS_TO_JUDGE_UNITS = 20
# Great Expectations keeps the batch in use in its context, which all files share.
_ONE_BATCH_AT_A_TIME = Lock()


@dataclass(frozen=True)
class Check:
    kind: str
    expectation: str
    arguments: Mapping[str, Any]
    rule: str
    # Limits the check to these values of the `indicator` column.
    indicators: Sequence[str] = field(default=())
    fewest_rows: int = 1
    stops_build: bool = True


def between(
    column: str, low: float | None, high: float | None, unit: str = "", *indicators: str
) -> Check:
    limits = {"column": column, "min_value": low, "max_value": high}
    rule = f"must be {_span(low, high)}{f' ({unit})' if unit else ''}"
    return Check("range", "ExpectColumnValuesToBeBetween", limits, rule, indicators)


def typically(column: str, low: float, high: float, unit: str, *indicators: str) -> Check:
    """A bound on the median: real extremes pass, and a column in the wrong unit does not."""
    limits = {"column": column, "min_value": low, "max_value": high}
    rule = f"must be in {unit}, with a median {_span(low, high)}"
    return Check(
        "units", "ExpectColumnMedianToBeBetween", limits, rule, indicators, ROWS_TO_JUDGE_UNITS
    )


def varies_like_per_cent(column: str, *indicators: str) -> Check:
    """Catches growth given as fractions by its spread, as a true median may be near zero too."""
    limits = {"column": column, "min_value": 0.2}
    rule = "must be in per cent, not fractions, with a standard deviation of at least 0.2"
    return Check("units", "ExpectColumnStdevToBeBetween", limits, rule, indicators, 100)


def covers(economies: int) -> Check:
    """Only a warning: a file cut down to a few economies on purpose is a fair input."""
    limits = {"column": "country_code", "min_value": economies}
    rule = f"usually covers at least {economies} economies"
    expectation = "ExpectColumnUniqueValueCountToBeBetween"
    return Check("coverage", expectation, limits, rule, stops_build=False)


def warning(column: str, rule: str, found: str, checked_rows: int) -> dict:
    """A row for the results, about what a file lacks. The build's summary prints it."""
    about = {"kind": "coverage", "expectation": "", "column_name": column, "rule": rule}
    counts = {"checked_rows": checked_rows, "failed_rows": 0}
    return {**about, "status": "warning", **counts, "found": found}


def run_checks(
    frame: pd.DataFrame, columns: Sequence[str], key: Sequence[str], checks: Sequence[Check]
) -> pd.DataFrame:
    """One row per expectation, with sample rows where it fails."""
    rows = frame.reset_index(names="row")
    suite = list(_structure_checks(columns, key)) + list(checks)
    if key:
        # One integer per key: the compound-column expectation takes minutes on a bulk file.
        rows["key"] = _numbered(rows, key)
    results = []
    for check in suite:
        subset = rows[rows["indicator"].isin(check.indicators)] if check.indicators else rows
        column = check.arguments.get("column")
        checked = subset[[column]].dropna() if column else subset.head(1)
        if len(checked) >= check.fewest_rows:
            outcome = _validate(checked, check)
            results.append(_result(check, outcome, len(checked), subset, key))
    return pd.DataFrame(results, columns=list(RESULT_COLUMNS)).astype(RESULT_COLUMNS)


def _numbered(rows: pd.DataFrame, key: Sequence[str]) -> np.ndarray:
    numbers = np.zeros(len(rows), dtype="int64")
    for name in key:
        codes, labels = pd.factorize(rows[name], use_na_sentinel=False)
        numbers *= len(labels)
        numbers += codes
    return numbers


def _structure_checks(columns: Sequence[str], key: Sequence[str]) -> Iterator[Check]:
    names = {"column_set": list(columns), "exact_match": False}
    yield Check("columns", "ExpectTableColumnsToMatchSet", names, "must have every column")
    if key:
        rule = f"must have no duplicate of {', '.join(name for name in key if name != 'release')}"
        yield Check("key", "ExpectColumnValuesToBeUnique", {"column": "key"}, rule)


def _validate(rows: pd.DataFrame, check: Check) -> Any:
    with _ONE_BATCH_AT_A_TIME:
        batches = _batch_definition()
        from great_expectations import expectations

        batch = batches.get_batch(batch_parameters={"dataframe": rows})
        expectation = getattr(expectations, check.expectation)(**check.arguments)
        return batch.validate(expectation, result_format="SUMMARY")


def _result(
    check: Check, outcome: Any, checked: int, rows: pd.DataFrame, key: Sequence[str]
) -> dict:
    column = check.arguments.get("column", "")
    found = str(outcome.result.get("observed_value", "")) if column else ""
    if not outcome.success and check.stops_build and column:
        failed = outcome.result.get("partial_unexpected_index_list")
        sample = rows.loc[failed] if failed else rows.dropna(subset=column)
        if check.kind == "key":
            sample = rows[rows["key"] == sample["key"].iloc[0]]
        described = [_describe(row, key, column) for _, row in sample.head(SAMPLE_ROWS).iterrows()]
        found = "; ".join(filter(None, [found and f"{float(found):g}", *described]))
    return {
        "kind": check.kind,
        "expectation": check.expectation,
        "column_name": column,
        "rule": " ".join(filter(None, [", ".join(check.indicators), check.rule])),
        "status": "passed" if outcome.success else "failed" if check.stops_build else "warning",
        "checked_rows": checked,
        "failed_rows": outcome.result.get("unexpected_count", 0),
        "found": found,
    }


def _describe(row: pd.Series, key: Sequence[str], column: str) -> str:
    labels = " ".join(str(row[name]) for name in key if name != "release")
    return f"row {row['row']} ({labels})" + ("" if column == "key" else f" has {row[column]:g}")


@cache
def _batch_definition() -> Any:
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    # Seconds to import, so only when a file is new.
    with imports.ONE_AT_A_TIME:
        import great_expectations as gx
        from great_expectations.data_context.types import base

    # The default one adds a docs site in a temporary folder, and announces it in dbt's output.
    config = base.DataContextConfig(
        store_backend_defaults=base.InMemoryStoreBackendDefaults(),
        progress_bars=base.ProgressBarsConfig(globally=False),
    )
    context = gx.get_context(config, mode="ephemeral")
    asset = context.data_sources.add_pandas("files").add_dataframe_asset("file")
    return asset.add_batch_definition_whole_dataframe("whole")


def _span(low: float | None, high: float | None) -> str:
    if low is None or high is None:
        return f"at least {low:g}" if high is None else f"at most {high:g}"
    return f"from {low:g} to {high:g}"
