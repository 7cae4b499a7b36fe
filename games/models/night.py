"""A planned night: what is stored of it, and the lock under which it changes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, time
from typing import Any, Self

from django.db import models, transaction
from django.dispatch import Signal
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.models.game import Game
from games.models.guest import store_guests
from games.models.keys import new_key, new_stamp
from games.models.match import Match, MatchQuerySet
from games.models.planned_games import planned_games
from games.models.reading import note_use
from games.models.result import TYPED, Result, with_players
from games.models.scoreboard import ScoreLine
from games.planning.lateness import Pace, pace
from games.planning.plan import Plan
from games.planning.progress import apparent_start, finishing_times
from games.planning.running_order import Entry, running_order
from games.planning.standings import Standing, standings

USUAL_START = time(19)
UNTITLED = "Game night"
BEHIND = (
    "This night was changed in another tab or on another phone, or by a tap just before this one, "
    "so this last change was not made. Check the plan as it now stands before you try again."
)

# Sent with `night`, in the transaction that saves its plan.
guests_changed = Signal()


class Night(models.Model):
    host_key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)
    guest_key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)
    title = models.CharField(max_length=60, blank=True)
    start = models.TimeField(default=USUAL_START)  # on the host's own clock
    utc_offset = models.SmallIntegerField(null=True, blank=True)  # that clock's, in minutes
    began = models.DateTimeField(null=True, blank=True)
    called_off = models.BooleanField(default=False)  # ended with games still unplayed
    stored_plan = models.JSONField()  # a `games.planning.stored.StoredPlan`
    revision = models.PositiveIntegerField(default=1)
    stamp = models.CharField(max_length=12, default=new_stamp, editable=False)  # pages poll this
    created = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True)  # when it was last opened, to the hour
    playgroup = models.ForeignKey(
        "games.Playgroup", models.SET_NULL, null=True, blank=True, related_name="nights"
    )
    # The table whose history it was taken out of. It is still deleted when that is forgotten.
    taken_out_of = models.ForeignKey(
        "games.Playgroup", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    def __str__(self) -> str:
        return self.title or UNTITLED

    def save(self, **options: Any) -> None:
        self.stamp = new_stamp()
        super().save(**options)

    def get_absolute_url(self) -> str:
        """The guests' link. The host's is given out only on purpose."""
        return reverse("night", args=[self.guest_key])

    @classmethod
    def with_plan(cls, plan: Plan, **settings: Any) -> Self:
        """A new night, for `save_plan` to save."""
        night = cls(**settings)
        night.plan = plan
        return night

    @transaction.atomic
    def save_plan(self) -> None:
        """Save the night with `plan` as it now stands, and make its guests' rows follow."""
        self.stored_plan = self.plan.stored()
        self.save()
        for guest in store_guests(self.pk, self.plan.guests):
            guest.seats.update(name=str(guest))
        self.matches.update(stamp=new_stamp())  # they show its title and its guests' names
        guests_changed.send(Night, night=self)

    def note_use(self) -> None:
        note_use(self, self.used_at, self.created)

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        self.__dict__.pop("plan", None)

    @cached_property
    def plan(self) -> Plan:
        while not (plan := self._read_plan()).knows_everyone:
            # Someone came or went between reading the night and reading its guests.
            revision = self.revision
            self.refresh_from_db()
            if self.revision == revision:
                break
        return plan

    @property
    def outline(self) -> Plan:
        """The plan without its guests, which is all that a list of nights needs to read."""
        return Plan.read(self.stored_plan, ())

    @property
    def order(self) -> list[Entry]:
        return running_order(self.plan, self.start)

    def games(self) -> dict[str, Game]:
        """Today's rules by planned key, less any variation or game that has gone."""
        return planned_games(self.plan)

    def standings(self, results: Collection[Result]) -> list[Standing]:
        outcomes = [(result.winners, result.finish) for result in with_players(results)]
        return standings(self.plan.guests, outcomes)

    def pace(self, results: Collection[Result], now: datetime) -> Pace:
        order = self.order
        began = self.began or apparent_start(order, results, self.start, self.utc_offset)
        return pace(order, finishing_times(order, results), began, now)

    def is_over(self) -> bool:
        """Whether the host has ended it, or every game has its results."""
        if self.called_off:
            return True
        return len(finishing_times(self.order, list(self.results.all()))) == len(self.plan.slots)

    def lock(self) -> None:
        """Read the night afresh, and hold it against other writers until the transaction ends.

        Every change is made under this lock, so taking it is what renews the stamp.
        """
        Night.objects.filter(pk=self.pk).update(stamp=new_stamp())
        self.refresh_from_db()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A transaction that holds the night's lock."""
        with transaction.atomic():
            self.lock()
            yield

    def matches_at(self, slot: int, table: int) -> MatchQuerySet:
        return Match.objects.filter(night=self).counting_at(slot, table)

    def match_in_play(self, slot: int, table: int) -> Match | None:
        return self.matches_at(slot, table).unfinished().last()

    def record_result(
        self, slot: int, table: int, winners: Collection[int], plays: int = TYPED
    ) -> Result:
        """Record or replace the result of one table, counted from 1, of one planned game.

        `winners` are guests' numbers: all but the loser where a game has only a loser, and none
        where nobody won. Raises PlanError, changing nothing, if the plan has no such table or
        they are not at it. Safe to repeat, and to call from several requests at once.
        """
        with self.locked(), closing_at_the_end(self):
            return ScoreLine(self.pk, self.plan, slot, table).record(winners, plays)

    def count_matches(self, slot: int, table: int) -> None:
        """Make a table's result whoever won most of its matches, unless the host typed one."""
        with self.locked():
            ScoreLine(self.pk, self.plan, slot, table).count_matches(self.record_result)

    def _read_plan(self) -> Plan:
        return Plan.read(self.stored_plan, [guest.planned for guest in self.guests.all()])


@contextmanager
def closing_at_the_end(night: Night) -> Iterator[None]:
    """If this change ends the night, the matches that are still going on stop counting."""
    was_over = night.is_over()
    yield
    if was_over or not night.is_over():
        return
    # A typed result is safe from its table's match, which the host may yet go back to.
    typed = set(night.results.filter(plays=TYPED).values_list("slot", "table"))
    unfinished = night.matches.filter(counts=True, finished_at=None)
    stop_counting([each for each in unfinished if (each.slot, each.table) not in typed])


def stop_counting(matches: Sequence[Match]) -> None:
    stopped = Match.objects.filter(pk__in=[match.pk for match in matches])
    stopped.update(counts=False, stamp=new_stamp())
