"""Take back the very move that someone meant, whatever has been written on the pad since."""

import json
from hashlib import sha256

from games.common.errors import StaleError
from games.engine.pad.sheet import Mark, Move
from games.matches.models import Match


class BuiltOnError(StaleError):
    """A later move rests on the one that was to be taken back."""


def move_id(move: Move) -> str:
    """The same for a move and for its stored form. Its place would change with each undo."""
    return sha256(json.dumps(move).encode()).hexdigest()[:12]


def move_made_by(match: Match, tap_key: str) -> str:
    """The id of the move that a tap added, if any. One that has yet to arrive now never will."""
    tap, _ = match.taps.get_or_create(key=tap_key)
    if (tap.revision or 0) > match.revision:
        raise StaleError
    return tap.move


def moves_without(match: Match, wanted: str) -> list[Move]:
    """The pad's moves, less the last that has this id. One that has gone already is no fault."""
    moves: list[Move] = match.moves
    written_since: set[tuple[str, int, int]] = set()
    for place in reversed(range(match.seen, len(moves))):
        places = {(mark, row, seat) for mark, row, seat, _ in moves[place]}
        if move_id(moves[place]) == wanted:
            adds_a_seat = any(mark == Mark.JOINED for mark, _, _ in places)
            if places & written_since or (adds_a_seat and written_since):
                raise BuiltOnError
            return [*moves[:place], *moves[place + 1 :]]
        written_since |= places
    return moves
