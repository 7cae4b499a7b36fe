"""Each kind of pad, laid out for its template."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.datastructures import MultiValueDict

from games.engine.pad import Pad
from games.engine.pad.bunco import Bunco
from games.engine.pad.grids import Boxes, Cell, Grid
from games.engine.pad.sheet import Mark, Row
from games.engine.pad.tokens import CrossOff, Track
from games.forms.scores import quick_scores

RECENT_ROWS = 12
MOST_TOKENS = 20


class Square(NamedTuple):
    place: int
    row: Row
    is_done: bool


def grid(pad: Grid, in_full: bool) -> dict[str, Any]:
    first = max(pad.height - RECENT_ROWS, 0) if pad.sheet.is_open_ended and not in_full else 0
    rows = range(first, pad.height)
    return {
        "rows": [(pad.row(row), _cells(pad, row)) for row in rows],
        "rows_left_out": first,
        "play_offs": [
            (row, pad.row(row).label, level)
            for row in rows
            if (level := pad.level_in(row)) and not set(pad.marked(Mark.WON, row)) & set(level)
        ],
    }


def entry(pad: Grid, chosen: Cell | None, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The cell being written, with what was typed for it or is already in it."""
    cell = chosen or (None if pad.finished else pad.next_cell)
    if not cell:
        seat = None if pad.finished else pad.turn
        rows = pad.empty_rows(seat) if isinstance(pad, Boxes) and seat is not None else []
        return {"empty_boxes": [(Cell(row, seat or 0), pad.row(row)) for row in rows]}
    row, written = pad.row(cell.row), pad.scores.get(cell)
    was_sent = bool(chosen) and "do" in typed
    stored = {
        "points": "" if written is None else written,
        "buncos": pad.get(Mark.BUNCOS, *cell) or "",
        "won": pad.get(Mark.WON, *cell),
    }
    return {
        "cell": cell,
        "row": row,
        "is_correction": written is not None,
        "is_chosen": cell != pad.next_cell,
        "values": {name: typed.get(name, "") for name in stored} if was_sent else stored,
        "quick_scores": quick_scores(row.possible),
    }


def table_result(pad: Bunco, chosen: int | None, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The Bunco table being written, with anything that was typed for it and refused."""
    table = chosen if chosen in pad.waiting_tables else pad.waiting_tables[0]
    ticked = typed.getlist("winner") if isinstance(typed, MultiValueDict) else []
    return {
        "table": table,
        "row": pad.row(pad.round_in_play),
        "typed": typed,
        "four": [
            (seat, str(seat) in ticked, typed.get(f"buncos-{seat}", ""))
            for seat in pad.tables[table]
        ],
    }


def lanes(pad: Track | CrossOff) -> list[dict[str, Any]]:
    """For each seat, its squares, and how many of each label are done."""
    lanes = []
    for seat in pad.seats:
        squares = [
            Square(place, row, pad.has(place, seat)) for place, row in enumerate(pad.sheet.rows)
        ]
        done = Counter(square.row.label.lower() for square in squares if square.is_done)
        lanes.append({"squares": squares, "done": done})
    return lanes


def tokens(pad: Pad) -> list[range]:
    """For each seat, the counters to draw: none, if there are too many to take in."""
    return [range(held if held <= MOST_TOKENS else 0) for held in pad.totals]


def _cells(pad: Grid, row: int) -> list[dict[str, Any]]:
    winners = pad.round_winners(row)
    adds_up = pad.sheet.has_running_total and not pad.sheet.only_winners
    return [
        {
            "at": cell,
            "points": pad.scores.get(cell),
            "running": pad.running.get(cell) if adds_up and row else None,
            "wiped": pad.get(Mark.WIPE, *cell),
            "won": cell.seat in winners,
            "remark": pad.remark(cell),
        }
        for cell in (Cell(row, seat) for seat in pad.seats)
    ]
