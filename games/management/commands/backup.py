from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.management.backups.files import is_backup
from games.management.backups.rows import latest_migrations
from games.management.backups.saving import save_backup
from games.management.database import bring_up_to_date, check_usable, one_at_a_time


class Command(BaseCommand):
    help = "Save everything that people have stored to one file. The server can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.is_dir():
            raise CommandError(f"{file} is a folder: name a file, such as {file / 'dice.backup'}.")
        if file.exists() and not may_replace(file):
            raise CommandError(f"{file} exists and is not a backup: choose another name.")
        # An existing database is saved as it stands, so that a backup can come before an upgrade.
        with one_at_a_time():
            is_new = not latest_migrations()
        if is_new:
            bring_up_to_date()
        with one_at_a_time():
            check_usable()
            save_backup(file)
        if options["verbosity"]:
            self.stdout.write(f"Saved {file}")


def may_replace(file: Path) -> bool:
    """Whether this is an earlier backup, or an empty file."""
    if not file.is_file():
        return False
    return file.stat().st_size == 0 or is_backup(file)
