"""The night's scoreboard."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.planning.guests import Guest

WIN, SHARED_WIN, NOT_LOSING = 3, 2, 1
RULE = (
    f"Winning a game at your table is worth {WIN} points, and a shared win {SHARED_WIN} each. "
    f"In a game with only a loser, everyone else gets {NOT_LOSING}. "
    "A game with no winner scores nothing. "
    "The champion has the most points, then the most wins alone. "
    "Players still level share the title."
)


class Standing(NamedTuple):
    rank: int
    guest: Guest
    points: int
    wins: int  # alone


def points_each(winners: int, only_a_loser: bool) -> int:
    if only_a_loser:
        return NOT_LOSING
    return WIN if winners == 1 else SHARED_WIN


def standings(
    guests: Sequence[Guest], results: Iterable[tuple[Sequence[int], bool]]
) -> list[Standing]:
    """Every guest, best first. A result is its winners, and whether it had only a loser."""
    points: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    for winners, only_a_loser in results:
        worth = points_each(len(winners), only_a_loser)
        for winner in winners:
            points[winner] += worth
            if worth == WIN:
                wins[winner] += 1
    records = {guest: (points[guest.number], wins[guest.number]) for guest in guests}
    ranked = sorted(records.values(), reverse=True)
    rows = [Standing(ranked.index(record) + 1, guest, *record) for guest, record in records.items()]
    return sorted(rows, key=lambda row: row.rank)


def won_most(plays: Iterable[Iterable[int]]) -> list[int]:
    """Whoever won most of these plays, each given as its winners. Those level share it."""
    wins = Counter(winner for winners in plays for winner in winners)
    most = max(wins.values(), default=0)
    return [winner for winner, count in wins.items() if count == most]


def leaders(rows: Iterable[Standing]) -> list[Guest]:
    return [row.guest for row in rows if row.rank == 1 and row.points]
