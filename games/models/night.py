"""A planned night: what is stored of it, and the lock under which it changes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime, time
from random import Random
from typing import Any

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.models.belonging import follow_night
from games.models.candidates import on_offer
from games.models.edit import MOST_EDITS, SETTINGS, Edit
from games.models.errors import StaleError
from games.models.game import Game
from games.models.guest import store_guests
from games.models.keys import new_key, new_stamp
from games.models.match import Match, MatchQuerySet
from games.models.planned_games import planned_games
from games.models.reading import note_use
from games.models.result import TYPED, Result, with_players
from games.models.scoreboard import ScoreLine
from games.models.seat import rename_seats
from games.models.under_way import closing_at_the_end, drop_broken_tables, progress_of
from games.planning.guests import Guest as PlannedGuest
from games.planning.guests import guest_list
from games.planning.in_play import DraftInPlay, Progress
from games.planning.lateness import Pace, pace
from games.planning.obstacles import PlanError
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
        """Save the night. If `stored_plan` was set from `Plan.to_json`, its guests become rows."""
        self.stamp = new_stamp()
        if "guests" not in self.stored_plan:
            super().save(**options)
            return
        self.plan = Plan.from_json(self.stored_plan)
        self.stored_plan = self.plan.stored()
        with transaction.atomic():
            super().save(**options)
            rename_seats(store_guests(self.pk, self.plan.guests))
            follow_night(self)
            self.matches.update(stamp=new_stamp())  # they show its title and its guests' names

    def get_absolute_url(self) -> str:
        """The guests' link. The host's is given out only on purpose."""
        return reverse("night", args=[self.guest_key])

    def note_use(self) -> None:
        note_use(self, self.used_at, self.created)

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        self.__dict__.pop("plan", None)

    @cached_property
    def plan(self) -> Plan:
        if "guests" in self.stored_plan:  # not saved yet
            return Plan.from_json(self.stored_plan)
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
        outcomes = [(result.winners, result.only_a_loser) for result in with_players(results)]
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

    def progress(self) -> Progress:
        return progress_of(self)

    def lock(self) -> None:
        """Read the night afresh, and hold it against other writers until the transaction ends.

        Every change is made under this lock, so taking it is what renews the stamp.
        """
        Night.objects.filter(pk=self.pk).update(stamp=new_stamp())
        self.refresh_from_db()

    @contextmanager
    def locked(self, revision: int | None = None) -> Iterator[None]:
        """A transaction that holds the night's lock. Refuses a revision that is past."""
        with transaction.atomic():
            self.lock()
            if revision not in (None, self.revision):
                raise StaleError(BEHIND)
            yield

    def draft(self, collection: str | None = None) -> DraftInPlay:
        """A copy of the plan to change. `collection` is the new brief's, if that has another."""
        games = on_offer(self.plan.brief.collection if collection is None else collection)
        return DraftInPlay(self.plan, games, Random(), self.progress())

    @contextmanager
    def editing(self, revision: int, collection: str | None = None) -> Iterator[DraftInPlay]:
        """Change the plan through a draft. Unless that raises, the whole night is saved.

        The lock is held throughout. For a change that may be slow, see replanning.py.
        """
        with self.locked(revision), self.recording() as edit:
            draft = self.draft(collection)
            yield draft
            self.revise(draft.finished())
            edit.summary = draft.in_a_sentence()

    @contextmanager
    def recording(self) -> Iterator[Edit]:
        """Keep the night as it is, to undo the change by. Hold the lock, and call `revise`."""
        settings = {name: getattr(self, name) for name in SETTINGS}
        edit = Edit(night=self, revision=self.revision, stored_plan=self.plan.to_json(), **settings)
        remembered = self.guests.exclude(person=None).values_list("number", "person")
        edit.persons = {str(number): person for number, person in remembered}
        counted = list(self.matches.filter(counts=True).values_list("pk", flat=True))
        with closing_at_the_end(self):
            yield edit
        dropped = self.matches.filter(pk__in=counted, counts=False)
        edit.dropped = list(dropped.values_list("pk", flat=True))
        edit.save()
        self.edits.filter(revision__lte=edit.revision - MOST_EDITS).delete()

    def revise(self, plan: Plan) -> None:
        """Save the night with this plan, as its next revision."""
        before, self.stored_plan = self.plan, plan.to_json()
        self.revision += 1
        self.save()
        drop_broken_tables(self, before)

    def guests_who_played(self) -> set[int]:
        """The numbers of those in a result, in a match that counts, or seated for a begun game."""
        numbers = set(self.guests.exclude(results=None).values_list("number", flat=True))
        numbers.update(
            self.guests.filter(seats__match__counts=True).values_list("number", flat=True)
        )
        progress = self.progress()
        for slot in self.plan.slots:
            if slot.number in progress.played | progress.begun:
                numbers.update(slot.players)
        return numbers

    def guests_for(
        self, names: Sequence[str], people: int, leaving: int = 0
    ) -> tuple[PlannedGuest, ...]:
        """A new guest list, for `Draft.rebrief`, that still knows everyone who has played."""
        before = []
        for guest in self.plan.guests:
            before.append(replace(guest, away=True) if guest.number == leaving else guest)
        return guest_list(names, people, before, self.guests_who_played())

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
            with suppress(PlanError):  # a move is never refused for the plan's sake
                self._seat_again(slot)

    def clear_result(self, slot: int, table: int) -> None:
        """A typed result gives way to the table's matches. If it came from them, they drop out."""
        with self.locked():
            ScoreLine(self.pk, self.plan, slot, table).clear()
            self.count_matches(slot, table)
            self._seat_again(slot)

    def _read_plan(self) -> Plan:
        return Plan.read(self.stored_plan, [guest.planned for guest in self.guests.all()])

    def _seat_again(self, number: int) -> None:
        """Seat afresh a game whose play has been cleared, if people have come or gone since."""
        slot = self.plan.find(number)
        if not slot or set(slot.players) == {guest.number for guest in self.plan.present}:
            return
        has_result = self.results.filter(slot=number).exists()
        if has_result or self.matches.filter(slot=number, counts=True).exists():
            return
        with self.editing(self.revision) as draft:
            draft.played.discard(number)
            draft.rebrief(draft.brief, draft.guests)
            draft.summary = f"{slot.game.title} is seated for those who are here now."
