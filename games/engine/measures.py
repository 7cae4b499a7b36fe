"""The seeded measurements behind each game's figures. Each is one task for one core."""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from statistics import fmean, quantiles
from typing import Any

from games.engine.effort import Effort, Tally
from games.engine.match import advised, replay
from games.engine.questions import Answer, Choice, Question
from games.engine.rulebook import Play, rules_for
from games.engine.simulation import play_many, play_one, summarise
from games.engine.table import Table

LENGTH_GAMES = 400
FIRST_SEAT_GAMES = 4000
ADVICE_GAMES = 1000
# With the games in order of length, the shares of the way along at which each kind lies.
TYPICAL_GAMES = (0.4, 0.6)
LONG_GAMES = (0.86, 0.94)
SAMPLE_ANSWERS = 200


def parameters() -> list[object]:
    """The settings that every measurement depends on."""
    return [LENGTH_GAMES, FIRST_SEAT_GAMES, ADVICE_GAMES, TYPICAL_GAMES, LONG_GAMES]


def length(slug: str, variations: Sequence[str], players: int) -> dict[str, Any]:
    """The effort of a typical game and of a long one, and the most turns that one player needs.

    Nine games in ten stay within the long one, and within those turns.
    """
    play = rules_for(slug).game(variations)
    efforts, most_turns = [], []
    for number in range(LENGTH_GAMES):
        # A variation meets the same dice as the usual rules, so chance adds less to the difference.
        tally = Tally(advised(Random(f"length {players} {number}")))
        end = replay(play, players, then=tally)
        efforts.append(tally.total(end.table))
        most_turns.append(tally.most_turns)
    efforts.sort(key=lambda effort: effort.actions)
    return {
        "typical": _mean_between(efforts, *TYPICAL_GAMES),
        "long": _mean_between(efforts, *LONG_GAMES),
        "long_turns": ceil(quantiles(most_turns, n=10)[-1]),
    }


def sample(play: Play, players: int) -> Iterator[object]:
    """All that was done and counted in a few seeded games, but nothing that was said.

    The first seat of the second game chooses at random, to reach rules that the advice avoids.
    """
    chance = Random(players)
    games = answers = 0
    while games < 2 or answers < SAMPLE_ANSWERS:
        tally = Tally(advised(chance, careless=[0] if games == 1 else []))
        end = replay(play, players, then=tally)
        table = end.table
        yield [table.answers, table.scores, end.winners, tally.total(table), tally.most_turns]
        games += 1
        answers += len(table.answers)


def first_seat(slug: str, players: int) -> dict[str, float]:
    """The starter's share of the wins, when everyone follows the advice."""
    game, chance = rules_for(slug).game(), Random(f"first {slug}")
    played = play_many(game, players, FIRST_SEAT_GAMES, chance)
    share = summarise(played).win_shares[0]
    return {"players": players, "games": FIRST_SEAT_GAMES, "share": round(share, 4)}


def advice(slug: str, players: int) -> dict[str, float] | None:
    """The share won by one advised player among random ones. None where there are no choices."""
    game, chance = rules_for(slug).game(), Random(f"advice {slug}")
    if not _has_choices(game, players, chance):
        return None
    wins = []
    for number in range(ADVICE_GAMES):
        seat = number % players  # every seat in turn, so that the start plays no part
        others = set(range(players)) - {seat}
        wins.append(play_one(game, players, chance, careless=others).wins[seat])
    return {"players": players, "games": ADVICE_GAMES, "share": round(fmean(wins), 4)}


def _has_choices(game: Play, players: int, chance: Random) -> bool:
    player, kinds = advised(chance), set()

    def noting(table: Table, question: Question) -> Answer | None:
        kinds.add(type(question))
        return player(table, question)

    for _ in range(20):
        replay(game, players, then=noting)
    return Choice in kinds


def _mean_between(efforts: Sequence[Effort], start: float, end: float) -> Effort:
    chosen = efforts[round(start * len(efforts)) : round(end * len(efforts))]
    return Effort(*(round(fmean(counts), 1) for counts in zip(*chosen, strict=True)))
