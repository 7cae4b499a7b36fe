"""A planned night, and the results of its games."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime, time
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.models.candidates import on_offer
from games.models.errors import StaleError
from games.models.game import Game
from games.models.keys import new_key
from games.models.variation import vary
from games.planning.candidates import Outcome
from games.planning.draft import Draft
from games.planning.guests import Guest, guest_list
from games.planning.lateness import Pace, likely_start, pace
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.planning.running_order import Entry, running_order
from games.planning.standings import Standing, points_each, standings, won_most

if TYPE_CHECKING:
    from games.models.match import Match

USUAL_START = time(19)


class Night(models.Model):
    host_key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)
    guest_key = models.CharField(max_length=32, unique=True, default=new_key, editable=False)
    title = models.CharField(max_length=60, blank=True)
    start = models.TimeField(default=USUAL_START)  # on the host's own clock
    utc_offset = models.SmallIntegerField(null=True, blank=True)  # that clock's, in minutes
    began = models.DateTimeField(null=True, blank=True)
    called_off = models.BooleanField(default=False)  # ended with games still unplayed
    # With each game's facts as planned, so that it opens whatever becomes of the catalogue.
    stored_plan = models.JSONField()
    revision = models.PositiveIntegerField(default=1)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title or "Game night"

    def get_absolute_url(self) -> str:
        """The guests' link. The host's is given out only on purpose."""
        return reverse("night", args=[self.guest_key])

    @cached_property
    def plan(self) -> Plan:
        return Plan.from_json(self.stored_plan)

    @property
    def order(self) -> list[Entry]:
        return running_order(self.plan, self.start)

    def games(self) -> dict[str, Game]:
        """Today's rules by planned key, less any variation or game that has gone."""
        planned = [slot.game for slot in (*self.plan.slots, self.plan.spare) if slot]
        rows = Game.objects.prefetch_related("variations").in_bulk(
            [game.slug for game in planned], field_name="slug"
        )
        found = {}
        for game in planned:
            if game.slug in rows:
                found[game.key] = row = rows[game.slug]
                offered = {variation.slug for variation in row.variations.all()}
                with suppress(ValidationError):
                    found[game.key] = vary(row, offered.intersection(game.key.split(":")[1:]))
        return found

    @contextmanager
    def locked(self, revision: int | None = None) -> Iterator[None]:
        """Hold the night, freshly read, against other writers. Refuses a revision that is past."""
        with transaction.atomic():
            self.refresh_from_db(from_queryset=Night.objects.select_for_update())
            self.__dict__.pop("plan", None)
            if revision not in (None, self.revision):
                raise StaleError(
                    "This night was changed in another tab or on another phone, so your change "
                    "was not made. Check the plan as it now stands, then try again."
                )
            yield

    @contextmanager
    def editing(self, revision: int, collection: str | None = None) -> Iterator[Draft]:
        """Change the plan through a draft. Unless that raises, the whole night is saved."""
        games = on_offer(self.plan.brief.collection if collection is None else collection)
        with self.locked(revision):
            played = self.results.values_list("slot", flat=True)
            yield (draft := Draft(self.plan, games, Random(), set(played)))
            self.plan = draft.finished()
            self.stored_plan = self.plan.to_json()
            self.revision += 1
            self.save()
            self._follow_seats(draft.before, set(played))

    def _follow_seats(self, before: Plan, played: Collection[int]) -> None:
        """A match still counts when people come or go, but not once its table is broken up."""
        present = {guest.number for guest in self.plan.present}
        outcomes = {slot.number: slot.game.outcome for slot in before.slots}
        tables = {
            (slot.number, number): set(players)
            for slot in self.plan.slots
            for number, players in enumerate(slot.contests, 1)
            if slot.game.outcome == outcomes.get(slot.number)
        }
        for match in self.matches.filter(counts=True).exclude(slot__in=played):
            players = tables.get((match.slot or 0, match.table or 0), set())
            staying = present.intersection(match.guests)
            self.matches.filter(pk=match.pk).update(
                counts=bool(staying) and staying <= players,
                # The number of someone who has gone may be given to a newcomer.
                guests=[guest if guest in staying else None for guest in match.guests],
            )

    def matches_at(self, slot: int, table: int) -> "models.QuerySet[Match]":
        return self.matches.filter(slot=slot, table=table, counts=True).order_by("played_at")

    def match_in_play(self, slot: int, table: int) -> "Match | None":
        return self.matches_at(slot, table).filter(finished_at=None).last()

    def count_matches(self, slot: int, table: int) -> None:
        """Make a table's result whoever won most of its matches, unless the host typed one."""
        with self.locked():
            stored = self.results.filter(slot=slot, table=table)
            if stored.filter(plays=0):
                return
            finished = self.matches_at(slot, table).exclude(finished_at=None)
            winners = won_most(match.winning_guests for match in finished)
            planned = {each.number: each for each in self.plan.slots}.get(slot)
            if not finished:
                stored.delete()
                with suppress(PlanError):  # a move is never refused for the plan's sake
                    self._seat_again(slot)
            elif planned:
                if len(finished) <= planned.plays:
                    stored.filter(plays__lt=len(finished)).update(recorded=timezone.now())
                has_winners = planned.game.outcome != Outcome.NEITHER
                self.record_result(slot, table, winners if has_winners else (), len(finished))
            else:
                stored.update(winners=sorted(winners), plays=len(finished))

    def record_result(
        self, slot: int, table: int, winners: Collection[int], plays: int = 0
    ) -> "Result":
        """Record or replace the result of one table, counted from 1, of one planned game.

        `winners` are guests' numbers: all but the loser where a game has only a loser, and none
        where nobody won. Raises PlanError, changing nothing, if the plan has no such table or
        they are not at it. Safe to repeat, and to call from several requests at once.
        """
        with self.locked():
            planned = self.plan.slot(slot)
            title, outcome = planned.game.title, planned.game.outcome
            if not 1 <= table <= len(planned.contests):
                raise PlanError(f"{title} has no table {table}.")
            players = planned.contests[table - 1]
            if not set(winners) <= set(players):
                raise PlanError(f"Only those who played {title} at that table can win it.")
            if winners and outcome == Outcome.NEITHER:
                raise PlanError(f"Nobody wins {title}.")
            result, _ = self.results.update_or_create(
                slot=slot,
                table=table,
                defaults={
                    "title": title,
                    "players": list(players),
                    "winners": sorted(set(winners)),
                    "only_a_loser": outcome == Outcome.LOSER,
                    "plays": plays,
                },
            )
            return result

    def clear_result(self, slot: int, table: int) -> None:
        """A typed result gives way to the table's matches. If it came from them, they drop out."""
        with self.locked():
            stored = self.results.filter(slot=slot, table=table)
            if stored.exclude(plays=0):
                self.matches_at(slot, table).exclude(finished_at=None).update(counts=False)
            stored.delete()
            self.count_matches(slot, table)
            self._seat_again(slot)

    def _seat_again(self, slot: int) -> None:
        """A game left with no result is seated again if people have come or gone since."""
        present = {guest.number for guest in self.plan.present}
        seats = (sum(each.seats, ()) for each in self.plan.slots if each.number == slot)
        if set(next(seats, present)) != present and not self.results.filter(slot=slot):
            with self.editing(self.revision) as draft:
                draft.rebrief(draft.brief, draft.guests)

    def guests_for(self, names: Sequence[str], people: int, leaving: int = 0) -> tuple[Guest, ...]:
        """A new guest list that still knows everyone who has played."""
        results = list(self.results.all())
        played = {result.slot for result in results}
        groups = [result.players for result in results]
        groups += [
            table for slot in self.plan.slots if slot.number in played for table in slot.seats
        ]
        before = [
            replace(each, away=True) if each.number == leaving else each
            for each in self.plan.guests
        ]
        return guest_list(names, people, before, set().union(*groups))

    def standings(self, results: Collection["Result"]) -> list[Standing]:
        return standings(self.plan.guests, [(each.winners, each.only_a_loser) for each in results])

    def pace(self, results: Collection["Result"], now: datetime) -> Pace:
        order, began, finished = self.order, self.began, {}
        for place, entry in enumerate(order, 1):
            own = [each for each in results if each.slot == entry.slot.number]
            times = [each.recorded for each in own]
            later = {each.slot.number for each in order[place:]}
            # A room that has moved on to a later game has given up its remaining plays.
            is_done = all(each.completes(entry.slot.plays) for each in own) or any(
                each.slot in later and each.recorded > max(times) for each in results
            )
            if is_done and len(times) == len(entry.slot.contests):
                finished[entry.slot.number] = max(times)
            if times and not began:
                due = entry.offset + entry.slot.minutes
                began = likely_start(self.start, self.utc_offset, min(times), due)
        return pace(order, finished, began, now)


class Result(models.Model):
    """It holds its own title and players, so that it outlives its game's place in the plan."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="results")
    slot = models.PositiveIntegerField()
    table = models.PositiveSmallIntegerField()
    title = models.TextField()
    players = models.JSONField()
    winners = models.JSONField()
    only_a_loser = models.BooleanField(default=False)
    plays = models.PositiveIntegerField(default=0)  # the matches behind it; 0 if the host typed it
    recorded = models.DateTimeField(default=timezone.now)  # a correction leaves it

    class Meta:
        ordering = ["recorded", "pk"]
        constraints = [models.UniqueConstraint("night", "slot", "table", name="one_result_a_table")]

    def __str__(self) -> str:
        return f"{self.title}, table {self.table}"

    def completes(self, planned_plays: int) -> bool:
        return not 0 < self.plays < planned_plays

    @property
    def points(self) -> int:
        return points_each(len(self.winners), self.only_a_loser)

    @property
    def named(self) -> list[int]:
        """Whom the result is told by: the losers of a game that has only those, or the winners."""
        if self.only_a_loser and self.winners:
            return [player for player in self.players if player not in self.winners]
        return list(self.winners)

    @property
    def stamp(self) -> str:
        """Differs whenever the result does, so that a page can say which one it saw."""
        return "-".join(map(str, ["won", *self.winners]))
