"""Finding, sorting and comparing economies in a browser."""

SHOWN = ".economies tbody tr:visible"


def first_code(page):
    return page.locator(SHOWN).first.get_attribute("data-code")


def test_search_knows_every_name_and_the_exact_one_wins(visit, full_site):
    page = visit(full_site / "index.html")
    names = {
        **{"Turkey": "TUR", "Ivory Coast": "CIV", "Czech Republic": "CZE", "viet nam": "VNM"},
        **{"Sudan": "SDN", "Guinea": "GIN", "UK": "GBR", "US": "USA", "Niger": "NER"},
        **{"St. Lucia": "LCA", "Allemagne": "DEU", "The Gambia": "GMB", "Korea": "KOR"},
        **{"Latin America": "group-Latin-America-and-the-Caribbean", "EU": "group-European-Union"},
    }
    # Enter follows a link; this notes which, without loading the page behind it.
    page.evaluate("""addEventListener("click", (event) => {
        event.preventDefault();
        window.opened = event.target.getAttribute("href");
    })""")
    for name, expected in names.items():
        page.fill("#search", name)
        page.press("#search", "Enter")
        assert page.evaluate("opened") == f"{expected}.html"
    page.fill("#search", "Latin America")
    assert {"Brazil", "Jamaica"} <= set(page.locator(f"{SHOWN} a").all_inner_texts())
    page.fill("#search", "Atlantis")
    assert page.inner_text(".search output") == "No match"


def test_sorting_starts_at_the_top_and_outlasts_a_visit_to_a_brief(visit, full, full_site):
    page = visit(full_site / "index.html", 375, is_drawn=False)
    assert page.get_by_role("button", name="80% range").is_visible()
    gaps = full.sql("""
        select country_code, five_year_growth_pct - imf_five_year_growth_pct as gap
        from rpt_outlook_summary where gap is not null order by gap
    """).set_index("country_code")["gap"]
    for extreme in gaps.max(), gaps.min():
        page.evaluate("document.querySelector('.economies').scrollTop = 2000")
        page.get_by_role("button", name="Gap to IMF").click()
        assert gaps[first_code(page)] == extreme
        assert page.evaluate("document.querySelector('.economies').scrollTop") == 0

    page.fill("#search", "ASEAN")
    before = page.locator(SHOWN).all_inner_texts()
    page.locator(f"{SHOWN} a").first.click()
    page.wait_for_selector(".page-one")
    page.go_back()
    assert page.locator(SHOWN).all_inner_texts() == before
    assert len(before) == 11


def test_the_comparison_shows_what_is_picked_and_keeps_it_in_the_address(visit, full, full_site):
    page = visit(full_site / "VNM.html", is_drawn=False)
    page.get_by_role("link", name="Compare").click()
    # The search box is there before the script that answers it.
    page.get_by_label("Remove Vietnam").wait_for()
    for name in "Turkey", "Atlantis", "Kenya", "G7":
        page.fill("#search", name)
        page.press("#search", "Enter")
    page.get_by_label("Remove Kenya").click()
    page.reload()
    page.wait_for_selector("body[data-drawn]")
    assert page.locator("#comparison th.figure").all_inner_texts() == ["Vietnam", "Türkiye", "G7"]
    growth = [
        full.sql(f"from {table} where {key}").five_year_growth_pct.item()
        for table, key in [
            ("rpt_outlook_summary", "country_code = 'VNM'"),
            ("rpt_outlook_summary", "country_code = 'TUR'"),
            ("rpt_group_outlook_summary", "group_name = 'G7'"),
        ]
    ]
    cells = page.locator("tr", has_text="Growth a year").locator(".figure").all_inner_texts()
    assert cells == [f"{value:.1f}%" for value in growth]
    for figure in page.locator("figure").all():
        assert "Türkiye" in figure.locator("svg").text_content()
        assert "Kenya" not in figure.locator("svg").text_content()


def test_a_group_shows_its_members_alone_and_hidden_economies_are_still_found(
    visit, full, full_site
):
    page = visit(full_site / "index.html", is_drawn=False)
    members = full.sql("from dim_groups where has_outlook").groupby("group_name").country_code
    for typed, group in {
        "SSA": "Sub-Saharan Africa",
        "EU": "European Union",
        "Southeast Asia": "ASEAN",
        "LAC": "Latin America and the Caribbean",
        "emerging markets": "Emerging market and developing economies",
    }.items():
        page.fill("#search", typed)
        shown = page.locator(SHOWN).evaluate_all("rows => rows.map(row => row.dataset.code)")
        assert set(shown) == set(members.get_group(group)), typed
        assert page.locator(".found-groups a:visible").all_inner_texts() == [group]
    page.fill("#search", "")
    assert page.locator(SHOWN).count() == len(full.sql("from rpt_outlook_summary"))
    assert page.locator(".no-outlook a:visible").count() == 0
    page.fill("#search", "Eritrea")
    assert page.locator(".no-outlook a:visible").all_inner_texts() == ["Eritrea"]


def test_the_keyboard_skips_the_table_and_its_header_hides_no_row(visit, full_site):
    page = visit(full_site / "index.html")
    page.focus("#search")
    for key in "Tab", "Enter", "Tab":
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.parentElement.className") == "no-outlook"
    page.locator(f"{SHOWN} a").nth(40).focus()
    header = page.locator(".economies th").first
    for _ in range(20):
        page.keyboard.press("Shift+Tab")
        box = header.bounding_box()
        assert page.locator(":focus").bounding_box()["y"] >= box["y"] + box["height"]


def test_the_comparison_reads_a_typed_address_and_says_what_it_cannot(visit, full_site):
    page = visit(full_site / "compare.html")
    page.goto(f"{page.url.partition('#')[0]}#gha, Atlantis,Syria; emmie, KEN.")
    page.get_by_label("Remove Kenya").wait_for()
    page.wait_for_selector("body[data-drawn]")
    long_name = "Emerging market and middle-income economies"
    names = page.locator("#comparison th.figure").all_inner_texts()
    assert names == ["Ghana", "Syria", long_name, "Kenya"]
    assert "“Atlantis”" in page.inner_text("[role=status]")
    assert "Syria, 2024–28" in page.locator("[data-name=ranges] svg").text_content()
    assert long_name in page.locator("[data-name=growth] svg").text_content()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy link").click()
    page.get_by_text("The link is copied.").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == page.url
