"""Delete nights, matches and remembered groups in short turns, so that other people play on."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from django.core.cache import caches
from django.db import OperationalError, connection, transaction
from django.db.models import SET_NULL, Count, Q, QuerySet
from django.db.models.deletion import get_candidate_relations_to_delete

from games.common.batches import id_batches
from games.common.optional_writes import PATIENCE_SECONDS
from games.groups.membership import take_out_matches, take_out_nights
from games.groups.models import Group
from games.matches.models import Match
from games.nights.models import Night

GUESTS_AT_ONCE = 100  # of nights, each of which goes whole with its matches
WORK_SECONDS = 0.2
REST_SECONDS = 0.11  # a writer that is waiting for SQLite tries again every tenth of a second
IN_BACKUPS = (
    "Backups of this site that were made earlier still hold its names, "
    "until whoever runs the site deletes them."
)

Ids = list[int]


class Deletion:
    """Each method deletes the rows that its query finds both at first and when their turn comes."""

    def __init__(self) -> None:
        self.counts: Counter[type] = Counter()  # by model
        self._rested_at = time.monotonic()

    def nights(self, nights: QuerySet[Night]) -> None:
        self._in_turns(nights, _night_batches(nights), self._delete_nights)

    def matches(self, matches: QuerySet[Match]) -> None:
        self._in_turns(matches, id_batches(matches), self._delete_matches)

    def groups(self, groups: QuerySet[Group], *, keep_games: bool = False) -> None:
        """Their games go first, so that a group whose deletion is cut short can still be found."""
        for pk in list(groups.values_list("pk", flat=True)):
            group = groups.filter(pk=pk)
            if group.exists():
                self._part_from_games(pk, keep_games)
            with self._turn():
                if _locked(group):
                    self._part_from_games(pk, keep_games)  # any that were begun meanwhile
                    _delete(Group.objects.filter(pk=pk))
                    self.counts[Group] += 1

    def _part_from_games(self, group: int, keep_games: bool) -> None:
        nights = Night.objects.filter(made_for(group))
        matches = Match.objects.filter(made_for(group))
        if keep_games:
            self._in_turns(nights, _night_batches(nights), take_out_nights)
            self._in_turns(matches, id_batches(matches), take_out_matches)
        else:
            self.nights(nights)
            self.matches(matches)

    def _delete_nights(self, ids: Ids) -> None:
        for batch in id_batches(Match.objects.filter(night__in=ids)):
            self._delete_matches(_locked(Match.objects.filter(pk__in=batch)))
        _delete(Night.objects.filter(pk__in=ids))
        self.counts[Night] += len(ids)

    def _delete_matches(self, ids: Ids) -> None:
        _delete(Match.objects.filter(pk__in=ids))
        self.counts[Match] += len(ids)

    def _in_turns(
        self, rows: QuerySet[Any], batches: Sequence[Ids], act: Callable[[Ids], None]
    ) -> None:
        for batch in batches:
            with self._turn():
                act(_locked(rows.filter(pk__in=batch)))

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """One transaction, after a rest if other writers have been kept waiting for long."""
        is_tired = time.monotonic() - self._rested_at > WORK_SECONDS
        if is_tired and connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(REST_SECONDS)
            self._rested_at = time.monotonic()
        with transaction.atomic():
            yield


@contextmanager
def deleting() -> Iterator[Deletion]:
    """Afterwards, the deleted names are also wiped from this process's caches and SQLite's log."""
    yield Deletion()
    for cache in caches.all():
        cache.clear()
    database: Any = connection
    if database.vendor == "sqlite":
        # If a long reader is in the way, later writes overwrite the log instead.
        with suppress(OperationalError), database.waiting_at_most(PATIENCE_SECONDS):
            database.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)").close()


def made_for(group: Any) -> Q:
    """The nights or matches that are in this group's history, or were taken out of it."""
    return Q(group=group) | Q(taken_out_of=group)


def _night_batches(nights: QuerySet[Night]) -> list[Ids]:
    batches: list[Ids] = []
    room = 0
    for pk, guests in nights.order_by("pk").values_list("pk").annotate(Count("guests")):
        if guests >= room:
            batches.append([])
            room = GUESTS_AT_ONCE
        batches[-1].append(pk)
        room -= guests
    return batches


def _delete(rows: QuerySet[Any]) -> None:
    """As `rows.delete()`, but without loading every row that follows, which is most of its cost."""
    relations: Iterable[Any] = get_candidate_relations_to_delete(rows.model._meta)
    for relation in relations:
        field = relation.remote_field
        related = field.model._base_manager.filter(**{f"{field.name}__in": rows})
        if relation.on_delete is SET_NULL:
            related.update(**{field.name: None})
        else:
            _delete(related)
    rows._raw_delete(rows.db)


def _locked(rows: QuerySet[Any]) -> Ids:
    """The ids of these rows, which nobody can now change until the transaction ends."""
    # A move that holds its match must still be able to commit rows that name its night or group.
    locking = rows.order_by("pk").select_for_update(no_key=rows.model is not Match)
    return list(locking.values_list("pk", flat=True))
