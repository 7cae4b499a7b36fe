"""The shape of the JSON in a match's row, and how it is written and read.

To change a shape, raise VERSION and write a migration. The score sheet has a shape and a version
of its own: see `Sheet.stored`.

    variations  The slugs of the variations that are on.
    moves       On screen, a `StoredAnswer` for each question. On a pad, a `StoredMove` a tap.
    scores      A total for each seat.
    winners     Seats, from 0.
    board       A `StoredBoard`. Empty unless the match began on screen.
"""

from collections.abc import Iterable
from typing import Any, NotRequired, TypedDict

from games.engine.pad.sheet import Entry, Move
from games.engine.screen.scene import Scene

VERSION = 1

StoredAnswer = int | str | list[int]  # a choice, or the faces of some dice
StoredMove = list[list[Any]]  # for each place written on: its mark, row, seat and value
Pair = list[Any]  # a label and its value


class StoredBoard(TypedDict):
    """What the screen showed, in pairs because a database need not keep the order of keys."""

    cards: list[list[Pair]]  # by seat
    facts: list[Pair]
    seat: int | None  # whose turn it is
    feats: NotRequired[list[int]]  # by seat
    was_too_long: NotRequired[bool]  # once it has gone on as a pad: whether that is why


def check_version(version: int) -> None:
    if version != VERSION:
        raise ValueError(f"This match is stored in version {version}, not {VERSION}.")


def write_answers(answers: Iterable[Any]) -> list[StoredAnswer]:
    return [list(answer) if isinstance(answer, tuple) else answer for answer in answers]


def read_answers(stored: Iterable[StoredAnswer]) -> list[Any]:
    return [tuple(answer) if isinstance(answer, list) else answer for answer in stored]


def write_moves(moves: Iterable[Move | StoredMove]) -> list[StoredMove]:
    """Moves that are already in their stored shape are left as they are."""
    return [[_write_entry(entry) for entry in move] for move in moves]


def read_moves(stored: Iterable[StoredMove]) -> list[Move]:
    moves: list[Move] = []
    for move in stored:
        moves.append(
            [Entry(mark=mark, row=row, seat=seat, value=value) for mark, row, seat, value in move]
        )
    return moves


def write_board(scene: Scene) -> StoredBoard:
    return {
        "cards": [_pairs(card) for card in scene.table.cards],
        "facts": _pairs(scene.table.facts),
        "seat": scene.seat,
        "feats": list(scene.table.feats),
    }


def read_cards(board: StoredBoard) -> list[dict[str, Any]]:
    return [dict(card) for card in board.get("cards", ())]


def read_feats(board: StoredBoard, seats: int) -> list[int]:
    """Boards from before 1.2.0 have these only on the cards."""
    on_cards = [card.get("Buncos", 0) for card in read_cards(board)]
    return board.get("feats", on_cards) or [0] * seats


def _write_entry(entry: Entry | list[Any]) -> list[Any]:
    if isinstance(entry, Entry):
        return [str(entry.mark), entry.row, entry.seat, entry.value]
    return list(entry)


def _pairs(values: dict[str, Any]) -> list[Pair]:
    return [[label, value] for label, value in values.items()]
