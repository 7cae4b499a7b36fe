"""What every score pad has: marks, a turn, leaders and an end."""

from collections.abc import Iterable, Sequence

from games.engine.caching import cached_property
from games.engine.pad.sheet import Entry, Mark, Move, Sheet
from games.engine.shapes.turns import best


class Pad:
    """A sheet and the marks made on it. This base is the pad of a game that keeps no score."""

    def __init__(self, sheet: Sheet, players: int, moves: Iterable[Move]) -> None:
        self.sheet = sheet
        self.seats = range(players)
        written = {}
        for move in moves:
            for mark, row, seat, value in move:
                written[mark, row, seat] = value
        self.marks = {place: value for place, value in written.items() if value is not None}

    def get(self, mark: Mark, row: int = 0, seat: int = 0) -> int | None:
        return self.marks.get((mark, row, seat))

    def marked(self, mark: Mark, row: int = 0) -> list[int]:
        return [seat for seat in self.seats if self.get(mark, row, seat)]

    def marking(self, mark: Mark, row: int, seats: Sequence[int]) -> Move:
        return [Entry(mark, row, seat, int(seat in seats)) for seat in self.seats]

    @cached_property
    def totals(self) -> list[int]:
        return [0 for _ in self.seats]

    @property
    def ahead(self) -> list[int]:
        """Who would win if the game stopped here."""
        return []

    @property
    def leaders(self) -> list[int]:
        """Those ahead, unless everyone is level."""
        return self.ahead if len(self.ahead) < len(self.present) else []

    def has_left(self, seat: int) -> bool:
        return bool(self.get(Mark.LEFT, 0, seat))

    @cached_property
    def present(self) -> list[int]:
        """The seats of those who have not left. Only they can win."""
        return [seat for seat in self.seats if not self.has_left(seat)]

    def is_out(self, seat: int) -> bool:
        """Whether this player takes no more turns."""
        return self.has_left(seat)

    @property
    def joining_row(self) -> int:
        """The first row for someone who sits down now."""
        return 0

    def joining(self) -> Move:
        return [Entry(Mark.JOINED, 0, len(self.seats), self.joining_row)]

    def leaving(self, seat: int) -> Move:
        return [Entry(Mark.LEFT, 0, seat)]

    def returning(self, seat: int) -> Move:
        return [Entry(Mark.LEFT, 0, seat, None), Entry(Mark.BACK, 0, seat, self.joining_row)]

    @property
    def turn(self) -> int | None:
        return self._still_in(self.get(Mark.TURN) or 0)

    def passing(self) -> Move:
        return [Entry(Mark.TURN, value=self._still_in((self.turn or 0) + 1))]

    @property
    def is_played_out(self) -> bool:
        return False

    @property
    def was_ended(self) -> bool:
        return bool(self.get(Mark.ENDED))

    @cached_property
    def finished(self) -> bool:
        return self.was_ended or self.is_played_out

    @property
    def tied(self) -> list[int]:
        """Those level at the end, whether or not a tie-break has since parted them."""
        if not self.finished or self.sheet.has_one_loser or self._was_called:
            return []
        return self.ahead if len(self.ahead) > 1 else []

    @cached_property
    def winners(self) -> list[int]:
        if not self.finished:
            return []
        if self._was_called:
            return self.marked(Mark.CALLED)
        won_tie_break = [seat for seat in self.marked(Mark.TIE_BREAK) if seat in self.tied]
        return won_tie_break or self.ahead

    def ending(self, winners: Sequence[int]) -> Move:
        """The move that ends the game with these winners."""
        if sorted(winners) == self.ahead:
            # A result that agrees with the scores is not written down, so it follows corrections.
            return [Entry(Mark.ENDED)]
        return [Entry(Mark.ENDED), *self.marking(Mark.CALLED, 0, winners)]

    def reopening(self) -> Move:
        called = (Entry(Mark.CALLED, 0, seat, None) for seat in self.seats)
        return [Entry(Mark.ENDED, value=None), *called]

    @property
    def _was_called(self) -> bool:
        """Whether the table named winners other than those ahead."""
        return self.get(Mark.CALLED) is not None

    def _best_of(self, seats: Iterable[int]) -> list[int]:
        totals = {seat: self.totals[seat] for seat in seats if not self.has_left(seat)}
        return best(totals, low_wins=self.sheet.lowest_total_wins) if totals else []

    def _is_home(self, seat: int) -> bool:
        if self.has_left(seat):
            return False
        return self.sheet.target is not None and self.totals[seat] >= self.sheet.target

    def _has_met_ending(self) -> bool:
        """Whether the totals alone end the game."""
        home = sum(self._is_home(seat) for seat in self.seats)
        if self.sheet.is_exact_race:
            return home >= max(1, len(self.present) - 1)
        return home > 0

    def _still_in(self, first: int) -> int | None:
        """The first seat, counting round from this one, whose player is not out."""
        for step in self.seats:
            seat = (first + step) % len(self.seats)
            if not self.is_out(seat):
                return seat
        return None
