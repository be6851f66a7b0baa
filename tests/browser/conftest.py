"""One Chromium for all the tests. No page may log an error or break its content security policy."""
import runpy
import sys
from pathlib import Path

import pytest

from chromium import Window, start_browser

E2E = Path(__file__).resolve().parents[1] / "e2e"
sys.path.append(str(E2E))
ndhex = runpy.run_path(str(E2E / "conftest.py"))["ndhex"]


@pytest.fixture(scope="session")
def browser():
    driver = start_browser()
    yield driver
    driver.quit()


@pytest.fixture
def window(browser, tmp_path):
    first = browser.current_window_handle
    browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                            {"behavior": "allow", "downloadPath": str(tmp_path / "downloads")})
    yield lambda *args, **options: Window(browser, *args, **options)
    complaints = [entry["message"] for entry in browser.get_log("browser")
                  if entry["level"] == "SEVERE" and entry["source"] != "network"]
    for handle in set(browser.window_handles) - {first}:
        browser.switch_to.window(handle)
        browser.close()
    browser.switch_to.window(first)
    assert complaints == []
