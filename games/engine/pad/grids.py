"""Pads with a number in each cell: a row for each turn, round or box, and a column a player."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import NamedTuple

from games.engine.pad.base import Pad
from games.engine.pad.sheet import Ending, Mark, Row
from games.engine.shapes.turns import best


class Cell(NamedTuple):
    """Cells sort into playing order."""

    row: int
    seat: int


class Grid(Pad):
    @cached_property
    def scores(self) -> dict[Cell, int]:
        """The cells that are filled, in playing order."""
        cells = {}
        for (mark, row, seat), value in self.marks.items():
            if mark == Mark.SCORE:
                cells[Cell(row, seat)] = value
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

    @cached_property
    def height(self) -> int:
        """How many rows there are to write in."""
        if not self.sheet.is_open_ended:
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

    def remark(self, cell: Cell) -> str:
        """Anything else that was recorded with a score."""
        return ""

    def is_out(self, seat: int) -> bool:
        return self.sheet.is_exact_race and self._is_home(seat)

    @cached_property
    def next_cell(self) -> Cell | None:
        for cell in self._cells_to_play():
            if cell not in self.scores and self._is_on_sheet(cell):
                return cell
        return None

    @property
    def turn(self) -> int | None:
        return self.next_cell.seat if self.next_cell else None

    @property
    def is_last_round(self) -> bool:
        return self.sheet.ending == Ending.LAST_TURN and bool(self._first_home)

    @cached_property
    def ahead(self) -> list[int]:
        if self.sheet.is_exact_race and self._has_met_ending():
            return [seat for seat in self.seats if self._is_home(seat)]
        if self.sheet.ending == Ending.TARGET and self._first_home:
            return self._best_of(self.seats) if self.sheet.low_wins else [self._first_home.seat]
        started = sorted({cell.seat for cell in self.scores})
        # A player with nothing written yet is not winning a low-score game with 0.
        if self.sheet.low_wins or not started:
            return self._best_of(started)
        return self._best_of(self.seats)

    @property
    def is_played_out(self) -> bool:
        if self.turn is None:
            return True
        return self.sheet.ending != Ending.LAST_TURN and self._has_met_ending()

    @cached_property
    def _first_home(self) -> Cell | None:
        """The cell in which the target was first reached, by a player who is still there."""
        for cell, total in self.running.items():
            if total >= (self.sheet.target or 0) and self._is_home(cell.seat):
                return cell
        return None

    def _is_on_sheet(self, cell: Cell) -> bool:
        return self.sheet.is_open_ended or cell.row < len(self.sheet.rows)

    def _cells_to_play(self) -> Iterator[Cell]:
        """The cells that the game needs filled, in order. Running totals have no end of them."""
        if self.sheet.ending == Ending.LAST_TURN and self._first_home:
            row, home = self._first_home
            yield from (Cell(row, seat) for seat in self.seats[home + 1 :])
            yield from (Cell(row + 1, seat) for seat in self.seats[:home])
            return
        playing = [seat for seat in self.seats if not self.is_out(seat)]
        rows = count() if self.sheet.is_open_ended and playing else range(len(self.sheet.rows))
        for row in rows:
            yield from (Cell(row, seat) for seat in playing)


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
        if not self.sheet.totals_are_rounds:
            return []
        top = self._top_of(row)
        won_play_off = [seat for seat in self.marked(Mark.WON, row) if seat in top]
        return won_play_off or top

    @cached_property
    def totals(self) -> list[int]:
        if not self.sheet.counts_rounds:
            return [self.scores.get(Cell(0, seat), 0) for seat in self.seats]
        won = [seat for row in range(len(self.sheet.rows)) for seat in self.round_winners(row)]
        return [won.count(seat) for seat in self.seats]

    def _top_of(self, row: int) -> list[int]:
        """Those with the round's best score, once everyone has one."""
        scores = {cell.seat: points for cell, points in self.scores.items() if cell.row == row}
        return best(scores, low_wins=self.sheet.low_wins) if len(scores) == len(self.seats) else []
