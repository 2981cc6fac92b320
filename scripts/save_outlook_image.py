"""Saves Vietnam's fan chart for the README with the report's own SVG button. Needs chromium."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from growthcast.report.site import write_site
from growthcast.warehouse import open_warehouse

with TemporaryDirectory() as folder, open_warehouse() as connection, sync_playwright() as driver:
    write_site(connection, ["VNM"], Path(folder))
    page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.goto(Path(folder, "VNM.html").as_uri())
    with page.expect_download() as download:
        page.locator("[data-name=outlook]").get_by_label("Save as SVG").click()
    download.value.save_as(Path(__file__).parents[1] / "docs/images/outlook.svg")
