from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.engine.words import counted, listed
from games.management.asking import add_yes_flag, ask_first
from games.management.clearing import Clearing, Counts
from games.management.database import bring_up_to_date

MOST_DAYS = 36_500


class Command(BaseCommand):
    help = (
        "Delete the nights and matches that nobody has opened or played lately. Games are never "
        "touched, and a remembered group keeps its history until it has gone unused for a year."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days", type=int, default=180, help="keep this many days' worth; default: 180"
        )
        add_yes_flag(parser)

    def handle(self, *args: Any, days: int, yes: bool, **options: Any) -> None:
        if not 0 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 0 to {MOST_DAYS}, not {days}.")
        bring_up_to_date()
        clearing = Clearing(days)
        counts = clearing.count()
        idle = f"not used for {counted(days, 'day')}"
        if not any(counts):
            self.stdout.write(f"There are no nights or matches {idle}.")
            return
        if not yes:
            ask_first(f"delete {in_words(counts)} {idle} (backups keep what they hold)")
        self.stdout.write(f"Deleted {in_words(clearing.delete())}.")


def in_words(counts: Counts) -> str:
    amounts = [counted(counts.nights, "night"), counted(counts.matches, "match", "matches")]
    if counts.groups:
        amounts.append(counted(counts.groups, "remembered group"))
    return listed(amounts)
