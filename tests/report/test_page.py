"""The HTML report in a real browser."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.select import Select

from sc_mlscan.report import page

FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
)


@pytest.fixture(scope="module")
def browser():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("needs chromium and chromedriver on PATH")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in FLAGS.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


@pytest.fixture
def open_page(browser, tmp_path):
    def open_page(result):
        path = tmp_path / "report.html"
        path.write_text(page.render(result, True), encoding="utf-8")
        browser.get(path.as_uri())
        assert browser.get_log("browser") == []  # no script error, and nothing that the page's policy blocks

    return open_page


def visible(browser, selector):
    return [each.text for each in browser.find_elements("css selector", selector) if each.is_displayed()]


@pytest.mark.parametrize(
    ("choices", "impacts"),
    [
        ({}, ["High", "Medium", "Low", "Informational"]),
        ({"impact": "Medium"}, ["Medium"]),
        ({"class": "time-manipulation"}, ["Low"]),
        ({"detector": "ml-reentrancy"}, ["High"]),
        ({"detector": "ml-reentrancy", "impact": "Low"}, []),
    ],
)
def test_filters(browser, open_page, mixed, choices, impacts):
    open_page(mixed)
    for name, value in choices.items():
        Select(browser.find_element("name", name)).select_by_visible_text(value)
    assert visible(browser, ".impact") == impacts
    assert visible(browser, "h2") == ["Vault.sol"] * bool(impacts)
    assert visible(browser, "output") == [f"{len(impacts)} of 4 shown"]


def test_users_text_stays_text(browser, open_page, hostile):
    open_page(hostile)
    assert browser.find_elements("css selector", "img, i, a") == []
    assert visible(browser, "h2") == ["[bold] <i>é_a_\\x1b[31m#(1).sol"]
    for selector in (".marked td", ".wording", ".gaps li"):
        assert "<img src=x onerror=alert(1)> </td></script>" in visible(browser, selector)[0]


def test_a_clean_page_says_so(browser, open_page, stage):
    open_page(stage().result())
    assert visible(browser, "header p") == ["No findings in 1 file."]
