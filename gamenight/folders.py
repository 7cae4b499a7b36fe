"""Where the shipped files are, and the data folder that holds everything Game Night writes."""

import hashlib
import os
import secrets
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from platformdirs import user_data_path

from gamenight import environment

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "bundled").is_dir()
# A wheel carries templates/, static/ and fixtures/ inside the package.
SHIPPED = PACKAGE / "bundled" if INSTALLED else PACKAGE.parent


def release() -> str:
    if INSTALLED:
        return version("gamenight")
    pyproject = tomllib.loads((SHIPPED / "pyproject.toml").read_text("utf-8"))
    return str(pyproject["project"]["version"])


def command(arguments: str) -> str:
    """A command as the owner would type it here."""
    if INSTALLED:
        return f"gamenight {arguments}"
    python = r".venv\Scripts\python" if sys.platform == "win32" else ".venv/bin/python"
    return f"{python} manage.py {arguments}"


def data_folder() -> Path:
    usual = user_data_path("gamenight", appauthor=False) if INSTALLED else SHIPPED / "data"
    folder = Path(environment.text("GAMENIGHT_DATA_DIR") or usual)
    try:
        folder = folder.expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError) as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({getattr(error, 'strerror', error)}): "
            "set GAMENIGHT_DATA_DIR to a folder that you can write to."
        ) from error
    return folder


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait until no other process holds this folder's lock. It is let go if its holder dies."""
    with (folder / "lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        try:
            yield
        finally:
            locks.unlock(file)  # Windows may be slow to do so when the file closes


def write_whole(path: Path, content: bytes) -> None:
    """Write a file that appears whole or not at all, and that only its owner can read."""
    handle, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
        Path(draft).replace(path)  # once it is closed, as Windows moves no open file
    finally:
        Path(draft).unlink(missing_ok=True)


def secret_key(folder: Path) -> str:
    """The key in the data folder, made on first use."""
    path = folder / "secret-key"
    if not path.exists():
        with locked(folder):  # so that processes that start together agree on one key
            if not path.exists():
                write_whole(path, secrets.token_urlsafe(50).encode())
    try:
        key = path.read_text(encoding="ascii").strip()
    except (OSError, UnicodeDecodeError):
        key = ""
    if not key:
        raise ImproperlyConfigured(f"Cannot read a key from {path}: delete it to get a new one.")
    return key


def static_digest() -> str:
    """Changes whenever a static file does, whether ours or a library's."""
    digest = hashlib.sha256(f"{version('django')} {version('django-htmx')}".encode())
    for path in sorted((SHIPPED / "static").rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]
