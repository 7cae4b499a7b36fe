"""Games in which each round costs someone a life, a counter or a die, until one player is left."""

from collections.abc import Callable

from games.engine.table import Table, Winners
from games.engine.words import counted, who

# Plays a round among these seats, of which the first leads, and returns the seat that lost it.
Round = Callable[[Table, list[int]], int]


def last_standing(table: Table, play_round: Round, lives: int) -> Winners:
    """The loser of each round leads the next, or the next player on their left if they are out."""
    table.scores = [lives] * table.players
    loser = 0
    while len(seats := [seat for seat in table.once_round(loser) if table.scores[seat]]) > 1:
        loser = play_round(table, seats)
    return seats


def lose(table: Table, seat: int, one: str, many: str = "", count: int = 1) -> int:
    """Take what a seat owes, or all that it has. Returns the seat, as the round's loser."""
    lost = min(count, table.scores[seat])
    table.scores[seat] -= lost
    left = f"has {table.scores[seat]} left" if table.scores[seat] else "is out"
    table.say(f"{who(seat)} loses {counted(lost, one, many)} and {left}.")
    return seat
