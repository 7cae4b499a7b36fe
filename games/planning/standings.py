"""Points, and the standings that they give at a night or in a group."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

from games.planning.guests import Guest

Player = TypeVar("Player")


class Finish(StrEnum):
    """How well a winner did. This is what is stored, so that POINTS rescores everything."""

    WIN = "win"
    SHARED_WIN = "shared-win"
    NOT_LOSING = "not-losing"


POINTS: dict[str, int] = {Finish.WIN: 3, Finish.SHARED_WIN: 2, Finish.NOT_LOSING: 1}
POINTS_RULE = (
    f"A win is worth {POINTS[Finish.WIN]} points, "
    f"and a shared win {POINTS[Finish.SHARED_WIN]} each. "
    f"In a game with only a loser, everyone else gets {POINTS[Finish.NOT_LOSING]}."
)
RULE = (
    f"{POINTS_RULE} "
    "A game with no winner scores nothing. "
    "The champion has the most points, then the most wins alone. "
    "Players still level share the title."
)


class Standing(NamedTuple):
    rank: int
    guest: Guest
    points: int
    wins: int  # alone


def finish_of(winners: int, only_a_loser: bool) -> Finish:
    if only_a_loser:
        return Finish.NOT_LOSING
    return Finish.WIN if winners == 1 else Finish.SHARED_WIN


def ranked(finishes: Mapping[Player, Mapping[str, int]]) -> list[tuple[int, Player, int, int]]:
    """Each player's rank, points and wins alone, best first, from how often they finished how."""
    records = {
        player: (sum(POINTS[how] * times[how] for how in times), times.get(Finish.WIN, 0))
        for player, times in finishes.items()
    }
    order = sorted(records.values(), reverse=True)
    rows = [(order.index(record) + 1, player, *record) for player, record in records.items()]
    return sorted(rows, key=lambda row: row[0])


def standings(
    guests: Sequence[Guest], results: Iterable[tuple[Sequence[int], str]]
) -> list[Standing]:
    """Every guest, best first. A result is its winners, and how they finished."""
    finishes: dict[int, Counter[str]] = defaultdict(Counter)
    for winners, finish in results:
        for winner in winners:
            finishes[winner][finish] += 1
    return [Standing(*row) for row in ranked({guest: finishes[guest.number] for guest in guests})]


def won_most(plays: Iterable[Iterable[int]]) -> list[int]:
    """Whoever won most of these plays, each given as its winners. Those level share it."""
    wins = Counter(winner for winners in plays for winner in winners)
    most = max(wins.values(), default=0)
    return [winner for winner, count in wins.items() if count == most]


def leaders(rows: Iterable[Standing]) -> list[Guest]:
    return [row.guest for row in rows if row.rank == 1 and row.points]
