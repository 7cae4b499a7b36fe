"""What the pad's templates show, for each way of keeping score."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.datastructures import MultiValueDict

from games.engine.aids import Aid, ChoosingABox
from games.engine.pad import Pad
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Boxes, Cell, Frames, Grid
from games.engine.pad.sheet import Mark, Row
from games.engine.pad.tokens import CrossOff, Track
from games.matches.forms.scores import quick_scores
from games.matches.forms.turns import Draft, read_draft

RECENT_ROWS = 12
ROWS_IN_VIEW = 3
MOST_TOKENS = 20
LATEST_BOXES = 3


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
    # On a phone the sheet is a window on the last few turns, so that it fits under the entry.
    is_cropped = len(rows) > ROWS_IN_VIEW and not (
        in_full or pad.finished or isinstance(pad, Boxes)
    )
    return {"rows": rows, "rows_left_out": first, "play_offs": play_offs, "is_cropped": is_cropped}


def entry(
    pad: Grid, aid: Aid | None, chosen: Cell | None, draft: Draft | None, typed: Mapping[str, Any]
) -> dict[str, Any]:
    """The cell being written, with what was typed for it or is already in it."""
    cell = chosen
    if not cell and not pad.finished:
        cell = pad.next_cell
    if not cell:
        return {}
    row, is_correction = pad.row(cell.row), cell in pad.scores
    values = _values_in(pad, cell)
    if chosen and "do" in typed:
        values = {name: typed.get(name, "") for name in values}
        values["feats"] = typed.get(pad.sheet.feats, "")
    # A box that was chosen by hand is for typing in.
    draft = None if isinstance(aid, ChoosingABox) else draft or read_draft(aid, pad, cell)
    return {
        "cell": cell,
        "row": row,
        "is_correction": is_correction,
        "is_wiped": bool(pad.get(Mark.WIPE, *cell)),
        "is_chosen": cell != pad.next_cell,
        "values": values,
        "quick_scores": [] if draft else quick_scores(row.possible),
        "draft": draft,
        "has_first_roll": isinstance(pad, Frames),
    }


def boxes(pad: Boxes, seat: int, aid: Aid | None, draft: Draft | None) -> dict[str, Any]:
    """Every box, for this player to choose from, with what the dice so far would score in it."""
    draft = draft or read_draft(aid, pad, Cell(0, seat))
    choices = []
    for place, row in enumerate(pad.sheet.rows):
        worth = draft.worth_in(row) if draft else None
        is_filled = Cell(place, seat) in pad.scores
        choices.append({"place": place, "row": row, "is_filled": is_filled, "worth": worth})
    return {"boxes": choices, "chooser": seat, "draft": draft}


def latest_boxes(pad: Boxes) -> list[tuple[int, str, int]]:
    """The seat, label and score of the boxes filled last, which the sheet does not tell apart."""
    filled = []
    for (mark, row, seat), points in pad.marks.items():
        if mark == Mark.SCORE:
            filled.append((seat, pad.row(row).label, points))
    return filled[-LATEST_BOXES:]


def reading(draft: Draft, pad: Pad) -> dict[str, Any]:
    """What the page's script shows of a turn while it is being built."""
    return {
        "codes": draft.codes,
        "says": draft.reading.says,
        "isOver": draft.reading.is_over,
        "points": draft.reading.points,
        "canBeSaved": draft.can_be_saved,
        "boxes": [draft.worth_in(row) for row in pad.sheet.rows],
    }


def table_result(
    pad: InFours, row: int | None, table: int | None, typed: Mapping[str, Any]
) -> dict[str, Any]:
    """The table of four being written, with what was typed for it or is already on the pad."""
    if row is None or table is None or table not in pad.tables_in(row):
        if not pad.waiting_tables:
            return {}
        row = pad.round_in_play
        table = table if table and table in pad.waiting_tables else pad.waiting_tables[0]
    if "winning" not in typed:
        typed = MultiValueDict(result_at(pad, row, table))
    ticked = typed.getlist("winner") if isinstance(typed, MultiValueDict) else []
    four = []
    for seat in pad.tables_in(row)[table]:
        feats = typed.get(f"{pad.sheet.feats}-{seat}", "")
        four.append((seat, str(seat) in ticked, feats))
    return {
        "table": table,
        "round": row,
        "row": pad.row(row),
        "typed": typed,
        "four": four,
        "is_correction": row != pad.round_in_play or table not in pad.waiting_tables,
        "round_in_play": pad.row(pad.round_in_play),
    }


def result_at(pad: InFours, row: int, table: int) -> dict[str, list[str]]:
    """A table's result, as its form's fields. Empty if it has none."""
    if not pad.has_result(row, table):
        return {}
    four, fields = pad.tables_in(row)[table], {}
    winners = [seat for seat in four if pad.get(Mark.WON, row, seat)]
    for seat in four:
        fields["winning" if seat in winners else "losing"] = [str(pad.scores[Cell(row, seat)])]
        fields[f"{pad.sheet.feats}-{seat}"] = [str(pad.get(Mark.FEATS, row, seat) or "")]
    return fields | {"winner": list(map(str, winners))}


def lanes(pad: Track | CrossOff) -> list[dict[str, Any]]:
    """For each seat, its squares, and by label whether each of them is done."""
    lanes = []
    for seat in pad.seats:
        squares = [
            Square(place, row, pad.has(place, seat)) for place, row in enumerate(pad.sheet.rows)
        ]
        parts: dict[str, list[str]] = {}
        for square in squares:
            parts.setdefault(square.row.label.lower(), []).append("done" if square.is_done else "")
        lanes.append({"squares": squares, "parts": parts})
    return lanes


def tokens(pad: Pad) -> list[range]:
    """For each seat, the counters to draw: none, if there are too many to take in."""
    return [range(held if held <= MOST_TOKENS else 0) for held in pad.totals]


def _values_in(pad: Grid, cell: Cell) -> dict[str, Any]:
    is_blank = cell not in pad.scores or pad.get(Mark.WIPE, *cell)
    first_roll = pad.get(Mark.FIRST_ROLL, *cell)
    return {
        # A spare's bonus is not part of what is typed for it.
        "points": "" if is_blank else pad.get(Mark.SCORE, *cell),
        "first_roll": "" if first_roll is None else first_roll,
        "feats": pad.get(Mark.FEATS, *cell) or "",
        "won": pad.get(Mark.WON, *cell),
        "partner": "",
    }


def _cells(pad: Grid, row: int) -> list[dict[str, Any]]:
    winners = pad.round_winners(row)
    adds_up = pad.sheet.has_running_total and not pad.sheet.only_winners
    cells = []
    for seat in pad.seats:
        cell = Cell(row, seat)
        is_wiped = bool(pad.get(Mark.WIPE, *cell))
        cells.append(
            {
                "at": cell,
                "points": pad.scores.get(cell),
                "written": _values_in(pad, cell) if cell in pad.scores else None,
                "running": pad.running.get(cell) if adds_up and row else None,
                "wiped": is_wiped,
                "lost": pad.lost_at(cell) if is_wiped else 0,
                "won": seat in winners,
                "remark": pad.remark(cell),
                "frame": _frame(pad, cell) if isinstance(pad, Frames) else None,
            }
        )
    return cells


def _frame(pad: Frames, cell: Cell) -> dict[str, Any] | None:
    """A frame as a bowling alley shows it: a mark in its corner, over the running total."""
    if cell not in pad.scores:
        return None
    points = pad.scores[cell]
    frame = {"mark": str(points or "–"), "worth": "", "total": pad.running[cell]}
    if pad.get(Mark.STRIKE, *cell):
        frame |= {"mark": "X", "worth": points}
    elif pad.get(Mark.SPARE, *cell):
        frame |= {"mark": "/", "worth": f"{points}+" if pad.awaits_bonus(cell) else points}
    return frame
