"""Pads with a number in each cell: a row for each turn, round or box, and a column a player."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from games.engine.aids import Turn
from games.engine.caching import cached_property
from games.engine.dice import FACES
from games.engine.pad.base import Pad
from games.engine.pad.sheet import Ending, Mark, Row
from games.engine.shapes import thirteen_boxes
from games.engine.shapes.turns import best


class Cell(NamedTuple):
    """Cells sort into playing order."""

    row: int
    seat: int


class Grid(Pad):
    @cached_property
    def scores(self) -> dict[Cell, int]:
        """The cells that are filled, in playing order."""
        return self._written()

    def _written(self) -> dict[Cell, int]:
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
        return self.has_left(seat) or (self.sheet.is_exact_race and self._is_home(seat))

    def is_played(self, cell: Cell) -> bool:
        """Whether its player is in the game for its row."""
        first_row = max(self.get(mark, 0, cell.seat) or 0 for mark in (Mark.JOINED, Mark.BACK))
        return cell.row >= first_row and not self.is_out(cell.seat)

    @property
    def joining_row(self) -> int:
        """The row in play, unless missing a turn would skew the total. Then they catch up."""
        is_race = self.sheet.is_open_ended and not self.sheet.low_wins
        if self.next_cell and (is_race or self.sheet.counts_rounds):
            return self.next_cell.row
        return 0

    def cells_to_come(self, most: int) -> list[Cell]:
        """The next empty cells, in playing order."""
        on_sheet = filter(self._is_on_sheet, self._cells_to_play())
        return list(islice((cell for cell in on_sheet if cell not in self.scores), most))

    @cached_property
    def next_cell(self) -> Cell | None:
        return next(iter(self.cells_to_come(1)), None)

    def turn_at(self, cell: Cell) -> Turn:
        """What an aid needs to know to score this cell."""
        before = {other: points for other, points in self.scores.items() if other < cell}
        return Turn(
            earlier=[points for other, points in before.items() if other.seat == cell.seat],
            just_banked=before[max(before)] if before else 0,
            is_last=cell.row == len(self.sheet.rows) - 1,
        )

    def lost_at(self, cell: Cell) -> int:
        """The total that a player had before this cell, which a wipe there takes away."""
        earlier = [other for other in self.running if other.seat == cell.seat and other < cell]
        return self.running[earlier[-1]] if earlier else 0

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
            yield from (Cell(row, seat) for seat in self.present if seat > home)
            yield from (Cell(row + 1, seat) for seat in self.present if seat < home)
            return
        playing = [seat for seat in self.seats if not self.is_out(seat)]
        rows = count() if self.sheet.is_open_ended and playing else range(len(self.sheet.rows))
        for row in rows:
            yield from filter(self.is_played, (Cell(row, seat) for seat in playing))


class Frames(Grid):
    """A spare gains the first roll of its player's next frame."""

    PINS = 10

    @cached_property
    def scores(self) -> dict[Cell, int]:
        written = self._written()
        return {cell: pins + (self._bonus(cell) or 0) for cell, pins in written.items()}

    def remark(self, cell: Cell) -> str:
        if self.get(Mark.STRIKE, *cell):
            return "strike"
        if not self.get(Mark.SPARE, *cell):
            return ""
        return "spare, so far" if self.awaits_bonus(cell) else "spare"

    def follows_a_spare(self, cell: Cell) -> bool:
        return bool(self.get(Mark.SPARE, cell.row - 1, cell.seat))

    @property
    def lacking_first_rolls(self) -> list[Cell]:
        """Frames that were typed before the one above them was corrected to a spare."""
        following = filter(self.follows_a_spare, self._written())
        return [cell for cell in following if self.get(Mark.FIRST_ROLL, *cell) is None]

    def awaits_bonus(self, spare: Cell) -> bool:
        return self._bonus(spare) is None and spare.row + 1 < self.height

    def _bonus(self, cell: Cell) -> int | None:
        if not self.get(Mark.SPARE, *cell):
            return None
        return self.get(Mark.FIRST_ROLL, cell.row + 1, cell.seat)


class KnockOut(Grid):
    """A player's own number, or a 0, scores nothing and ends their turns."""

    NUMBERS = (6, 7, 8, 9)

    def number_of(self, seat: int) -> int | None:
        return self.get(Mark.NUMBER, 0, seat)

    @cached_property
    def knocked_out(self) -> dict[int, int]:
        """By seat, the row in which they went out."""
        rows: dict[int, int] = {}
        for (row, seat), total in self._written().items():
            if total in (0, self.number_of(seat)):
                rows.setdefault(seat, row)
        return rows

    @cached_property
    def scores(self) -> dict[Cell, int]:
        return {cell: 0 if self.remark(cell) else total for cell, total in self._written().items()}

    def remark(self, cell: Cell) -> str:
        return "out" if cell.row >= self.knocked_out.get(cell.seat, cell.row + 1) else ""

    def is_out(self, seat: int) -> bool:
        return self.has_left(seat) or seat in self.knocked_out

    @property
    def is_played_out(self) -> bool:
        """The last one in stops as soon as they lead alone."""
        still_in = [seat for seat in self.seats if not self.is_out(seat)]
        return not still_in or (len(still_in) == 1 and self.ahead == still_in)


class Boxes(Grid):
    """The player whose turn it is chooses the row."""

    def empty_rows(self, seat: int) -> list[int]:
        return [row for row in range(self.height) if (row, seat) not in self.scores]

    def cells_to_come(self, most: int) -> list[Cell]:
        return []

    def turns_to_come(self, most: int) -> list[int]:
        """The seats that play next: always whoever has most boxes left."""
        left = {seat: len(self.empty_rows(seat)) for seat in self.present}
        turns: list[int] = []
        while len(turns) < most and any(left.values()):
            turns.append(max(left, key=left.__getitem__))
            left[turns[-1]] -= 1
        return turns

    @property
    def turn(self) -> int | None:
        return next(iter(self.turns_to_come(1)), None)


class ThirteenBoxes(Boxes):
    """The bonuses are worked out from the boxes, so they follow any correction."""

    def filled(self, seat: int) -> dict[str, int]:
        boxes = ((box.slug, Cell(row, seat)) for row, box in enumerate(thirteen_boxes.SHEET))
        return {slug: self.scores[cell] for slug, cell in boxes if cell in self.scores}

    def turn_at(self, cell: Cell) -> Turn:
        return Turn(filled=self.filled(cell.seat))

    def could_be_extra(self, cell: Cell, score: int) -> bool:
        """Whether a five of a kind, rolled when its own box was full, can score this here."""
        box, others = thirteen_boxes.SHEET[cell.row], self.filled(cell.seat)
        others.pop(box.slug, None)
        return any(
            thirteen_boxes.is_extra(dice, others)
            and thirteen_boxes.as_scored(box, dice, others).score(dice) == score
            for dice in ((face,) * thirteen_boxes.DICE for face in FACES)
        )

    def remark(self, cell: Cell) -> str:
        bonus = self._extra_bonus(cell)
        return f"+{bonus}" if bonus else ""

    @property
    def upper_progress(self) -> list[int | str]:
        return [thirteen_boxes.upper_progress(self.filled(seat)) for seat in self.seats]

    @cached_property
    def extra_bonuses(self) -> list[int]:
        return [
            sum(self._extra_bonus(cell) for cell in self.scores if cell.seat == seat)
            for seat in self.seats
        ]

    @cached_property
    def totals(self) -> list[int]:
        return [
            sum(filled.values()) + thirteen_boxes.upper_bonus(filled) + extra
            for filled, extra in zip(map(self.filled, self.seats), self.extra_bonuses, strict=True)
        ]

    def _extra_bonus(self, cell: Cell) -> int:
        return (
            thirteen_boxes.extra_bonus(self.filled(cell.seat)) if self.get(Mark.FEATS, *cell) else 0
        )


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
        awaited = [seat for seat in self.seats if seat not in scores]
        if not scores or any(self.is_played(Cell(row, seat)) for seat in awaited):
            return []
        return best(scores, low_wins=self.sheet.low_wins)
