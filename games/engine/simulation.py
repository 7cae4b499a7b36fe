"""Play many games with fair dice, and sum up what happened."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.engine.match import advised, replay
from games.engine.rulebook import Play


class Outcome(NamedTuple):
    """One game. Turns and scores are from before any tie-break; a shared win is split."""

    turns: int
    scores: list[int]
    wins: list[float]


@dataclass(frozen=True)
class Summary:
    games: int
    mean_turns: float
    mean_scores: list[float]
    win_shares: list[float]


def play_one(play: Play, players: int, chance: Random, careless: Iterable[int] = ()) -> Outcome:
    end = replay(play, players, then=advised(chance, careless))
    turns, scores = end.table.before_tie_break or (end.table.turns, end.table.scores)
    wins = [1 / len(end.winners) if seat in end.winners else 0 for seat in range(players)]
    return Outcome(turns, scores, wins)


def play_many(play: Play, players: int, games: int, chance: Random) -> Iterator[Outcome]:
    return (play_one(play, players, chance) for _ in range(games))


def summarise(outcomes: Iterable[Outcome]) -> Summary:
    turns, scores, wins = zip(*outcomes, strict=True)
    return Summary(
        games=len(turns),
        mean_turns=fmean(turns),
        mean_scores=[fmean(seat) for seat in zip(*scores, strict=True)],
        win_shares=[fmean(seat) for seat in zip(*wins, strict=True)],
    )
