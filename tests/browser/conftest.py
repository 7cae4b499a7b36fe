"""A real Chromium on a live server. A script error, CSP refusal or outside request fails."""

import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

from gamenight.system import chromium, install_command
from games.catalogue.loading.sync import sync_catalogue
from games.models import Game
from tests.matches.phone import Loaded

PHONE = {"width": 390, "height": 844}
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    if not chromium():
        pytest.fail(f"The browser tests need Chromium: {install_command('chromium')}")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop running, which Django mistakes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=chromium())


@pytest.fixture
def open_page(browser, live_server):
    """Opens a page in a browser profile of its own; takes Playwright's context options."""
    if not Game.objects.exists():
        sync_catalogue(settings.CATALOGUE_DIR)
    contexts, faults = [], []

    def note_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def note_request(request):
        if not request.url.startswith((live_server.url, "file:", "data:")):
            faults.append(f"a request left for {request.url}")

    def open_page(**options):
        usual = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        usual["service_workers"] = "block"  # or every test would fetch the pocket edition
        context = browser.new_context(base_url=live_server.url, **usual | options)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", note_console)
        context.on("request", note_request)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def load_dice(monkeypatch):
    return lambda *faces: monkeypatch.setattr("games.engine.chance.SOURCE", Loaded(faces))
