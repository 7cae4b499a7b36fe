from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.engine.words import counted, listed
from games.management.asking import add_yes_flag, ask_first
from games.management.database import bring_up_to_date
from games.models import Match, Night, Playgroup

MOST_DAYS = 36_500
BATCH = 200
TABLES_LAST = 365  # days at least, so that a class outlasts its holidays


class Command(BaseCommand):
    help = (
        "Delete the nights and matches that nobody has played lately. Games are never touched, "
        "and a remembered table keeps its history until it has gone unused for a year."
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
        since = timezone.now() - timedelta(days=days)
        tables = Playgroup.objects.idle_since(timezone.now() - timedelta(max(days, TABLES_LAST)))
        in_use = Playgroup.objects.exclude(pk__in=tables)
        nights = Night.objects.filter(created__lt=since).exclude(playgroup__in=in_use)
        nights = nights.exclude(began__gte=since).exclude(results__recorded__gte=since)
        nights = nights.exclude(matches__played_at__gte=since)
        # A night that stays keeps the matches that its scoreboard is worked out from.
        staying = Night.objects.exclude(pk__in=nights)
        matches = Match.objects.filter(played_at__lt=since).exclude(counts=True, night__in=staying)
        matches = matches.exclude(playgroup__in=in_use, finished_at__isnull=False)
        idle = f"not played for {counted(days, 'day')}"
        if not (nights.exists() or matches.exists() or tables.exists()):
            self.stdout.write(f"There are no nights or matches {idle}.")
            return
        if not yes:
            ask_first(f"delete {in_words(nights.count(), matches.count(), tables.count())} {idle}")
        # The queries run afresh, so anything played while the question waited is kept.
        with transaction.atomic():
            table_ids = list(tables.values_list("pk", flat=True))
            night_ids = list(nights.values_list("pk", flat=True))
            match_ids = list(matches.values_list("pk", flat=True))
            _delete(Match.objects.all(), match_ids)
            _delete(Night.objects.all(), night_ids)
            _delete(Playgroup.objects.all(), table_ids)
        self.stdout.write(f"Deleted {in_words(len(night_ids), len(match_ids), len(table_ids))}.")


def _delete(rows: QuerySet[Any], ids: list[int]) -> None:
    """A few at a time, because Django loads each one with its guests, seats and results."""
    for first in range(0, len(ids), BATCH):
        rows.filter(pk__in=ids[first : first + BATCH]).delete()


def in_words(nights: int, matches: int, tables: int = 0) -> str:
    amounts = [counted(nights, "night"), counted(matches, "match", "matches")]
    if tables:
        amounts.append(counted(tables, "remembered table"))
    return listed(amounts)
