"""Reading users' forecasts, and the files of saved rounds."""

from datetime import date

import pytest

from growthcast.build import catalog
from growthcast.errors import InputError
from growthcast.sources.formats.round_files import Part, read_round, round_as_text
from growthcast.sources.own import forecasts

WIDE = "forecaster,published,country,2026,2027\n"
# Written by hand. It must stay readable, as users' files of this version must.
VERSION_1 = """growthcast_round = 1
name = "Budget 2027"
saved = 2027-01-02
[settings]
weo_edition = "2026-04"
[sources]
"weo/a.csv" = { source = "weo", release = "2026-04", sha256 = "ab" }
[own_figures]
"KEN real_gdp_growth_pct 2025" = 4.9
[economies.KEN]
first_year = 2026
growth_pct = [4.5, 4.0]
steps.imf = [5.0]
steps.optimism = [-0.5]
members.trees = [nan, 4.0]
weights.trees = [nan, 1.0]
[end]
"""


@pytest.mark.parametrize(
    ("spelled", "day"),
    [
        *((month, "01") for month in ["2026-10", "202610", "2026M10", "10/2026", "Oct-26"]),
        *(
            (day, "15")
            for day in ["2026-10-15 00:00", "15.10.2026", "10/15/2026", "15th October 2026"]
        ),
    ],
)
def test_a_date_or_a_month_is_read_however_it_is_spelled(put, spelled, day):
    rows = forecasts.read(put("forecasts.csv", f"{WIDE}Treasury,{spelled},Kenya,5.3,5.4%\n"))
    assert rows[["published", "year", "growth_pct"]].values.tolist() == [
        [f"2026-10-{day}", 2026, 5.3],
        [f"2026-10-{day}", 2027, 5.4],
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("A,04/10/2026,KEN,5,5", "row 2, column published: .* is ambiguous"),
        ("A,2026,KEN,5,5", "is not a date"),
        (",2026-10,KEN,5,5", "name the forecaster"),
        ("A,2026-10,KEN,5,5\nB,2026-10,KEN,0.053,0.054", "row 3: .*'B'.*look like fractions"),
        ("A,2026-10,KEN,105.3,111", "look like an index"),
        ("A,2026-10,KEN,1.053,1.06", "not 1.053"),
        ("A,2026-10,KEN,5,-100", "is not a growth rate"),
        ("A,2026-10,KEN,5,5\na.,Oct 2026,Kenya,6,6", "rows 2 and 3: duplicate"),
    ],
)
def test_a_slip_is_stopped(put, rows, message):
    with pytest.raises(InputError, match=message):
        forecasts.read(put("forecasts.csv", f"{WIDE}{rows}\n"))


@pytest.mark.parametrize("path", [(0, 0), (0.1, -0.1), (25, 30), (-20, 120), (1.05, 1.02)])
def test_an_unrealistic_path_is_no_slip(put, path):
    rows = forecasts.read(put("forecasts.csv", f"{WIDE}A,2026-10,KEN,{path[0]},{path[1]}\n"))
    assert tuple(rows["growth_pct"]) == path


def test_the_imfs_own_forecasts_are_no_slips(put, full):
    """They have three decimals, and some economies grow by about 1% in every year."""
    path = put("forecasts.csv", "")
    full.sql("""
        select 'IMF' as forecaster, edition as published, country_code, year, value as growth_pct
        from fct_weo_vintages
        where indicator = 'NGDP_RPCH' and edition_year >= 2019 and year >= edition_year
    """).to_csv(path, index=False)
    assert catalog.read_source("forecasts").num_rows > 10_000


def test_files_of_any_name_are_read_together_and_may_not_disagree(put):
    put("budget.csv", f"{WIDE}A,2026-10,KEN,5,6\n")
    long = "Forecaster;Published;Country;Year;Growth pct\nA;2026-10;KEN;2027;{}\n"
    put("plan.csv", long.format("6,0"))
    catalog.check_data_folder(None)
    assert catalog.read_source("forecasts")["growth_pct"].to_pylist() == [5, 6, 6]
    put("plan.csv", long.format("6,5"))
    with pytest.raises(InputError, match=r"budget\.csv and plan\.csv give different figures"):
        catalog.check_data_folder(None)


def test_a_round_of_version_1_is_read_and_written_back(put):
    kept = read_round(put("a.toml", VERSION_1))
    assert (kept.name, kept.saved) == ("Budget 2027", date(2027, 1, 2))
    assert kept.parts == [
        Part("KEN", 2026, "total", "headline", 0, None, 4.5),
        Part("KEN", 2027, "total", "headline", 0, None, 4.0),
        Part("KEN", 2026, "step", "imf", 0, None, 5.0),
        Part("KEN", 2026, "step", "optimism", 1, None, -0.5),
        Part("KEN", 2027, "member", "trees", 0, 1.0, 4.0),
    ]
    assert read_round(put("a.toml", round_as_text(kept))) == kept
    assert len(catalog.read_source("rounds")) == 5


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("round = 1", "round = 3", "Upgrade growthcast"),
        ("[end]\n", "", "cut short"),
        ("[4.5, 4.0]", "[4.5, 4.0", "damaged"),
        ("weights.trees", "weights.other", "damaged"),
    ],
)
def test_a_round_that_cannot_be_read_is_named(put, old, new, message):
    put("a.toml", VERSION_1.replace(old, new))
    with pytest.raises(InputError, match=rf"a\.toml: .*{message}"):
        catalog.check_data_folder(None)
