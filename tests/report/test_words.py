"""Every brief's text: plain words, and sentences that agree with their own figures."""

import re

import pytest

from support.sites import altered, chart_spec, each, prose, write

NOT_FOR_MINISTERS = (
    r"\b[a-z0-9]+_[a-z0-9_]+\b|\b(?:None|nan|inf|null|laminar|TFP|SPS|RCA|DTW)\b|AR\(1\)"
    r"|Last growth|shadow federal|–%|\$–|[{}`]|\.\.| [.,;] "
)


@pytest.fixture(scope="module")
def briefs(full_site):
    pages = [
        path for path in full_site.glob("*.html") if path.stem not in ("index", "compare", "papers")
    ]
    return {path.stem: prose(path) for path in pages}


def test_no_brief_has_raw_ids_jargon_or_yardsticks(briefs, bundled_site):
    texts = briefs | {"bundled": prose(bundled_site / "VNM.html")}
    faults = {name: re.findall(NOT_FOR_MINISTERS, text) for name, text in texts.items()}
    assert {name: words for name, words in faults.items() if words} == {}
    for text in texts.values():
        assert text.count("log points") == text.count("log points, a form of per cent")
        assert text.count("SHAP") == text.count("SHAP values, which share")


def test_the_headline_is_the_warehouses_and_lies_in_its_range(briefs, full):
    growth = full.sql("from rpt_outlook_summary").set_index("country_code").five_year_growth_pct
    pattern = r"forecast to (grow|shrink) by #% a year in .*? between #% and #%"
    for name, (verb, size, lower, upper) in each(briefs, pattern):
        signed = size if verb == "grow" else -size
        assert lower <= signed <= upper, name
        assert name.startswith("group-") or signed == round(growth[name], 1), name


def test_the_gap_to_the_imf_is_that_between_the_printed_figures(briefs):
    pattern = r"Growth a year, \S+ #% .*? It expects #%, # points (more|less) than we do"
    for name, (ours, imf, gap, way) in each(briefs, pattern):
        assert imf - ours == pytest.approx(gap if way == "more" else -gap), name
        side = "below" if way == "more" else "above"
        assert name.startswith("group-") or f"Why we are {side} the IMF" in briefs[name]


def test_the_waterfall_ends_at_our_forecast(briefs, full_site):
    for name, _ in each(briefs, r"Why we are (above|below)"):
        *_, last_step, ours = chart_spec(full_site / f"{name}.html", "reasons")["data"]["values"]
        assert last_step["end"] == pytest.approx(ours["end"], abs=1e-4), name


def test_verbs_follow_their_figures(briefs):
    for name, (verb, start, end) in each(briefs, r" (rises|falls) from #% in \d+ to #%"):
        assert (end > start) == (verb == "rises"), name
    pattern = r"per head is forecast to (grow|shrink) by #% a year, from \$# in \d+ to \$#"
    for name, (verb, size, start, end) in each(briefs, pattern):
        rate = size if verb == "grow" else -size
        assert end / start == pytest.approx((1 + rate / 100) ** 5, rel=0.015), name


def test_page_one_explains_the_gap_in_its_own_words(briefs, full):
    reasons = full.sql("from rpt_outlook_reasons").groupby("country_code").explanation.agg(list)
    for name, [reason] in each(briefs, r"The largest reason: (.*?\.) ", at_least=100):
        assert any(text.lower().startswith(reason.lower()) for text in reasons[name]), name
        assert "little difference" not in reason, name
    assert [name for name, text in briefs.items() if "after growth of −" in text] == []


def test_missing_data_are_no_named_condition_and_the_bars_still_add_up(full_site):
    *bars, last, total = chart_spec(full_site / "SYR.html", "drivers")["data"]["values"]
    assert all(re.search(r": .*\d", bar["label"]) for bar in bars[1:-1])
    assert last["end"] == pytest.approx(total["end"], abs=1e-3)


def test_the_sources_of_growth_add_up_and_the_title_names_the_largest(briefs):
    pattern = r"output (rose|fell) by # points a year: (.*?\d)\. .*?(\w+) (added|took) most"
    for name, (verb, total, clauses, largest, way) in each(briefs, pattern):
        parts = {
            factor: float(size) * (-1 if "took off" in clause else 1)
            for clause in clauses.split(";")
            for factor, size in re.findall(r"(\w+) (?:added |took off )?(\d+\.\d)", clause)
        }
        sign = 1 if verb == "rose" else -1
        assert sum(parts.values()) == pytest.approx(sign * total, abs=0.26), name
        assert way == ("added" if verb == "rose" else "took"), name
        assert sign * parts[largest.lower()] == max(sign * part for part in parts.values()), name


def test_hard_cases_are_named_for_what_they_are(briefs, full):
    assert "Output collapsed in 2010–19" in briefs["SYR"]
    assert "The main risk? Another shock like that of 2022" in briefs["UKR"]
    assert "Another shock like that of 2020" in briefs["LBN"]
    assert "Another shock" not in briefs["ESP"]
    assert "growth in Suriname peaks at" in briefs["SUR"]
    assert "too erratic" in briefs["MAC"]
    assert "Not run: “More investment”" in briefs["GUY"] and "Not run" not in briefs["KEN"]
    assert "no series on its schooling" in briefs["SUR"]
    assert "no series on its schooling" not in briefs["IRL"]
    short = full.sql("""
        from rpt_outlook join rpt_outlook_summary using (country_code)
        where imf_five_year_growth_pct is null and imf_growth_pct is not null and year > origin_year
    """)
    assert {"BOL", "VEN"} <= set(short.country_code)
    for row in short.itertuples():
        figure = f"{row.imf_growth_pct:z.1f}% in {row.year}".replace("-", "−")
        assert figure in briefs[row.country_code].partition("It expects")[2][:150]


def test_claims_carry_their_caveats(briefs, full_site):
    front = prose(full_site / "index.html")
    for text in front + prose(full_site / "papers.html"), briefs["VNM"]:
        for caveat in "contains the IMF's", "association, not cause", "hindsight", "Paper 8117":
            assert caveat in text
    assert "Little record backs" in briefs["VNM"]
    assert "AR(1)" in front


def test_world_wide_conditions_are_one_bar(full, full_site):
    bars = chart_spec(full_site / "VNM.html", "drivers")["data"]["values"]
    [bar] = [bar for bar in bars if bar["label"].startswith("World-wide")]
    us_rate = full.sql("""
        from fct_driver_contributions
        where country_code = 'VNM' and predictor like 'us_policy_rate%' and year = 2025
    """).contribution_pp
    assert bar["end"] - bar["start"] == pytest.approx(us_rate.sum(), abs=1e-4)


def test_coarse_trade_gives_no_rank_and_no_advice(briefs):
    for text in briefs.values():
        assert not re.search("for export fitness|step up in exports|mixed with", text)
    assert "too broad to rank" in briefs["NPL"]


def test_detailed_trade_gives_both_and_own_figures_are_marked(full, tmp_path):
    database = altered(
        full,
        tmp_path,
        "update fct_fitness set is_detailed = true",
        "update fct_export_opportunities set product_name = product_code",
        "update rpt_outlook set source = 'own_figures' where country_code = 'KEN' and year = 2024",
    )
    text = prose(write(database, tmp_path / "site", ["KEN"]) / "KEN.html")
    assert re.search(r"Kenya ranked \d+\w\w for export fitness", text)
    assert "The nearest step up in exports is “Product " in text and "No names of products" in text
    for mark in "Green diamonds are your own figures", "your own figures (2024)", "2024*":
        assert mark in text


def test_pages_say_what_is_old_or_missing(bundled_site):
    vietnam = (bundled_site / "VNM.html").read_text()
    assert "uses the bundled Penn World Table" in vietnam
    assert "does not draw on the IMF" in vietnam
    assert "<code>growthcast fetch weo</code>" in vietnam
    assert "<code>growthcast fetch baci</code>" in vietnam
    assert "does not cover this economy" in (bundled_site / "AFG.html").read_text()
