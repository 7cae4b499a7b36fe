"""Take a backup: the owner's own, or the one that comes before every upgrade and restore."""

import sys
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.base import OutputWrapper
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from gamenight import folders
from games.management.backups.files import Heading, read_rows, write_backup
from games.management.backups.rows import every_row, latest_migrations, snapshot

MOST_KEPT = 5  # of those taken before upgrades, and as many of those taken before restores
# It has no number, so the release that wrote the database will not refuse its backup as newer.
EARLIER_RELEASE = "(an earlier release)"


def save_backup(path: Path) -> None:
    """Save the database as it stands, whether or not it has been upgraded."""
    with snapshot():
        migrations = latest_migrations()
        is_upgraded = set(MigrationLoader(None).graph.leaf_nodes("games")) <= set(migrations)
        release = folders.release() if is_upgraded else EARLIER_RELEASE
        heading = Heading(release, f"{timezone.now():%Y-%m-%d %H:%M} UTC", migrations)
        try:
            with closing(every_row(migrations)) as rows:  # or its cursor outlives the connection
                write_backup(path.resolve(), heading, rows)
        except OSError as error:
            raise CommandError(f"Cannot write {path} ({error.strerror}).") from error


def back_up_before(change: str, spare: Path | None = None) -> str:
    """Save a backup in the data folder, and say where. The oldest goes, unless it is `spare`."""
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    earlier = sorted(folder.glob(f"before-{change}-*.backup"))
    path = folder / f"before-{change}-{timezone.now():%Y-%m-%d-%H%M%S-%f}.backup"
    try:
        save_backup(path)
    except CommandError as error:
        raise CommandError(
            f"{error} The {change} needs that backup, so it was not begun."
        ) from None
    # An upgrade that fails at every start must not push out the backup that is wanted.
    if earlier and _hold_the_same(earlier[-1], path):
        path.unlink()
        path = earlier.pop()
    for old in earlier[: 1 - MOST_KEPT]:
        if not (spare and old.samefile(spare)):
            old.unlink()
    return f"Before the {change}, everything was backed up to {path}"


def back_up_before_migrating(plan: Any, verbosity: int, **signal: Any) -> None:
    """However `migrate` is run, except in a restore's transaction: that has its own backup."""
    if plan and not connection.in_atomic_block and latest_migrations():
        # Other commands migrate quietly, and their output may be JSON.
        output = signal["stdout"] if verbosity else OutputWrapper(sys.stderr)
        output.write(back_up_before("upgrade"))


def _hold_the_same(first: Path, second: Path) -> bool:
    try:
        return all(one == other for one, other in zip_longest(read_rows(first), read_rows(second)))
    except (CommandError, ValueError):  # the earlier one is damaged
        return False
