from pathlib import Path

from axe_playwright_python.sync_playwright import Axe


def assert_accessible(page):
    """No axe violation in either theme, and nothing wider than the screen."""
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert results.violations_count == 0, f"{scheme}: {results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def download(page, control):
    """Click, and return the file name and the bytes that the browser saves."""
    with page.expect_download(timeout=90_000) as saving:
        control.click()
    return saving.value.suggested_filename, Path(saving.value.path()).read_bytes()
