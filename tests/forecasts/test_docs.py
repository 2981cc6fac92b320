"""The worked example and the scores in the docs are those of a build on the publishers' data."""

import math
import re

import pytest

from support.warehouse import ROOT

KENYA = "country_code = 'KEN' and origin_year = 2025"


def table_rows(page, columns):
    """The cells of each row of the page's tables that have so many columns."""
    text = (ROOT / page).read_text().replace("−", "-").replace("×", "*")
    rows = [line.strip("|").split("|") for line in text.splitlines() if line.startswith("| ")]
    return [[cell.strip(" `*") for cell in row] for row in rows if len(row) == columns]


def numbers(cells):
    return [float(n) for n in re.findall(r"-?[\d.]+", " ".join(cells).replace(",", ""))]


def test_the_worked_example_adds_up_and_is_kenyas_forecast(full):
    def value(expression, table, horizon):
        query = f"select {expression} from intermediate.{table} where {KENYA} and horizon_years = ?"
        return full.sql(query, horizon).iloc[0, 0]

    built = {
        "I": value("imf_log_growth", "int_blends", 3),
        "B": value("optimism_pp + own_bias_pp", "int_blends", 3),
        "H": value("history_log_growth", "int_blends", 3),
        "O": value("overheating_pp", "int_blends", 3),
        "X": value("exports_pp", "int_blends", 3),
        "N": value("news_pp", "int_blends", 3),
        "g": value("combined_log_growth", "int_blends", 3),
        "growth in per cent": full.sql(
            "from rpt_outlook where country_code = 'KEN' and year = 2028"
        )["growth_pct"].item(),
        "anchor in 2035": value("anchor_log_growth", "int_long_run_anchors", 10),
        "anchor in 2043": value("anchor_log_growth", "int_long_run_anchors", 18),
        "g in 2043": value("any_value(log_growth) filter (is_headline)", "int_model_paths", 18),
    }
    rows = [row for row in table_rows("docs/methods/combination.md", 3) if row[0] != "term"]
    assert [term for term, _, _ in rows] == list(built)
    for term, working, result in rows:
        by_hand = eval(working, {"ln": math.log, "exp": math.exp})
        assert [by_hand, built[term]] == pytest.approx([float(result)] * 2, abs=0.011), term


def test_the_standard_tests_table_is_current(full):
    scores = full.sql("""
        select method, test.cases, test.bias_pp, test.mae_pp, test.mae_ratio_to_imf,
            mae_ratio_lower, mae_ratio_upper, imf_test_p_value
        from rpt_standard_test as test join rpt_accuracy using (method)
        where outcomes = 'pwt' and origins = '1999-2018'
            and measure = 'real_gdp' and sample = 'world' and horizon_years = 5
    """).set_index("method")
    rows = {row[0]: numbers(row[1:]) for row in table_rows("docs/accuracy.md", 7)}
    for method, score in scores.iterrows():
        assert rows[method] == pytest.approx(score.tolist()[: len(rows[method])], abs=0.006), method


def test_the_recent_record_is_current(full):
    record = full.sql("""
        select origin_year, horizon_years, cases, mae_pp, imf_mae_pp, mae_ratio_to_imf
        from rpt_recent_record where method = 'combined'
    """)
    rows = {row[0]: numbers(row) for row in table_rows("docs/accuracy.md", 6)}
    assert len(record) == 3
    for origin, *figures in record.itertuples(index=False):
        assert rows[str(origin)][1:] == pytest.approx(figures, abs=0.006)
