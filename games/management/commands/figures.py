from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from games.catalogue.loading.figures import read_measured
from games.catalogue.loading.files import read_catalogue
from games.catalogue.loading.measuring import measure, stale, write_measured
from games.management.progress import show_progress


class Command(BaseCommand):
    help = "Simulate the games whose rules have changed, and update fixtures/figures.json."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--check", action="store_true", help="only say which are stale")

    def handle(self, *args: Any, check: bool, **options: Any) -> None:
        files = read_catalogue(settings.CATALOGUE_DIR)
        measured = read_measured(settings.CATALOGUE_DIR)
        changed = stale(files, measured)
        names = ", ".join(file.slug for file in changed)
        if not changed:
            self.stdout.write("The figures are up to date.")
        elif check:
            raise CommandError(f"Stale figures, which `make figures` renews: {names}")
        else:
            measured |= measure(changed, self.report)
            current = {file.slug: measured[file.slug] for file in files if file.slug in measured}
            write_measured(settings.CATALOGUE_DIR, current)
            self.stdout.write(f"Measured: {names}")

    def report(self, done: int, total: int) -> None:
        show_progress(self.stderr, done, total, "measurements")
