"""What the pad's templates show, for each way of keeping score."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.datastructures import MultiValueDict

from games.engine.pad import Pad
from games.engine.pad.fours import InFours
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
    """The rows on show, and any rounds among them that still wait for a play-off."""
    first = 0
    if pad.sheet.is_open_ended and not in_full:
        first = max(pad.height - RECENT_ROWS, 0)
    rows, play_offs = [], []
    for row in range(first, pad.height):
        rows.append((pad.row(row), _cells(pad, row)))
        level = pad.level_in(row)
        if level and set(level).isdisjoint(pad.marked(Mark.WON, row)):
            play_offs.append((row, pad.row(row).label, level))
    return {"rows": rows, "rows_left_out": first, "play_offs": play_offs}


def entry(pad: Grid, chosen: Cell | None, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The cell being written, with what was typed for it or is already in it."""
    cell = chosen
    if not cell and not pad.finished:
        cell = pad.next_cell
    if not cell:
        return {"empty_boxes": _empty_boxes(pad)}
    written = pad.scores.get(cell)
    if chosen and "do" in typed:
        points, feats, won = (typed.get(name, "") for name in ("points", pad.sheet.feats, "won"))
    else:
        points = "" if written is None else written
        feats, won = pad.get(Mark.FEATS, *cell) or "", pad.get(Mark.WON, *cell)
    row = pad.row(cell.row)
    return {
        "cell": cell,
        "row": row,
        "is_correction": written is not None,
        "is_chosen": cell != pad.next_cell,
        "values": {"points": points, "feats": feats, "won": won},
        "quick_scores": quick_scores(row.possible),
    }


def table_result(pad: InFours, chosen: int | None, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The table of four being written, with anything that was typed for it and refused."""
    table = chosen if chosen in pad.waiting_tables else pad.waiting_tables[0]
    ticked = typed.getlist("winner") if isinstance(typed, MultiValueDict) else []
    four = []
    for seat in pad.tables[table]:
        feats = typed.get(f"{pad.sheet.feats}-{seat}", "")
        four.append((seat, str(seat) in ticked, feats))
    return {"table": table, "row": pad.row(pad.round_in_play), "typed": typed, "four": four}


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


def _empty_boxes(pad: Grid) -> list[tuple[Cell, Row]]:
    """The boxes that the player whose turn it is may choose from."""
    if not isinstance(pad, Boxes) or pad.finished or pad.turn is None:
        return []
    return [(Cell(row, pad.turn), pad.row(row)) for row in pad.empty_rows(pad.turn)]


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
