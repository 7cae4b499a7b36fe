"""What a pad's scripts must know to go on with no signal. static/js/matches/pad/sheet.js reads it.

A place is where one entry goes: a cell, a round that is only won, or a table of four.
"""

from typing import Any

from django.template.loader import render_to_string

from games.catalogue.rule_text import SCORE_SPAN
from games.engine.aids import Aid, SettingAside
from games.engine.pad import Pad
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Boxes, Cell, Frames, Grid, KnockOut
from games.engine.pad.sheet import Mark, Row
from games.matches.forms.cells import NO_FIRST_ROLL
from games.matches.forms.pad import MOST_AHEAD
from games.matches.forms.scores import allowed_in_words, quick_scores
from games.matches.models import Match
from games.matches.undoing import move_id
from games.views.matches.pad_context import result_at

Place = dict[str, int]


def facts(match: Match, pad: Pad, aid: Aid | None) -> dict[str, Any]:
    known: dict[str, Any] = {"names": match.names, "moves": _latest_moves(match, pad)}
    if not isinstance(pad, Grid):
        return known
    known |= {
        "next": [] if pad.finished else _places_to_come(pad),
        "rows": [_row(row) for row in pad.sheet.rows],
        "laterRow": _row(pad.row(len(pad.sheet.rows))),
        "addsUp": pad.sheet.has_running_total and not isinstance(pad, Frames),
    }
    return known | _rules(pad, aid)


def _rules(pad: Grid, aid: Aid | None) -> dict[str, Any]:
    rules: dict[str, Any] = {}
    if pad.sheet.is_exact_race:
        rules["exact"] = {"target": pad.sheet.target, "totals": pad.totals}
    if isinstance(aid, SettingAside) and aid.opening:
        since = {cell.seat: cell.row for cell, score in reversed(pad.scores.items()) if score > 0}
        rules["opening"] = {"least": aid.opening, "since": since}
    if isinstance(pad, Boxes):
        playing = [] if pad.finished else pad.present
        rules["boxes"] = {"playing": playing, "filled": [each._asdict() for each in pad.scores]}
    if isinstance(pad, Frames):
        spares = [cell._asdict() for cell in pad.scores if pad.get(Mark.SPARE, *cell)]
        rules["frames"] = {"pins": pad.PINS, "spares": spares, "asks": NO_FIRST_ROLL}
    if isinstance(pad, KnockOut):
        rules["knockOuts"] = [pad.number_of(seat) for seat in pad.seats]
    if isinstance(pad, InFours):
        rules["headTableNeeds"] = pad.HEAD_TABLE_NEEDS
        rules["tables"] = [
            {"row": row, "table": table, "four": four, "result": result_at(pad, row, table)}
            for row in range(pad.height)
            for table, four in pad.tables_in(row).items()
        ]
    return rules


def _row(row: Row) -> dict[str, Any]:
    return {
        "label": row.label,
        "hint": row.hint and render_to_string("matches/includes/entry.html#hint", {"row": row}),
        "spans": SCORE_SPAN.findall(row.possible),
        "allowed": allowed_in_words(row.possible),
        "quick": quick_scores(row.possible),
    }


def _place(pad: Grid, cell: Cell) -> Place:
    if isinstance(pad, InFours) and (table := pad.table_of(cell)):
        return {"row": cell.row, "table": table}
    return {"row": cell.row} if pad.sheet.only_winners else cell._asdict()


def _places_to_come(pad: Grid) -> list[Place]:
    if isinstance(pad, InFours) and pad.waiting_tables:
        # Who sits where after this round depends on its results.
        return [{"row": pad.round_in_play, "table": table} for table in pad.waiting_tables]
    if pad.sheet.only_winners:
        step = len(pad.present)
        return [{"row": cell.row} for cell in pad.cells_to_come(MOST_AHEAD * step)[::step]]
    return [cell._asdict() for cell in pad.cells_to_come(MOST_AHEAD)]


def _latest_moves(match: Match, pad: Pad) -> list[dict[str, Any]]:
    """The moves that Undo can reach, each with the places that it would leave empty."""
    first = max(match.seen, len(match.moves) - MOST_AHEAD // 3)
    filled: set[Cell] = set()
    latest = []
    for number, move in enumerate(match.moves):
        scores = {Cell(row, seat): value for mark, row, seat, value in move if mark == Mark.SCORE}
        fresh = [cell for cell, value in scores.items() if value is not None and cell not in filled]
        filled.update(fresh)
        filled.difference_update(cell for cell, value in scores.items() if value is None)
        if number >= first:
            fills = [_place(pad, cell) for cell in fresh] if isinstance(pad, Grid) else []
            latest.append({"id": move_id(move), "fills": fills})
    return latest
