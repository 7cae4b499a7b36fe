"""Firefox and WebKit on a live server. `.ci/browsers` installs them and runs these tests."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.conf import settings

from games.catalogue.loading.sync import sync_catalogue
from games.models import Game
from tests.other_browsers.webdriver import Window


def firefox(downloads):
    options = {
        "binary": shutil.which("firefox-esr") or shutil.which("firefox"),
        "args": ["-headless"],
        "prefs": {
            "browser.download.folderList": 2,
            "browser.download.dir": str(downloads),
            "network.dns.disabled": True,  # or it calls its makers; localhost needs no lookup
            "pdfjs.disabled": True,
        },
    }
    return "geckodriver", {"moz:firefoxOptions": options}


def webkit(downloads):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser")
    options = {"binary": str(program), "args": ["--automation"]}
    return "WebKitWebDriver", {"webkitgtk:browserOptions": options}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(params=[firefox, webkit])
def open_window(request, live_server, tmp_path_factory):
    """Opens a browser with cookies of its own."""
    if not Game.objects.exists():
        sync_catalogue(settings.CATALOGUE_DIR)

    def open_window():
        home, port = tmp_path_factory.mktemp("home"), free_port()
        driver, capabilities = request.param(home)
        if not shutil.which(driver):
            pytest.fail(f"These tests need {driver}: run them with .ci/browsers")
        environment = os.environ | {"HOME": str(home)}
        process = opened.enter_context(
            subprocess.Popen([driver, f"--port={port}"], env=environment)
        )
        opened.callback(process.terminate)
        window = Window(port, capabilities, live_server.url, home)
        opened.callback(window.close)
        return window

    with ExitStack() as opened:
        yield open_window
