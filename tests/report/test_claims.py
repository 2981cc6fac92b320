"""What each page claims, held against the tables, on the bundled data and on all data."""

import re
from math import isnan

import numpy as np
import pytest

from support.sites import chart_spec, each, found, prose, write


class Report:
    def __init__(self, warehouse, folder):
        self.sql, self.folder = warehouse.sql, folder
        self.summary = self.by_economy(
            "from rpt_outlook_summary join dim_countries using (country_code)"
        )
        self.briefs = {code: prose(folder / f"{code}.html") for code in self.summary.index}
        pages = {path: path.read_text() for path in folder.glob("group-*.html")}
        self.groups = {
            re.search("<h1>(.*)</h1>", page)[1]: prose(path) for path, page in pages.items()
        }
        self.front = prose(folder / "index.html")
        self.has_imf = self.summary.imf_five_year_growth_pct.notna().any()

    def by_economy(self, query):
        return self.sql(query).set_index("country_code")

    def saying(self, words):
        return {code for code, text in self.briefs.items() if words in text}

    def where(self, query):
        return set(self.sql(query).country_code) & set(self.briefs)


@pytest.fixture(scope="module", params=["bundled", "full"])
def report(request, tmp_path_factory):
    warehouse = request.getfixturevalue(request.param)
    if request.param == "full":
        return Report(warehouse, request.getfixturevalue("full_site"))
    return Report(warehouse, write(warehouse.path, tmp_path_factory.mktemp("site"), []))


def printed(value, digits=1):
    return pytest.approx(value, abs=0.5001 * 10**-digits)


def test_the_lead_and_its_range_are_the_tables(report):
    groups = report.sql("from rpt_group_outlook_summary").set_index("group_name")
    assert set(report.groups) == set(groups.index)
    pattern = (
        r"forecast to (?:(grow|shrink) by #% a year|stand still) in (\d+)–.*? between #% and #%"
    )
    for pages, table in (report.briefs, report.summary), (report.groups, groups):
        for name, (verb, size, first, lower, upper) in each(pages, pattern, len(table)):
            row = table.loc[name]
            assert (size or 0) * (-1 if verb == "shrink" else 1) == printed(
                row.five_year_growth_pct
            )
            assert first == row.origin_year + 1, name
            assert (lower, upper) == (printed(row.lower_80_pct), printed(row.upper_80_pct)), name


def test_an_untypical_average_stands_beside_the_median_year(report):
    past = (
        report.sql("""
        select country_code, year, growth_pct from rpt_outlook
        join rpt_outlook_summary using (country_code)
        where year between origin_year - 9 and origin_year
    """)
        .set_index(["country_code", "year"])
        .growth_pct
    )
    told = dict(each(report.briefs, r"ran from #% in # to #% in #, with a median of #%", 50))
    for code, (worst, worst_year, best, best_year, median) in told.items():
        assert worst == printed(past[code, worst_year]) and worst == printed(past[code].min()), code
        assert best == printed(past[code, best_year]) and best == printed(past[code].max()), code
        assert median == printed(past[code].median()), code
    gaps = (report.summary.past_ten_year_growth_pct - past.groupby("country_code").median()).abs()
    assert "IDN" in told and set(gaps.index[gaps > 0.6]) <= set(told)


def test_an_economys_record_says_how_many_tests_it_rests_on(report):
    scores = report.by_economy("""
        from rpt_accuracy_by_country join rpt_outlook_summary using (country_code, method)
        where measure = 'real_gdp'
    """)
    told = dict(each(report.briefs, r"In # tests? on its past, [^.]*? missed by # points"))
    assert told == {c: [row.cases, printed(row.mae_pp)] for c, row in scores.iterrows()}
    wide_misses = scores.index[scores.mae_pp > (scores.upper_80_pct - scores.lower_80_pct) / 2]
    assert "ZWE" in wide_misses and report.saying("may be too narrow") == set(wide_misses)
    assert report.saying("against figures that differ from the IMF's") == set(told) & report.where(
        "from rpt_outlook_summary where histories_differ"
    )


def test_an_older_forecast_of_the_imfs_is_given_with_its_date(report):
    older = report.where("from rpt_outlook_summary, rpt_build where imf_edition != weo_edition")
    assert report.saying(" it expected ") == older
    assert not older & (report.saying("It expects") | report.saying("knows nothing of what"))


def test_a_collapse_is_told_only_of_the_years_that_are_explained(report):
    for code, [first] in each(report.briefs, r"Output collapsed in (\d{4})", 2):
        assert found(r"In (\d{4})\S* output fell by", report.briefs[code]) == [first], code
    assert not report.saying("rose by 0.0 points")


def test_page_one_leaves_out_a_high_income_line_that_is_out_of_sight(report):
    assert not report.saying("high-income line") & report.where(
        "from fct_targets where unit = 'high_income' and baseline_year_reached is null"
    )


def test_income_names_its_prices_and_a_far_other_estimate(report):
    assert report.saying("in 2021 dollars at purchasing power parity (") == set(report.briefs)
    assert report.saying("parity (from IMF data)") == report.where(
        "from dim_countries where not has_pwt_data"
    )
    ratios = report.by_economy("""
        select country_code, value, real_gdp_per_capita_usd / value as ratio from rpt_outlook
        join intermediate.int_indicators using (country_code, year)
        where indicator = 'NY.GDP.PCAP.PP.KD' and kind != 'forecast' and year > 2019
        qualify year = max(year) over (partition by country_code)
    """)
    told = dict(each(report.briefs, r"estimate is far (higher|lower): \$# in", 10 * report.has_imf))
    assert set(ratios.index[np.log(ratios.ratio).abs() > 0.25]) <= set(told)
    for code, (way, figure) in told.items():
        assert figure == pytest.approx(ratios.value[code], rel=0.005), code
        assert (ratios.ratio[code] < 0.87) if way == "higher" else (ratios.ratio[code] > 1.15), code


def test_the_main_risk_is_the_economys_own_or_none(report):
    growth = report.sql("from rpt_outlook").set_index(["country_code", "year"])
    shocks = dict(each(report.briefs, r"shock like that of #, when output fell by #%", 10))
    for code, (year, fall) in shocks.items():
        assert -fall == printed(growth.growth_pct[code, year]), code
    breaks = dict(each(report.briefs, r"history suggests, with growth of #% in #", report.has_imf))
    assert set(breaks) == report.where("from rpt_outlook_summary where has_foreseen_break")
    for code, (rate, year) in breaks.items():
        assert rate == printed(growth.imf_growth_pct[code, year]), code
        assert abs(rate - growth.growth_pct[code, year]) > 1, code
    booms = report.saying("Such signs have often come before")
    assert report.saying("The main risk?") == {*shocks, *breaks, *booms}
    assert not {"USA", "JPN"} & report.saying("The main risk?")


def test_a_sign_that_is_named_stands_on_that_side_of_the_median_in_its_table(report):
    signs = {
        "three years, %": ("faster credit growth", "slower credit growth"),
        "ten-year average, %": ("more real appreciation", "less real appreciation"),
        "three years, points of GDP": ("a worse trend in", "a better trend in"),
        "Investment, % of GDP": ("higher investment", "lower investment"),
    }
    named = 0
    for code, text in report.briefs.items():
        for heading, (high, low) in signs.items():
            if high in text or low in text:
                here, median, side = found(f"{heading} # # (?:a little )?(high|low)", text)
                assert (here > median) == (side == "high") == (high in text), code
                named += 1
    assert named > 10


def test_prices_in_dollars_are_in_per_cent(report):
    logs = report.by_economy("""
        from fct_overheating join dim_countries using (country_code)
        where year = published_origin_year
    """).real_appreciation_pct
    for code, [above] in each(report.briefs, "dollars above their ten-year average, % #", 100):
        assert above == printed(100 * (np.exp(logs[code] / 100) - 1)), code


def test_missing_schooling_is_missing_in_the_years_that_are_told(report):
    years = report.sql("from fct_growth_decomposition")
    for code, (first, schooling) in each(report.briefs, r"In (\d{4})\S* output \w+ by(.*?\d)\. "):
        told = years[(years.country_code == code) & (years.year // 10 == first // 10)]
        lacking = told.tfp_includes_human_capital
        assert ("no series on its schooling" in report.briefs[code]) == lacking.any(), code
        assert not (lacking.all() and "schooling" in schooling), code


def test_a_dot_is_labelled_with_its_own_height(report):
    for code in report.saying("would add most to growth"):
        for dot in chart_spec(report.folder / f"{code}.html", "future")["data"]["values"]:
            assert float(dot["text"].replace("−", "-")) == printed(dot["total_pp"]), code


def test_each_gap_gives_its_own_cause(report):
    assert report.saying("so the methods that need its capital") == report.where(
        "from dim_countries where not has_pwt_data"
    )
    unranked = set(report.briefs) - report.where("from fct_fitness")
    latest = "from (from fct_trade_sample qualify year = max(year) over (partition by exporter))"
    for words, condition in {
        "Its exports are under": "export_usd < 1e6 * rca_min_exports_musd",
        "It has fewer people than": "export_usd >= 1e6 * rca_min_exports_musd "
        "and population_millions < rca_min_population_millions",
    }.items():
        small = report.where(
            f"select exporter as country_code {latest}, rpt_build where {condition}"
        )
        assert report.saying(words) == small & unranked
    assert not report.saying("hold no exports") & report.where(
        f"select exporter as country_code {latest}"
    )
    for row in (
        report.sql("from rpt_scenario_levers semi join dim_scenarios using (scenario)")
        .dropna(subset="reason")
        .itertuples()
    ):
        assert row.reason.partition(". ")[0] in report.briefs[row.country_code]
    assert not [c for c in report.briefs if "rpt_" in (report.folder / f"{c}.html").read_text()]


def test_a_missed_target_takes_more_than_our_path_has(report):
    targets = report.sql("from fct_targets where status = 'late'").groupby("country_code")
    for pattern, needed, ours in [
        (
            r"takes #% of GDP in every year, against an average of #%",
            "required_investment_rate_pct",
            "baseline_investment_rate_pct",
        ),
        (
            r"productivity alone, it takes #% a year, against #%",
            "required_tfp_growth_pct",
            "baseline_tfp_growth_pct",
        ),
    ]:
        for code, figures in each(report.briefs, pattern, 50 * report.has_imf):
            row = targets.get_group(code).sort_values("unit").dropna(subset=needed).iloc[0]
            assert figures == [printed(row[needed], 0), printed(row[ours], 0)], code
            assert figures[0] >= figures[1] or "the steady timing" in report.briefs[code], code
    past = report.by_economy("""
        select country_code, avg(from_tfp_pp) as mean from (
            from fct_growth_decomposition
            qualify year > max(year) over (partition by country_code) - 10
        ) group by all
    """)["mean"]
    for code, [mean] in each(report.briefs, r"and an average of #% in its last ten", 50):
        assert mean == printed(past[code]), code


def test_only_economies_that_are_not_rich_get_the_doubling_target(report):
    doubling = report.saying("GDP per head 2 times")
    assert {"KEN", "VNM", "CHN"} <= doubling
    assert not {"USA", "JPN", "QAT", "MAC", "POL"} & doubling
    assert report.where("from fct_targets where unit = 'multiple'") == set(report.briefs)


def test_the_imfs_ticks_are_described_only_where_they_are_drawn(report):
    for path in report.folder.glob("group-*.html"):
        rows = chart_spec(path, "members")["data"]["values"]
        has_ticks = any(row["imf_five_year_growth_pct"] is not None for row in rows)
        assert ("orange ticks" in prose(path)) == has_ticks, path.name
    for text in report.front, prose(report.folder / "compare.html"):
        assert ("orange ticks" in text) == report.has_imf


def test_the_front_page_ranks_forecasts_for_the_same_years(report):
    same = report.summary.query("origin_year == origin_year.mode()[0]").set_index("country_name")
    ranked = list(same.five_year_growth_pct.sort_values(ascending=False).index)
    for row in chart_spec(report.folder / "index.html", "extremes")["data"]["values"]:
        rank, name = row["name"].split(". ", 1)
        assert ranked[int(rank) - 1] == name
    assert rank == str(len(ranked))
    gaps = (same.five_year_growth_pct - same.imf_five_year_growth_pct).dropna()
    if chart := chart_spec(report.folder / "index.html", "gaps"):
        assert {row["label"] for row in chart["data"]["values"]} == set(
            gaps.abs().nlargest(10).index
        )
        assert found(r"lower for # of the #", report.front) == [(gaps < 0).sum(), len(gaps)]
    assert bool(chart) == report.has_imf


def test_the_long_run_stands_beside_the_constant(report):
    errors = report.sql("from rpt_accuracy where measure = 'real_gdp' and sample = 'world'")
    errors = errors.set_index(["horizon_years", "method"]).mae_pp
    table = report.front.partition("against one constant")[2]
    for years in 5, 10, 15, 20, 25:
        ours, _, constant = found(f" {years} # # # ", table)
        assert ours == printed(errors[years, "combined_history"], 2)
        assert constant == printed(errors[years, "constant"], 2)


def test_the_long_record_never_stands_without_its_interval_and_the_recent_one(report):
    texts = {"front": report.front} | report.briefs
    claims = {name for name, text in texts.items() if "times the IMF's" in text}
    if not report.has_imf:
        assert not claims
        return
    [score] = report.sql("""
        from rpt_accuracy
        where method = 'combined' and measure = 'real_gdp' and sample = 'world'
            and horizon_years = 5
    """).itertuples()
    recent = report.sql("from rpt_recent_record where method = 'combined' order by origin_year")
    assert len(recent) >= 3 and not isnan(score.mae_ratio_lower)
    for name in {"front"} | report.where("from rpt_outlook_summary where method = 'combined'"):
        assert f"{score.mae_ratio_to_imf:.2f} times the IMF's" in texts[name], name
        assert f"is {score.mae_ratio_lower:.2f} to {score.mae_ratio_upper:.2f}" in texts[name], name
        for row in recent.itertuples():
            assert f"{row.mae_ratio_to_imf:.2f} for {row.origin_year + 1}–" in texts[name], name
    assert "Only economies and years that the IMF forecast too" in report.front
