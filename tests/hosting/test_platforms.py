"""What Windows and macOS do differently, imitated as far as Linux can."""

import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamenight import folders, network, system


def test_the_secret_key_needs_no_hard_links_and_racing_starts_agree(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "link")
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(folders.secret_key, [tmp_path] * 8))
    assert len(key) > 50
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0
    assert {path.name for path in tmp_path.iterdir()} == {"lock", "secret-key"}


@pytest.mark.slow
def test_a_name_that_the_console_cannot_show_is_escaped(used, tmp_path):
    output = used.run("backup", tmp_path / "Юля", PYTHONIOENCODING="cp1252")
    assert output.endswith("\\u042e\\u043b\\u044f\n")


@pytest.mark.slow
@pytest.mark.slow
def test_a_pdf_leaves_nothing_in_the_temporary_folder_which_windows_never_empties(used, tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    used.run("pdf", "pig", "--text=large", "-o", tmp_path / "pig.pdf", TMPDIR=str(temporary))
    assert list(temporary.iterdir()) == []


@pytest.mark.slow
def test_a_console_that_cannot_draw_the_code_is_not_told_to_scan_it(used):
    with used.server("--lan", "--host=127.0.0.2", PYTHONIOENCODING="cp1252") as server:
        assert server.browser().visit("/healthz").status == 200
    assert server.output == "On a phone on the same network, type that address.\n"


@pytest.mark.slow
def test_the_open_flag_gives_the_address_to_the_browser(used, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.new && mv {opened}.new {opened}\n')
    browser.chmod(0o700)
    with used.server("--open", BROWSER=str(browser)) as server:
        deadline = time.monotonic() + 30
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
    assert opened.read_text() == f"http://127.0.0.1:{server.port}/\n"


@pytest.mark.slow
def test_only_a_worker_loads_weasyprint_as_only_it_is_shown_the_libraries():
    program = """
import sys
from games.printing.pdf.worker import Worker
Worker(timeout=120).run("games.printing.pdf.rendering:render", "<p>Pig")
print("weasyprint" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program], cwd=folders.SHIPPED)
    assert output == b"False\n"


def test_on_macos_weasyprint_is_shown_condas_and_homebrews_libraries(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    system.show_weasyprint_the_libraries()
    searched = os.environ["DYLD_FALLBACK_LIBRARY_PATH"].split(":")
    assert searched[:3] == ["/mine", f"{sys.base_prefix}/lib", "/opt/homebrew/lib"]


def test_on_windows_weasyprint_is_shown_condas_libraries_if_they_include_pango(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(os, "environ", {})
    system.show_weasyprint_the_libraries()
    assert not os.environ
    libraries = tmp_path / "Library" / "bin"
    libraries.mkdir(parents=True)
    (libraries / "pango-1.0-0.dll").touch()
    system.show_weasyprint_the_libraries()
    assert os.environ["WEASYPRINT_DLL_DIRECTORIES"] == str(libraries)


def test_on_windows_a_name_that_does_not_resolve_means_no_network(monkeypatch):
    def unknown(name):
        raise socket.gaierror

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(socket, "gethostbyname_ex", unknown)
    assert network.home_addresses() == []
