"""The shapes that game after game is built from."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from games.engine.table import Table, Winners
from games.engine.words import listed, who

# Plays one seat's turn, and returns what it scored.
Turn = Callable[[Table, int], int]


def best(results: Mapping[int, Any], *, low_wins: bool = False) -> list[int]:
    """The seats that share the best result."""
    top = min(results.values()) if low_wins else max(results.values())
    return [seat for seat, result in results.items() if result == top]


def leaders(table: Table, *, low_wins: bool = False) -> list[int]:
    return best(dict(enumerate(table.scores)), low_wins=low_wins)


def take_turn(table: Table, seat: int, turn: Turn) -> int:
    """Play a turn and add it to the seat's score. A turn may itself wipe that score."""
    table.begin_turn()
    points = turn(table, seat)
    table.scores[seat] += points
    return points


def race(table: Table, turn: Turn, target: int) -> Winners:
    """Turns go round until someone reaches the target, which ends the game at once."""
    seat = 0
    while True:
        take_turn(table, seat, turn)
        if table.scores[seat] >= target:
            return [seat]
        seat = table.left_of(seat)


def play_rounds(table: Table, turn: Turn, rounds: int, called: str = "Round") -> None:
    """Everyone has one turn a round, always in the same order."""
    for number in range(1, rounds + 1):
        table.facts[called] = f"{number} of {rounds}"
        for seat in table.seats:
            take_turn(table, seat, turn)


def play_off(table: Table, tied: Sequence[int], turn: Turn, *, low_wins: bool = False) -> Winners:
    """Tied players alone take one more turn each, added to their scores, until one is ahead."""
    while len(tied) > 1:
        announce_tie(table, tied)
        table.begin_tie_break()
        for seat in tied:
            take_turn(table, seat, turn)
        tied = best({seat: table.scores[seat] for seat in tied}, low_wins=low_wins)
    return tied


def contest(
    table: Table,
    seats: Sequence[int],
    turn: Callable[[Table, int], Any],
    *,
    low_wins: bool = False,
) -> int:
    """One turn each, and the best result wins. Tied players start afresh until one does.

    A result is anything that can be compared: a total, or the rank of a hand.
    """
    while True:
        results = {}
        for seat in seats:
            table.begin_turn()
            results[seat] = turn(table, seat)
        seats = best(results, low_wins=low_wins)
        if len(seats) == 1:
            return seats[0]
        announce_tie(table, seats)


def announce_tie(table: Table, tied: Sequence[int]) -> None:
    table.say(f"{listed(map(who, tied))} are tied, and play again.")
