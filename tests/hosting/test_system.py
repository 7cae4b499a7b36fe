"""System packages are installed as root or after asking, and otherwise only named."""

import io
from types import SimpleNamespace

import pytest

from gamenight import system

DEBIAN = "apt-get install -y --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0"


@pytest.fixture
def ran(monkeypatch):
    """A Debian machine without Pango, on which commands are noted and not run."""
    commands = []

    def run(command, **_):
        commands.append(command)
        return SimpleNamespace(returncode=0)

    monkeypatch.setattr(system.subprocess, "run", run)
    monkeypatch.setattr(system.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setitem(system.PRESENT, "pango", lambda: False)
    monkeypatch.setattr(system, "is_root", lambda: False)
    return commands


def test_root_installs_without_asking(ran, monkeypatch):
    monkeypatch.setattr(system, "is_root", lambda: True)
    assert system.provide(["pango"])
    assert ran[0].startswith(f"apt-get update && {DEBIAN}")


@pytest.mark.parametrize(("reply", "installs"), [("Y", True), ("", False)])
def test_anyone_else_is_asked(ran, monkeypatch, reply, installs):
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", lambda _: reply)
    assert system.provide(["pango"]) == installs == bool(ran)


def test_with_nobody_to_ask_the_exact_command_is_printed(ran, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert not system.provide(["pango"])
    assert not ran
    assert f"sudo {DEBIAN}" in capsys.readouterr().err


def test_the_command_suits_the_system(monkeypatch):
    monkeypatch.setattr(system.shutil, "which", lambda name: name == "brew")
    assert system.install_command("pango") == "brew install pango"


@pytest.mark.parametrize("is_root", [True, False])
def test_pango_without_harfbuzz_is_completed_but_can_print(ran, monkeypatch, capsys, is_root):
    monkeypatch.setitem(system.PRESENT, "pango", lambda: True)
    monkeypatch.setattr(system.ctypes.util, "find_library", lambda name: "subset" not in name)
    monkeypatch.setattr(system.Path, "exists", lambda _: False)
    monkeypatch.setattr(system, "is_root", lambda: is_root)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert system.provide(["pango"])
    run_or_shown = ran[0] if is_root else capsys.readouterr().err
    assert "--no-install-recommends libharfbuzz-subset0" in run_or_shown
