"""The score pad: a sheet's description and the marks made on it give totals, turns and a result."""

from collections.abc import Iterable

from games.engine.pad.base import Pad
from games.engine.pad.bunco import Bunco
from games.engine.pad.grids import Boxes, Grid, RoundWins
from games.engine.pad.sheet import Move, Sheet
from games.engine.pad.tokens import Counters, CrossOff, Track

__all__ = ["Pad", "tally"]

KINDS: dict[str, type[Pad]] = {
    "none": Pad,
    "totals": Grid,
    "rounds": Grid,
    "frames": Grid,
    "boxes": Boxes,
    "round-wins": RoundWins,
    "bunco": Bunco,
    "counters": Counters,
    "track": Track,
    "cross-off": CrossOff,
    "beetle": CrossOff,
}


def tally(sheet: Sheet, players: int, moves: Iterable[Move]) -> Pad:
    return KINDS[sheet.kind](sheet, players, moves)
