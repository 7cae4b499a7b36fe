"""Pads with a number in each cell: a row for each turn, round or box, and a column a player."""

from functools import cached_property
from itertools import count
from typing import NamedTuple

from games.engine.pad.base import Pad
from games.engine.pad.sheet import Mark, Row
from games.engine.shapes.turns import best


class Cell(NamedTuple):
    """Cells sort into playing order."""

    row: int
    seat: int


class Grid(Pad):
    @cached_property
    def scores(self) -> dict[Cell, int]:
        filled = self.marks.items()
        cells = {
            Cell(row, seat): value for (mark, row, seat), value in filled if mark == Mark.SCORE
        }
        return dict(sorted(cells.items()))

    @cached_property
    def running(self) -> dict[Cell, int]:
        """Each player's total after each of their cells."""
        totals = [0 for _ in self.seats]
        running = {}
        for cell, points in self.scores.items():
            totals[cell.seat] = 0 if self.get(Mark.WIPE, *cell) else totals[cell.seat] + points
            running[cell] = totals[cell.seat]
        return running

    @cached_property
    def totals(self) -> list[int]:
        latest = {cell.seat: total for cell, total in self.running.items()}
        return [latest.get(seat, 0) for seat in self.seats]

    @property
    def is_open_ended(self) -> bool:
        return self.sheet.kind == "totals"

    @cached_property
    def height(self) -> int:
        """How many rows there are to write in."""
        if not self.is_open_ended:
            return len(self.sheet.rows)
        waiting = [self.next_cell] if self.next_cell and not self.finished else []
        return max((cell.row + 1 for cell in [*self.scores, *waiting]), default=0)

    def row(self, number: int) -> Row:
        if number < len(self.sheet.rows):
            return self.sheet.rows[number]
        called = "Round" if self.sheet.only_winners else "Turn"
        return Row(f"{called} {number + 1 - len(self.sheet.rows)}", "", self.sheet.possible)

    def round_winners(self, row: int) -> list[int]:
        return self.marked(Mark.SCORE, row) if self.sheet.only_winners else []

    def level_in(self, row: int) -> list[int]:
        """Those who must play off for a round."""
        return []

    def is_out(self, seat: int) -> bool:
        return self.sheet.ending == "last-short" and self._is_home(seat)

    @cached_property
    def next_cell(self) -> Cell | None:
        playing = [seat for seat in self.seats if not self.is_out(seat)]
        rows = count() if self.is_open_ended and playing else range(len(self.sheet.rows))
        cells = (Cell(row, seat) for row in rows for seat in playing)
        if self.sheet.ending == "last-turn" and (home := self._first_home):
            cells = (Cell(home.row + (seat < home.seat), seat) for seat in self._after(home.seat))
        empty = (cell for cell in cells if cell not in self.scores)
        return next((cell for cell in empty if self._is_on_sheet(cell)), None)

    @property
    def turn(self) -> int | None:
        return self.next_cell.seat if self.next_cell else None

    @property
    def is_last_round(self) -> bool:
        return self.sheet.ending == "last-turn" and bool(self._first_home)

    @cached_property
    def ahead(self) -> list[int]:
        if self.sheet.ending == "last-short" and self._has_met_ending():
            return [seat for seat in self.seats if self._is_home(seat)]
        if self.sheet.ending == "target" and self._first_home and not self.sheet.low_wins:
            return [self._first_home.seat]
        # A player with nothing written yet is not winning a low-score game with 0.
        started = {cell.seat for cell in self.scores}
        return self._best_of(sorted(started) if self.sheet.low_wins or not started else self.seats)

    @property
    def is_played_out(self) -> bool:
        return self.turn is None or (self.sheet.ending != "last-turn" and self._has_met_ending())

    @cached_property
    def _first_home(self) -> Cell | None:
        target = self.sheet.target or 0
        reached = (cell for cell, total in self.running.items() if total >= target)
        return next((cell for cell in reached if self._is_home(cell.seat)), None)

    def _is_home(self, seat: int) -> bool:
        return self.sheet.target is not None and self.totals[seat] >= self.sheet.target

    def _is_on_sheet(self, cell: Cell) -> bool:
        return self.is_open_ended or cell.row < len(self.sheet.rows)

    def _after(self, seat: int) -> list[int]:
        return [*self.seats[seat + 1 :], *self.seats[:seat]]


class Boxes(Grid):
    """The player whose turn it is chooses the row."""

    def empty_rows(self, seat: int) -> list[int]:
        return [row for row in range(self.height) if (row, seat) not in self.scores]

    @cached_property
    def next_cell(self) -> None:
        return None

    @property
    def turn(self) -> int | None:
        seat = max(self.seats, key=lambda seat: len(self.empty_rows(seat)))
        return seat if self.empty_rows(seat) else None


class RoundWins(Grid):
    """The best score takes the round. With several rounds, a total is the rounds won."""

    def level_in(self, row: int) -> list[int]:
        top = self._top_of(row)
        return top if len(top) > 1 and self.sheet.counts_rounds else []

    def round_winners(self, row: int) -> list[int]:
        top = self._top_of(row) if self.sheet.counts_rounds or self.sheet.only_winners else []
        return [seat for seat in self.marked(Mark.WON, row) if seat in top] or top

    @cached_property
    def totals(self) -> list[int]:
        if not self.sheet.counts_rounds:
            return [self.scores.get(Cell(0, seat), 0) for seat in self.seats]
        won = [seat for row in range(len(self.sheet.rows)) for seat in self.round_winners(row)]
        return [won.count(seat) for seat in self.seats]

    def _top_of(self, row: int) -> list[int]:
        scores = {cell.seat: points for cell, points in self.scores.items() if cell.row == row}
        return best(scores, low_wins=self.sheet.low_wins) if len(scores) == len(self.seats) else []
