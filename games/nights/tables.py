"""One table of one planned game, and the matches played at it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from django.utils.functional import cached_property

from games.catalogue.models import Game
from games.catalogue.score_sheets import as_shipped
from games.common.keys import new_stamp
from games.engine.fours import FOUR
from games.matches.models import Match, Mode
from games.nights.models import Night, guests_by_number
from games.planning.guests import told_apart
from games.planning.obstacles import PlanError
from games.planning.plan import STAND_IN, Plan
from games.planning.slots import Seats, Slot


@dataclass(frozen=True)
class PlannedTable:
    night: Night
    slot: Slot
    number: int  # from 1; a room that plays in fours is all table 1
    game: Game

    @classmethod
    def find(cls, night: Night, slot: int, number: int) -> "PlannedTable":
        planned = night.plan.slot(slot)
        if not planned.contest(number):
            raise PlanError(f"{planned.game.title} has no table {number}.")
        game = night.games().get(planned.game.key)
        if not game:
            raise PlanError(f"{planned.game.title} has been taken off the site.")
        return cls(night, planned, number, game)

    @cached_property
    def played(self) -> int:
        return self.night.matches_at(self.slot.number, self.number).finished().count()

    @cached_property
    def guests(self) -> list[int | None]:
        """The number of the guest in each seat of its next match, or None for a stand-in."""
        is_first = bool(self.slot.began_with) and not self.played
        return list(self.slot.lineup(self.number, is_first))

    @property
    def is_closed(self) -> bool:
        """Whether the night is over, so that no match started here would count."""
        in_play = self.night.match_in_play(self.slot.number, self.number)
        return not in_play and self.night.is_over()

    @cached_property
    def names(self) -> list[str]:
        people = self.night.plan.by_number
        return told_apart([str(people[guest]) if guest else STAND_IN for guest in self.guests])

    @cached_property
    def fits_screen(self) -> bool:
        return self.game.has_engine and len(self.guests) in as_shipped(self.game).head_counts

    def mode_after(self, match: Match) -> str:
        return Mode.SCREEN if match.rules_version is not None and self.fits_screen else Mode.PAD

    def sit_down(self, mode: str, own_keys: Collection[str] | None = None) -> Match:
        """The table's unfinished match, or else a new one. Hold the night's lock to call it.

        A guest gives `own_keys`, the matches that their browser began. They are given only one
        of those or a new one, and neither counts towards the night.
        """
        if mode == Mode.SCREEN and not self.fits_screen:
            raise PlanError(f"{self.game.title} needs real dice here. Choose “Keep score”.")
        counts = own_keys is None
        matches = Match.objects.filter(
            night=self.night, slot=self.slot.number, table=self.number, counts=counts
        )
        if own_keys is not None:
            matches = matches.filter(key__in=own_keys)
        waiting = matches.unfinished().order_by("played_at").last()
        if waiting:
            if waiting.revision or self._would_start(waiting, mode):
                return waiting
            matches.filter(pk=waiting.pk).update(counts=False, table=None)
        if counts and self.played and self.slot.has_too_few_at(self.number):
            raise PlanError(
                f"Too few are left at this table for another game of {self.game.title}. "
                "The host can enter its result on the night's page."
            )
        return self.start(mode, counts)

    def is_seated_in(self, match: Match) -> bool:
        """Whether the match has this table's people. In fours, their order makes the partners."""
        if self.slot.game.in_fours:
            return match.guests == self.guests
        return Counter(match.guests) == Counter(self.guests)

    def _would_start(self, match: Match, mode: str) -> bool:
        """Whether a new match would be just like this one."""
        return match.mode == mode and match.rules.key == self.game.key and self.is_seated_in(match)

    def start(self, mode: str, counts: bool = True) -> Match:
        # Each play has the next starter, except in fours, where that would change the tables.
        first = 0 if self.slot.game.in_fours else self.played % len(self.guests)
        guests = [*self.guests[first:], *self.guests[:first]]
        rows = guests_by_number(self.night.pk)
        return Match.start(
            self.game,
            mode,
            names=[*self.names[first:], *self.names[:first]],
            computers=[seat for seat, guest in enumerate(guests) if not guest],
            guest_ids=[rows[guest].pk if guest else None for guest in guests],
            night=self.night,
            slot=self.slot.number,
            table=self.number,
            counts=counts,
        )


def seats_in_play(night: Night, slot: Slot, with_result: Collection[int]) -> Seats:
    """Who sits where in the plays that are going on, in a game that people have joined or left."""
    live = night.matches.filter(slot=slot.number, counts=True, finished_at=None)
    lineups = {match.table: match.guests for match in live.prefetch_related("seats")}
    tables = []
    for number in range(1, len(slot.contests) + 1):
        lineup = lineups.get(number) or slot.lineup(number, is_first=number not in with_result)
        size = FOUR if slot.game.in_fours else len(lineup) or 1
        tables += [lineup[first : first + size] for first in range(0, len(lineup) or 1, size)]
    return tuple(tuple(filter(None, table)) for table in tables)


def play_again(match: Match) -> Match:
    """A match's rematch. At a night, it is for whoever is at that table by now."""
    night = match.night
    if not (night and match.counts and match.slot and match.table):
        return match.play_again()
    with night.locked():
        try:
            table = PlannedTable.find(night, match.slot, match.table)
        except PlanError:
            return match.play_again()
        is_old = Match.objects.filter(previous=match, revision__gt=0).exists()
        # Without a change of plan, a difference is only someone who left on the pad.
        is_same = table.is_seated_in(match) or not table.slot.began_with
        if is_old or table.is_closed or (is_same and not table.slot.game.in_fours):
            return match.play_again()
        rematch = table.sit_down(table.mode_after(match))
        if not Match.objects.filter(rematch=rematch).exists():
            _lead_on(match, rematch)
        return rematch


def reseat_unscored_matches(night: Night, before: Plan, but: Match | None) -> None:
    """Give a table whose people have changed a new match, in place of one that has no move yet.

    It is a new one, so that a score that is still on its way cannot land in someone else's seat.
    """
    for match in night.matches.filter(counts=True, revision=0).prefetch_related("seats"):
        try:
            table = PlannedTable.find(night, match.slot or 0, match.table or 0)
        except PlanError:
            continue
        was = before.find(table.slot.number)
        if match == but or table.is_seated_in(match) or (was and was.seats == table.slot.seats):
            continue
        Match.objects.filter(pk=match.pk).update(counts=False, table=None, stamp=new_stamp())
        if not (table.played and table.slot.has_too_few_at(table.number)):
            _lead_on(match, table.start(table.mode_after(match)))


def take_up_again(match: Match) -> None:
    """Bring back a match that was replaced for having no move, now that a score has come for it.

    Its play had begun after all, on a phone with no signal. It is too late once the new one has a
    move, or if the game itself has been seated afresh.
    """
    if not (match.night and match.rematch_id) or match.revision:
        return
    with match.night.locked():
        match.refresh_from_db()
        latest = match
        while latest.rematch and not latest.revision:
            latest = latest.rematch
        slot = match.night.plan.find(latest.slot or 0)
        if latest == match or not (slot and slot.began_with and latest.table):
            return
        if not set(filter(None, match.guests)) <= set(slot.contest(latest.table)):
            return
        unplayed = Match.objects.filter(pk=latest.pk, counts=True, revision=0)
        if unplayed.update(counts=False, table=None):
            this = Match.objects.filter(pk=match.pk)
            this.update(counts=True, table=latest.table, rematch=None)
            Match.objects.filter(rematch=match).update(rematch=match.rematch_id)
            _lead_on(latest, match)
            match.refresh_from_db()


def _lead_on(match: Match, rematch: Match) -> None:
    """Take the phones that follow a match on to its rematch, each to its own guest's seat."""
    for seat in match.seating:
        if seat.guest_id and seat.claim:
            rematch.seats.filter(guest=seat.guest_id).update(claim=seat.claim)
    Match.objects.filter(pk=match.pk).update(rematch=rematch, stamp=new_stamp())
