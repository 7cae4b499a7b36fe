"""One table of one planned game, and the matches played at it."""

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
from games.planning.plan import STAND_IN
from games.planning.slots import Slot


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
    def guests(self) -> list[int | None]:
        """The number of the guest in each seat, or None for a stand-in."""
        # A game that has begun keeps a leaver's seat, but its next match goes without them.
        here = {guest.number for guest in self.night.plan.present}
        if not self.slot.game.in_fours:
            players = self.slot.seats[self.number - 1] or self.slot.contest(self.number)
            staying = [guest for guest in players if guest in here]
            return list(staying if len(staying) in self.slot.game.head_counts else players)
        seats: list[int | None] = []
        for table in self.slot.seats:
            seats += [guest if guest in here else None for guest in table]
            seats += [None] * (FOUR - len(table))
        return seats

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
        return self._start(mode, counts, first=matches.finished().count() % len(self.guests))

    def _would_start(self, match: Match, mode: str) -> bool:
        """Whether a new match would be just like this one."""
        is_same_game = match.mode == mode and match.rules.key == self.game.key
        return is_same_game and sorted(match.names) == sorted(self.names)

    def _start(self, mode: str, counts: bool, first: int) -> Match:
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
        # Without a change of plan, a difference is only someone who left on the pad.
        is_replanned = night.edits.filter(made__gt=match.started_at).exists()
        is_same = set(table.guests) - {None} == set(match.guests) - {None}
        is_old = Match.objects.filter(previous=match, revision__gt=0).exists()
        if is_same or is_old or not is_replanned or table.is_closed:
            return match.play_again()
        on_screen = match.rules_version is not None and table.fits_screen
        rematch = table.sit_down(Mode.SCREEN if on_screen else Mode.PAD)
        if not Match.objects.filter(rematch=rematch).exists():
            _lead_on(match, rematch)
        return rematch


def _lead_on(match: Match, rematch: Match) -> None:
    """Take the phones that follow a match on to its rematch, each to its own guest's seat."""
    for seat in match.seating:
        if seat.guest_id and seat.claim:
            rematch.seats.filter(guest=seat.guest_id).update(claim=seat.claim)
    Match.objects.filter(pk=match.pk).update(rematch=rematch, stamp=new_stamp())
