"""What every brief says of debt and of saving, against the tables."""

import pytest

from support.sites import each, prose


@pytest.fixture(scope="module")
def briefs(full, full_site):
    codes = full.sql("from rpt_outlook_summary")["country_code"]
    return {code: prose(full_site / f"{code}.html") for code in codes}


def test_debt_is_the_tables_and_is_never_offered_as_a_range(briefs, full):
    debt = full.sql("from rpt_debt_outlook").set_index(["country_code", "year"])
    columns = ["imf_debt_pct", "debt_pct", "debt_if_slow_pct", "debt_if_fast_pct"]
    pattern = r"government debt of #% of GDP in (\d+).*? would be #%.*? would be #%, .*? end #%"
    for code, (imf, year, *ours) in each(briefs, pattern, 175):
        assert [imf, *ours] == pytest.approx(debt.loc[(code, year), columns].tolist(), abs=0.501)
        assert "is no range for debt" in briefs[code]


def test_a_target_that_takes_more_investment_says_what_saving_that_takes(briefs, full):
    targets = full.sql("from fct_targets where status = 'late' and required_saving_pct is not null")
    pattern = "national saving of #% of GDP, against #% now"
    for code, said in each(briefs, pattern, 60):
        rows = targets[targets["country_code"] == code]
        figures = rows[["required_saving_pct", "present_saving_pct"]].to_numpy().tolist()
        assert pytest.approx(said, abs=0.501) in figures, code
