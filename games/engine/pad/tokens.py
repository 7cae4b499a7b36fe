"""Pads that are tapped, not written on: counters, a track, and things to cross off."""

from games.engine.aids import Paying
from games.engine.caching import cached_property
from games.engine.pad.base import Pad
from games.engine.pad.sheet import Ending, Entry, Mark, Move
from games.engine.shapes.turns import best


class Counters(Pad):
    """A player's one mark is how many they hold now."""

    @cached_property
    def totals(self) -> list[int]:
        held = (self.get(Mark.SCORE, 0, seat) for seat in self.seats)
        return [self.sheet.start if count is None else count for count in held]

    def is_out(self, seat: int) -> bool:
        return self.has_left(seat) or self.sheet.puts_out(self.totals[seat])

    def payment(self, paying: Paying, taker: int, each: int) -> Move:
        """The move in which everyone else gives this player their share."""
        held = {seat: self.totals[seat] for seat in self.present}
        for giver in self.present:
            if giver != taker:
                gift = paying.gift(held[giver], each)
                held[giver] -= gift
                held[taker] += gift
        return [Entry(Mark.SCORE, 0, seat, count) for seat, count in held.items()]

    @property
    def ahead(self) -> list[int]:
        if self.sheet.ending == Ending.FIRST_EMPTY:
            return best({seat: self.totals[seat] for seat in self.present}, low_wins=True)
        if self.sheet.is_exact_race and self._has_met_ending():
            return [seat for seat in self.seats if self._is_home(seat)]
        return self._best_of(self.seats)

    @property
    def leaders(self) -> list[int]:
        # Where the table calls the end, as in Aces, holding more is no sign of winning.
        return [] if self.sheet.ending == Ending.CALLED else super().leaders

    @property
    def is_played_out(self) -> bool:
        holding = sum(bool(self.totals[seat]) for seat in self.present)
        if self.sheet.ending == Ending.LAST_STANDING:
            return holding <= min(1, len(self.seats) - 1)
        if self.sheet.ending == Ending.FIRST_EMPTY:
            return holding < len(self.present)
        return self._has_met_ending()


class Track(Pad):
    """A player's one mark is how many squares they have passed."""

    @cached_property
    def totals(self) -> list[int]:
        return [self.get(Mark.SCORE, 0, seat) or 0 for seat in self.seats]

    def has(self, row: int, seat: int) -> bool:
        return row < self.totals[seat]

    @property
    def ahead(self) -> list[int]:
        return self._best_of(self.seats)

    @property
    def is_played_out(self) -> bool:
        furthest = max(self.totals[seat] for seat in self.present)
        return furthest == len(self.sheet.rows) or self._has_met_ending()


class CrossOff(Pad):
    """A total is how many are crossed off or, where low wins, the sum of those left."""

    def has(self, row: int, seat: int) -> bool:
        return bool(self.get(Mark.SCORE, row, seat))

    @cached_property
    def totals(self) -> list[int]:
        if self.sheet.low_wins:
            return [sum(map(_worth, self._left(seat))) for seat in self.seats]
        return [len(self.sheet.rows) - len(self._left(seat)) for seat in self.seats]

    @property
    def ahead(self) -> list[int]:
        is_alone = len(self.seats) == 1
        return [] if is_alone and not self.is_played_out else self._best_of(self.seats)

    @property
    def is_played_out(self) -> bool:
        is_cleared = not all(map(self._left, self.present))
        return is_cleared or (not self.sheet.low_wins and self._has_met_ending())

    def _left(self, seat: int) -> list[str]:
        return [row.label for place, row in enumerate(self.sheet.rows) if not self.has(place, seat)]


def _worth(label: str) -> int:
    """What a square left open costs: its number, or 1 if it is not a number."""
    return int(label) if label.isdecimal() and len(label) < 7 else 1
