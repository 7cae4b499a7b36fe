"""Tables of four that play one game between them, changing seats after every round.

The engine, the score pad, the planner and the printed signs all take who moves where from here.
"""

from collections.abc import Collection
from typing import NamedTuple

FOUR = 4
USUAL_PARTY = 12  # players
HEAD_TABLE = 1

# The players at one table in playing order, so that partners are two places apart.
Four = list[int]


class NextTables(NamedTuple):
    winners: int
    losers: int


def next_tables(table: int, tables: int) -> NextTables:
    """Where this table's two pairs play the next round."""
    if table == HEAD_TABLE:
        return NextTables(winners=table, losers=tables)
    return NextTables(winners=table - 1, losers=table)


def in_fours(seats: range) -> list[Four]:
    return [list(seats[first : first + FOUR]) for first in seats[::FOUR]]


def move_on(fours: list[Four], winners: Collection[int]) -> list[Four]:
    """Who sits where after a round that these seats won."""
    staying: list[Four] = [[] for _ in fours]
    arriving: list[Four] = [[] for _ in fours]
    for table, four in enumerate(fours, HEAD_TABLE):
        onward = next_tables(table, len(fours))
        for seat in four:
            next_table = onward.winners if seat in winners else onward.losers
            places = staying if next_table == table else arriving
            places[next_table - HEAD_TABLE].append(seat)
    # Old partners sit side by side, which puts a newcomer opposite each.
    return [stay + arrive for stay, arrive in zip(staying, arriving, strict=True)]
