"""Delete nights, matches and remembered tables in short turns, so that other people play on."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from django.core.cache import caches
from django.db import OperationalError, connection, transaction
from django.db.models import SET_NULL, Count, Q, QuerySet
from django.db.models.deletion import get_candidate_relations_to_delete

from games.models.batches import id_batches
from games.models.final_score import FinalScore
from games.models.guest import Guest
from games.models.keys import new_stamp
from games.models.match import Match
from games.models.night import Night
from games.models.playgroup import Playgroup
from games.models.reading import PATIENCE_SECONDS
from games.models.seat import Seat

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

    def playgroups(self, playgroups: QuerySet[Playgroup], *, keep_games: bool = False) -> None:
        """Their games go first, so that a table whose deletion is cut short can still be found."""
        for pk in list(playgroups.values_list("pk", flat=True)):
            playgroup = playgroups.filter(pk=pk)
            if playgroup.exists():
                self._part_from_games(pk, keep_games)
            with self._turn():
                if _locked(playgroup):
                    self._part_from_games(pk, keep_games)  # any that were begun meanwhile
                    _delete(Playgroup.objects.filter(pk=pk))
                    self.counts[Playgroup] += 1

    def _part_from_games(self, playgroup: int, keep_games: bool) -> None:
        nights = Night.objects.filter(made_for(playgroup))
        matches = Match.objects.filter(made_for(playgroup))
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


def made_for(playgroup: Any) -> Q:
    """The nights or matches that are in this table's history, or were taken out of it."""
    return Q(playgroup=playgroup) | Q(taken_out_of=playgroup)


def take_out_nights(ids: Ids, taken_out_of: Playgroup | None = None) -> None:
    """Take nights and their matches out of a table's history. Their own links still work."""
    nights = Night.objects.filter(pk__in=ids)
    nights.update(playgroup=None, taken_out_of=taken_out_of, stamp=new_stamp())
    Guest.objects.filter(night__in=ids).update(person=None)
    for batch in id_batches(Match.objects.filter(night__in=ids)):
        take_out_matches(batch)


def take_out_matches(ids: Ids, taken_out_of: Playgroup | None = None) -> None:
    matches = Match.objects.filter(pk__in=ids)
    matches.update(playgroup=None, taken_out_of=taken_out_of, stamp=new_stamp())
    FinalScore.objects.filter(seat__match__in=ids).delete()
    Seat.objects.filter(match__in=ids).update(person=None)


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
    # A move that holds its match must still be able to commit rows that name its night or table.
    locking = rows.order_by("pk").select_for_update(no_key=rows.model is not Match)
    return list(locking.values_list("pk", flat=True))
