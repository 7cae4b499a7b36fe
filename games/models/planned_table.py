"""One table of one planned game, and the matches played at it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from games.models.game import Game
from games.models.match import Match, Mode
from games.models.night import Night
from games.models.sheets import as_shipped
from games.planning.guests import told_apart
from games.planning.obstacles import PlanError
from games.planning.plan import STAND_IN
from games.planning.slots import Slot
from games.planning.tables import FOUR


@dataclass(frozen=True)
class PlannedTable:
    night: Night
    slot: Slot
    number: int  # from 1; in Bunco the whole room is table 1
    game: Game

    @classmethod
    def find(cls, night: Night, slot: int, number: int) -> "PlannedTable":
        planned = night.plan.slot(slot)
        if not 1 <= number <= len(planned.contests):
            raise PlanError(f"{planned.game.title} has no table {number}.")
        if not (game := night.games().get(planned.game.key)):
            raise PlanError(f"{planned.game.title} has been taken off the site.")
        return cls(night, planned, number, game)

    @cached_property
    def guests(self) -> list[int | None]:
        """By seat. A stand-in is None."""
        if not self.slot.game.in_fours:
            return list(self.slot.contests[self.number - 1])
        return [guest for four in self.slot.seats for guest in [*four, *[None] * FOUR][:FOUR]]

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
        place = {"slot": self.slot.number, "table": self.number, "counts": own_keys is None}
        matches = self.night.matches.filter(**place)
        if own_keys is not None:
            matches = matches.filter(key__in=own_keys)
        if waiting := matches.filter(finished_at=None).order_by("played_at").last():
            as_asked = (mode, self.game.key, sorted(self.names))
            is_as_asked = as_asked == (waiting.mode, waiting.rules.key, sorted(waiting.names))
            if waiting.revision or is_as_asked:
                return waiting
            matches.filter(pk=waiting.pk).update(counts=False, table=None)
        first = matches.exclude(finished_at=None).count() % len(self.guests)
        guests = [*self.guests[first:], *self.guests[:first]]
        names = [*self.names[first:], *self.names[:first]]
        stand_ins = [seat for seat, guest in enumerate(guests) if not guest]
        return Match.start(
            self.game, mode, names, stand_ins, night=self.night, guests=guests, **place
        )
