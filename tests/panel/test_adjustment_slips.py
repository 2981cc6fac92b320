"""Adjustments are held against the model's growth and the IMF's prices."""

import pytest

from support.panel import own_figures

SLIPS = {
    ("KEN", "growth_change_pp", 2027, -0.015): "a fraction. For -1.5 points, write -1.5",
    ("KEN", "growth_change_pp", 2028, -15): "a decimal mark that is lost. For -1.5 points",
    ("KEN", "real_gdp_growth_pct", 2029, 53): "For 5.3%, write 5.3",
    ("KEN", "real_gdp_growth_pct", 2030, 0.053): "where the model has",
    ("KEN", "deflator_growth_pct", 2027, 0.06): "a fraction",
    ("KEN", "deflator_growth_pct", 2028, 164.2): "an index",
    ("KEN", "deflator_growth_pct", 2029, 55): "a decimal mark",
    ("KEN", "lcu_per_usd", 2027, 0.0074): "Give its inverse, 135.1",
    ("KEN", "lcu_per_usd", 2040, 1900): "other units",
    ("DEU", "lcu_per_usd", 2027, 1.17): "dollars per unit of local currency",
}
JUDGEMENTS = [
    ("KEN", "growth_change_pp", 2027, -10),
    ("KEN", "growth_change_pp", 2028, 0),
    ("SUR", "growth_change_pp", 2028, 25.5),
    ("SEN", "real_gdp_growth_pct", 2028, 14),
    ("UKR", "real_gdp_growth_pct", 2028, -20),
    ("KEN", "deflator_growth_pct", 2027, 25),
    ("ARG", "deflator_growth_pct", 2027, 60),
    ("ETH", "lcu_per_usd", 2027, 400),
    ("DEU", "lcu_per_usd", 2027, 1.0),
]


def slips_among(panel, rows, **options):
    adjustments = own_figures(rows, **options).assign(file="adjustments.csv", note="")
    panel.rebuild("int_adjustment_checks", stg_adjustments=adjustments)
    return panel.sql("from int_adjustment_checks order by file_row")["slip"]


def test_each_kind_of_slip_is_named_with_its_row_and_cause(panel):
    slips = slips_among(panel, list(SLIPS))
    for row, (slip, cause) in enumerate(zip(slips, SLIPS.values(), strict=True), 2):
        assert slip.startswith(f"adjustments.csv, row {row}: ")
        assert cause in slip


def test_bold_judgements_and_confirmed_figures_pass(panel):
    assert slips_among(panel, JUDGEMENTS).isna().tolist() == [True] * len(JUDGEMENTS)
    assert slips_among(panel, list(SLIPS), is_confirmed=True).isna().all()


@pytest.mark.parametrize(
    ("indicator", "column", "slip"),
    [
        ("real_gdp_growth_pct", "imf_growth_pct", "10 * value"),
        ("deflator_growth_pct", "deflator_growth_pct", "value / 100"),
        ("deflator_growth_pct", "deflator_growth_pct", "10 * value"),
        ("lcu_per_usd", "lcu_per_usd", "1 / value"),
        ("lcu_per_usd", "lcu_per_usd", "value / 1000"),
    ],
)
def test_the_imfs_figures_pass_for_every_economy_and_their_slips_do_not(
    panel, indicator, column, slip
):
    true = panel.sql(f"""
        select country_code, '{indicator}' as indicator, year, round({column}, 1) as value
        from rpt_outlook where year = 2028 and {column} is not null
    """)
    assert len(true) > 170
    assert slips_among(panel, true).notna().mean() < 0.01
    assert (
        slips_among(panel, true.query("value >= 2").eval(f"value = {slip}")).notna().mean() > 0.95
    )
