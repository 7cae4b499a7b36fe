"""The system packages that Game Night needs, and how to install them on this machine.

The Makefile runs this before there is a virtual environment, so it uses only the standard library:
`python3 -m gamenight.system pango` installs as root or after asking, and otherwise says how.
"""

from __future__ import annotations

import ctypes.util
import importlib.util
import locale
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

INSTALLERS = {
    "apt-get": "apt-get update && apt-get install -y --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
    "zypper": "zypper install -y",
    "apk": "apk add",
    "brew": "brew install",
}
PACKAGES = {
    "pango": {
        "apt-get": "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
        "zypper": "libpango-1_0-0 libharfbuzz-subset0",
        "apk": "pango harfbuzz-subset",
    },
    "harfbuzz": {
        "apt-get": "libharfbuzz-subset0",
        "zypper": "libharfbuzz-subset0",
        "apk": "harfbuzz-subset",
    },
    "chromium": {"brew": "--cask google-chrome"},
    "venv": {"apt-get": "python3-venv"},
}
WEASYPRINT_HELP = "https://doc.courtbouillon.org/weasyprint/stable/first_steps.html"
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", MAC_CHROME)
    return next(filter(None, map(shutil.which, names)), None)


def has_library(name: str) -> bool:
    from_homebrew = Path(f"/opt/homebrew/lib/lib{name}.dylib")
    return bool(ctypes.util.find_library(name)) or from_homebrew.exists()


def show_weasyprint_the_libraries() -> None:
    """Add the folders where conda and Homebrew keep Pango, which the system does not search."""
    if sys.platform == "darwin":
        # Setting this replaces the usual two, which come last.
        folders = [f"{sys.base_prefix}/lib", "/opt/homebrew/lib", "/usr/local/lib", "/usr/lib"]
        given = os.environ.get("DYLD_FALLBACK_LIBRARY_PATH")
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join([given, *folders] if given else folders)
    if sys.platform == "win32":
        from_conda = Path(sys.base_prefix, "Library", "bin")
        if any(from_conda.glob("*pango*.dll")):
            os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(from_conda))


def usual_locale() -> str:
    """Something like "en_US.UTF-8", for choosing the paper. Windows sets no such variable."""
    given = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG", "")
    if sys.platform == "win32" and not given:
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return given


PRESENT: dict[str, Callable[[], object]] = {
    "pango": lambda: has_library("pangoft2-1.0"),
    "harfbuzz": lambda: has_library("harfbuzz-subset"),
    "chromium": chromium,
    "venv": lambda: importlib.util.find_spec("ensurepip"),
}


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def install_command(*needs: str, sudo: bool = True) -> str:
    """The shell command that installs these, or "" on a system whose installer is unknown."""
    installer = next((name for name in INSTALLERS if shutil.which(name)), None)
    if not installer:
        return ""
    packages = " ".join(PACKAGES[need].get(installer, need) for need in needs)
    prefix = "sudo " if sudo and installer != "brew" else ""
    steps = f"{INSTALLERS[installer]} {packages}".split(" && ")
    return " && ".join(prefix + step for step in steps)


def provide(needs: list[str]) -> bool:
    """Install whichever of these are missing, and say whether Game Night now has them."""
    missing = [need for need in needs if not PRESENT[need]()]
    if "pango" in needs and "pango" not in missing and not PRESENT["harfbuzz"]():
        # Pango can be there without HarfBuzz's subsetter. PDFs are then slower, but still made.
        _install(["harfbuzz"])
    return _install(missing) if missing else True


def _install(missing: list[str]) -> bool:
    command = install_command(*missing, sudo=not is_root())
    print(f"Game Night needs: {', '.join(missing)}.", file=sys.stderr)
    if not command:
        print(
            f"Install with your system's installer. For Pango: {WEASYPRINT_HELP}", file=sys.stderr
        )
        return False
    if is_root() or (sys.stdin.isatty() and _agrees(command)):
        return subprocess.run(command, shell=True, check=False).returncode == 0
    print(f"To install, run:\n    {command}", file=sys.stderr)
    return False


def _agrees(command: str) -> bool:
    try:
        return input(f"Run `{command}` now? [y/N] ").strip().lower() in {"y", "yes"}
    except EOFError:
        return False


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Game Night needs Python 3.11 or later: try `make run PYTHON=python3.11`.")
    sys.exit(0 if provide(sys.argv[1:]) else 1)
