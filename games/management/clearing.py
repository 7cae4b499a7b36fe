"""Find what nobody has played lately, and delete it in short turns, so that people can play on."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Match, Night, Playgroup

TABLES_LAST = 365  # days at least, so that a class outlasts its holidays
MATCHES_AT_ONCE = 200
NIGHTS_AT_ONCE = 20  # each with its matches
WORK_SECONDS = 0.2
REST_SECONDS = 0.11  # a writer that is waiting for SQLite tries again every tenth of a second


class Counts(NamedTuple):
    nights: int
    matches: int
    tables: int


class Clearing:
    """Its queries ask about one row at a time, so checking a batch again costs only that batch."""

    def __init__(self, days: int) -> None:
        since = timezone.now() - timedelta(days)
        self.tables = Playgroup.objects.idle_since(
            timezone.now() - timedelta(max(days, TABLES_LAST))
        )
        table_is_idle = Exists(self.tables.filter(pk=OuterRef("playgroup")))
        at_table_in_use = Q(playgroup__isnull=False) & ~table_is_idle

        nights = Night.objects.filter(created__lt=since).exclude(at_table_in_use)
        nights = nights.exclude(began__gte=since).exclude(results__recorded__gte=since)
        self.nights = nights.exclude(matches__played_at__gte=since)
        night_is_idle = Exists(self.nights.filter(pk=OuterRef("night")))

        # A night that stays keeps the matches that its scoreboard is worked out from.
        on_a_scoreboard = Q(counts=True, night__isnull=False) & ~night_is_idle
        in_a_history = Q(finished_at__isnull=False) & at_table_in_use
        matches = Match.objects.filter(played_at__lt=since)
        self.matches = matches.exclude(on_a_scoreboard).exclude(in_a_history)
        self._rested_at = time.monotonic()

    def count(self) -> Counts:
        return Counts(self.nights.count(), self.matches.count(), self.tables.count())

    def delete(self) -> Counts:
        """Delete whatever is idle both now and when its turn comes."""
        night_batches = _batches(self.nights, NIGHTS_AT_ONCE)
        match_batches = _batches(self.matches, MATCHES_AT_ONCE)
        table_batches = _batches(self.tables, NIGHTS_AT_ONCE)
        nights = matches = tables = 0
        for batch in night_batches:
            with self._turn():  # a night goes whole, or stays whole
                idle = _locked(self.nights.filter(pk__in=batch))
                matches += _delete(self.matches.filter(night__in=idle))
                nights += _delete(Night.objects.filter(pk__in=idle))
        for batch in match_batches:
            with self._turn():
                matches += _delete(self.matches.filter(pk__in=batch))
        for batch in table_batches:
            with self._turn():
                tables += _delete(self.tables.filter(pk__in=batch))
        return Counts(nights, matches, tables)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """One transaction, after a rest if other writers have been kept waiting for long."""
        if connection.vendor == "sqlite" and time.monotonic() - self._rested_at > WORK_SECONDS:
            time.sleep(REST_SECONDS)
            self._rested_at = time.monotonic()
        with transaction.atomic():
            yield


def _batches(rows: QuerySet[Any], size: int) -> list[list[int]]:
    ids = list(rows.order_by("pk").values_list("pk", flat=True))
    return [ids[first : first + size] for first in range(0, len(ids), size)]


def _locked(rows: QuerySet[Any]) -> list[int]:
    """The ids of these rows, which nobody can now change until the transaction ends."""
    return list(rows.select_for_update().values_list("pk", flat=True))


def _delete(rows: QuerySet[Any]) -> int:
    ids = _locked(rows)
    rows.model.objects.filter(pk__in=ids).only("pk").delete()
    return len(ids)
