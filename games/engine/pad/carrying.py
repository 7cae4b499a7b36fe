"""Moves a half-played on-screen match to a score pad, from nothing but what was stored."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.engine.pad.sheet import Entry, Mark, Move, Row, Sheet

Card = Mapping[str, int | str]


def carried_over(
    sheet: Sheet, scores: Sequence[int], cards: Sequence[Card], to_play: int
) -> tuple[Sheet, Move]:
    """The game's own sheet if the scores can be placed on it, and otherwise running totals."""
    totals = [Entry(Mark.SCORE, 0, seat, score) for seat, score in enumerate(scores)]
    if sheet.kind in ("none", "counters", "track"):
        return sheet, [*totals, Entry(Mark.TURN, value=to_play)]
    if sheet.kind in ("boxes", "frames") and (filled := _boxes(sheet, scores, cards)) is not None:
        return sheet, filled
    # Once someone is home, only the table knows how many last turns or tie-breaks are left.
    is_home = sheet.ending != "last-short" and max(scores) >= (sheet.target or 0)
    target = None if is_home else sheet.target
    running = replace(
        sheet,
        kind="totals",
        rows=[Row("Carried over")],
        possible=sheet.possible if sheet.kind in ("totals", "rounds") else "",
        unit=sheet.total_unit,
        low_wins=sheet.lowest_total_wins,
        ending=sheet.ending if target else "called",
        target=target,
        note=sheet.note if sheet.kind == "totals" else "",
    )
    # Those who have already had their turn this time round have nothing more to add.
    return running, [*totals, *(Entry(Mark.SCORE, 1, seat, 0) for seat in range(to_play))]


def _boxes(sheet: Sheet, scores: Sequence[int], cards: Sequence[Card]) -> list[Entry] | None:
    filled = [
        Entry(Mark.SCORE, place, seat, points)
        for seat, card in enumerate(cards)
        for place, row in enumerate(sheet.rows)
        if isinstance(points := card.get(row.label), int)
    ]
    sums = [sum(box.value or 0 for box in filled if box.seat == seat) for seat in range(len(cards))]
    has_room = len(filled) < len(sheet.rows) * len(cards)
    return filled if has_room and sums == list(scores) else None
