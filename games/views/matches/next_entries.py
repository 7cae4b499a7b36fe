"""Where a pad's form has been and goes next, so that it can move with no signal.

static/js/matches/pad/next_entries.js takes the form through these.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.pad.fours import InFours
from games.engine.pad.grids import Boxes, Cell, Grid
from games.engine.pad.sheet import Mark, Move, Row

TURNS_AHEAD = 24
MOVES_BACK = 6


@dataclass(frozen=True)
class NextEntry:
    name: str  # the same in every drawing of the pad
    row: int | None = None
    line: Row | None = None
    seat: int | None = None
    table: int | None = None
    four: Sequence[tuple[int, bool, str]] = ()  # as its blank form has them
    move: int | None = None  # the one that filled it in, counting from 1


def cells(pad: Grid, moves: Sequence[Move]) -> list[NextEntry]:
    """An entry for each cell or, where a round is only won, for each round."""
    step = len(pad.present) if pad.sheet.only_winners else 1
    to_come = [(None, cell) for cell in pad.cells_to_come((1 + TURNS_AHEAD) * step)[::step]]
    found = []
    for move, cell in [*_latest_entries(moves), *to_come]:
        seat = None if pad.sheet.only_winners else cell.seat
        found.append(NextEntry(f"{cell.row} {seat}", cell.row, pad.row(cell.row), seat, move=move))
    return found


def turns(pad: Boxes, moves: Sequence[Move], chooser: int) -> list[NextEntry]:
    """An entry for each turn, named for how many boxes its player then has left."""
    latest = _latest_entries(moves)
    left = {seat: len(pad.empty_rows(seat)) for seat in pad.seats}
    for _, cell in latest:
        left[cell.seat] += 1
    played = [(move, cell.row, cell.seat) for move, cell in latest]
    to_come = [(None, None, seat) for seat in [chooser, *pad.turns_to_come(1 + TURNS_AHEAD)[1:]]]
    found = []
    for move, box, seat in [*played, *to_come]:
        found.append(NextEntry(f"{left[seat]} {seat}", box, seat=seat, move=move))
        left[seat] -= 1
    return found


def tables(pad: InFours, moves: Sequence[Move], chosen: int) -> list[NextEntry]:
    """An entry for each table of four, as far as the end of the round in play."""
    found = []
    for move, cell in _latest_entries(moves):
        for number, four in pad.tables_in(cell.row).items():
            if cell.seat in four:
                found.append(_table(pad, cell.row, number, move))
    others = [number for number in pad.waiting_tables if number != chosen]
    return found + [_table(pad, pad.round_in_play, number) for number in [chosen, *others]]


def _table(pad: InFours, row: int, number: int, move: int | None = None) -> NextEntry:
    four = [(seat, False, "") for seat in pad.tables_in(row)[number]]
    return NextEntry(f"{row} {number}", row, pad.row(row), table=number, four=four, move=move)


def _latest_entries(moves: Sequence[Move]) -> list[tuple[int, Cell]]:
    """Those of the last few moves that filled an empty cell: the move's number, and that cell."""
    filled: set[Cell] = set()
    entries = []
    for number, move in enumerate(moves, 1):
        scores = {Cell(row, seat): value for mark, row, seat, value in move if mark == Mark.SCORE}
        fresh = [cell for cell, value in scores.items() if value is not None and cell not in filled]
        if fresh and number > len(moves) - MOVES_BACK:
            entries.append((number, fresh[0]))
        filled.update(fresh)
        filled.difference_update(cell for cell, value in scores.items() if value is None)
    return entries
