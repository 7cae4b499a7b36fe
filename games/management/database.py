"""Get the database ready. Its errors are left to `gamenight.cli`, which words them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader

from gamenight import folders

UPGRADE_LOCK = int.from_bytes(b"dicegame")  # any number that every process agrees on
POOL_WAIT_SECONDS = 20


def bring_up_to_date() -> None:
    """Create or upgrade the database and its catalogue, so that any command can be the first."""
    with one_at_a_time():
        check_usable()
        call_command("migrate", interactive=False, verbosity=0)


def check_usable() -> None:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            if cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DatabaseError("database disk image is malformed")
    loader = MigrationLoader(connection)
    if unknown_migrations(key for key in loader.applied_migrations if key[0] == "games"):
        raise CommandError(
            f"The database was upgraded by a newer Game Night than this one ({folders.release()}): "
            "install that release again."
        )


def unknown_migrations(keys: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
    return set(keys) - MigrationLoader(None).disk_migrations.keys()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Processes that start together take turns, on this computer or, with PostgreSQL, on any."""
    with folders.locked(settings.DATA_DIR), _advisory_lock():
        yield


@contextmanager
def _advisory_lock() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [UPGRADE_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [UPGRADE_LOCK])


def share_connections() -> None:
    """From now on, threads borrow from a small pool: PostgreSQL allows only 100 in all.

    Not a setting, because a pool answers a wrong password with a long wait and no reason.
    """
    if connection.vendor != "postgresql":
        return  # SQLite's stays open, which keeps the files that readers need if the disk fills
    connection.close()
    connection.settings_dict["OPTIONS"]["pool"] = {
        "min_size": 1,
        "max_size": settings.DATABASE_CONNECTIONS,
        "timeout": POOL_WAIT_SECONDS,
        # Otherwise its retries slow down until it takes minutes to notice a recovery.
        "reconnect_timeout": 5,
    }
