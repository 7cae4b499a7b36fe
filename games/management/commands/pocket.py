from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.catalogue.pocket import pocket_edition
from games.management.database import bring_up_to_date


class Command(BaseCommand):
    help = "Save every game, Pick 3 and a score pad as one HTML file that needs no network."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("-o", "--output", type=Path, default="game-night.html", metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        bring_up_to_date()
        path = Path(options["output"])
        try:
            path.write_bytes(pocket_edition().html.encode())
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        self.stdout.write(f"Saved {path}")
