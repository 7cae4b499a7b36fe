"""Sentences on what one phone has written on a pad for a player who is on another."""

from collections.abc import Collection

from games.engine.pad import Pad
from games.engine.pad.sheet import Mark
from games.engine.words import who


def sentences_on(before: Pad, after: Pad, writer: str, own_seats: Collection[int]) -> list[str]:
    """What a change did to anyone but the writer's own players."""
    sentences = []
    for seat in before.seats[: len(after.seats)]:
        if seat in own_seats or _scores_of(before, seat) == _scores_of(after, seat):
            continue
        old, new = before.totals[seat], after.totals[seat]
        if old == new:
            sentences.append(f"{writer} wrote for {who(seat)}, who stays on {new:,}.")
        else:
            sentences.append(f"{writer} changed {who(seat)}'s total from {old:,} to {new:,}.")
    if after.was_ended and not before.was_ended:
        sentences.append(f"{writer} ended the game.")
    return sentences


def _scores_of(pad: Pad, seat: int) -> dict[tuple[str, int], int]:
    scores = {}
    for (mark, row, owner), value in pad.marks.items():
        if owner == seat and mark in (Mark.SCORE, Mark.WIPE):
            scores[mark, row] = value
    return scores
