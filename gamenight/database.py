"""Which database to use, and what to say when it cannot be used."""

import shutil
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from gamenight import folders

SQLITE = "gamenight.sqlite3"
DJANGOS_SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
DAMAGE = ("not a database", "malformed")
FULL = ("disk is full", "No space left on device")
NEARLY_NO_ROOM = 2**20  # bytes


def configure(url: str, data_folder: Path) -> dict[str, Any]:
    if not url:
        return _sqlite(data_folder / "gamenight.sqlite3")
    try:
        given = dict(dj_database_url.parse(url))
    except ValueError:
        given = {}
    if given.get("NAME") not in {None, "", ":memory:"}:
        if given["ENGINE"] == DJANGOS_SQLITE:
            return _sqlite(Path(str(given["NAME"])).absolute())
        if given["ENGINE"] == POSTGRESQL:
            return _postgresql(given)
    # The value is not repeated, because it may hold a password.
    raise ImproperlyConfigured(
        "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME, "
        "with any punctuation in the password percent-encoded."
    )


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": SQLITE,
        "NAME": path,
        "CONN_MAX_AGE": None,
        # It takes all three to keep concurrent writers from meeting "database is locked".
        # secure_delete overwrites a deleted row, so that its names leave the file too.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
            "timeout": 20,
        },
    }


def _postgresql(given: dict[str, Any]) -> dict[str, Any]:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        install = "pip install 'psycopg[binary,pool]'"
        if not folders.INSTALLED:
            install = ".venv/bin/pip install -e '.[postgres]'"
        raise ImproperlyConfigured(
            f"DATABASE_URL needs PostgreSQL's driver, which `{install}` adds."
        )
    options = {"connect_timeout": 10, **given.get("OPTIONS", {})}
    return given | {"OPTIONS": options, "CONN_HEALTH_CHECKS": True}


def is_out_of_room(error: BaseException, database: dict[str, Any]) -> bool:
    if any(sign in str(error) for sign in FULL):
        return True
    # This is all that SQLite says when it has no room for the index of its log.
    if "disk I/O error" in str(error):
        return shutil.disk_usage(Path(database["NAME"]).parent).free < NEARLY_NO_ROOM
    # SQLite rolls back by itself, so the error on top may be about a savepoint that has gone.
    return error.__context__ is not None and is_out_of_room(error.__context__, database)


def is_away(error: Exception, database: dict[str, Any]) -> bool:
    """Whether an OperationalError may pass by itself. SQLite also raises it for faulty SQL."""
    return database["ENGINE"] != SQLITE or "database is locked" in str(error)


def explain(error: Exception, database: dict[str, Any]) -> str:
    """One sentence for a database error, whichever command met it."""
    reason = str(error).strip().partition("\n")[0].rstrip(".")
    name = database["NAME"]
    if is_out_of_room(error, database):
        return f"The disk that holds the database {name} is full: free some space on it."
    if database["ENGINE"] != SQLITE:
        cause = reason.rpartition("failed: ")[2].removeprefix("FATAL:")
        reason = " ".join(cause.split())
        place = f"{database['HOST'] or 'this computer'} port {database['PORT'] or 5432}"
        return f"Cannot use the database {name} on {place} ({reason}): check DATABASE_URL."
    if any(sign in reason for sign in DAMAGE):
        return (
            f"The database {name} is damaged: move it aside, then start afresh "
            f"or run `{folders.command('restore FILE')}`."
        )
    return f"Cannot use the database {name} ({reason})."
