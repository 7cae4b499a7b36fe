"""Moves a half-played on-screen match to a score pad, from nothing but what was stored."""

from collections.abc import Mapping, Sequence

from games.engine.pad.kinds import TotalsSheet
from games.engine.pad.sheet import Counts, Ending, Entry, Mark, Move, Row, Sheet

Card = Mapping[str, int | str]


def carried_over(
    sheet: Sheet, scores: Sequence[int], cards: Sequence[Card], to_play: int
) -> tuple[Sheet, Move]:
    """The game's own sheet if the scores can be placed on it, and otherwise running totals."""
    totals = [Entry(Mark.SCORE, 0, seat, score) for seat, score in enumerate(scores)]
    if sheet.has_one_mark_each:
        return sheet, [*totals, Entry(Mark.TURN, value=to_play)]
    if sheet.has_named_boxes:
        filled = _filled_boxes(sheet, cards)
        has_room = len(filled) < len(sheet.rows) * len(cards)
        if has_room and _sums(filled, len(cards)) == list(scores):
            return sheet, filled
    # Those who have already had their turn this time round have nothing more to add.
    turns_taken = [Entry(Mark.SCORE, 1, seat, 0) for seat in range(to_play)]
    return _as_running_totals(sheet, scores), [*totals, *turns_taken]


def _as_running_totals(sheet: Sheet, scores: Sequence[int]) -> Sheet:
    # Once someone is home, only the table knows how many last turns or tie-breaks are left.
    is_home = not sheet.is_exact_race and max(scores) >= (sheet.target or 0)
    target = None if is_home else sheet.target
    return TotalsSheet(
        rows=[Row("Carried over")],
        possible=sheet.possible if sheet.scores_by_turn else "",
        unit=sheet.total_unit,
        counts=Counts.POINTS if sheet.totals_are_rounds else sheet.counts,
        low_wins=sheet.lowest_total_wins,
        ending=sheet.ending if target else Ending.CALLED,
        target=target,
        wipe=sheet.wipe,
        note=sheet.note if sheet.is_open_ended else "",
        ties=sheet.ties,
        stand_ins=sheet.stand_ins,
    )


def _filled_boxes(sheet: Sheet, cards: Sequence[Card]) -> list[Entry]:
    filled = []
    for seat, card in enumerate(cards):
        for place, row in enumerate(sheet.rows):
            points = card.get(row.label)
            if isinstance(points, int):
                filled.append(Entry(Mark.SCORE, place, seat, points))
    return filled


def _sums(filled: Sequence[Entry], players: int) -> list[int]:
    sums = [0] * players
    for box in filled:
        sums[box.seat] += box.value or 0
    return sums
