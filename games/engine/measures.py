"""The seeded measurements behind each game's figures. Each is one task for one core."""

from random import Random
from statistics import fmean, median, quantiles

from games.engine.match import advised, replay
from games.engine.questions import Answer, Choice, Question
from games.engine.rulebook import Play, rules_for
from games.engine.simulation import play_many, play_one, summarise
from games.engine.table import Table

LENGTH_GAMES = 400
FIRST_SEAT_GAMES = 4000
ADVICE_GAMES = 1000


def steps(key: str, players: int) -> list[int]:
    """Rolls and choices in a typical game (the median) and a long one (nine in ten are shorter)."""
    played = play_many(_game(key), players, LENGTH_GAMES, Random(f"steps {key} {players}"))
    counts = [outcome.steps for outcome in played]
    return [round(median(counts)), round(quantiles(counts, n=10)[-1])]


def first_seat(key: str, players: int) -> dict[str, float]:
    """The starter's share of the wins, when everyone follows the advice."""
    played = play_many(_game(key), players, FIRST_SEAT_GAMES, Random(f"first {key}"))
    share = summarise(played).win_shares[0]
    return {"players": players, "games": FIRST_SEAT_GAMES, "share": round(share, 4)}


def advice(key: str, players: int) -> dict[str, float] | None:
    """The share won by one advised player among random ones. None where there are no choices."""
    game, chance = _game(key), Random(f"advice {key}")
    if not _has_choices(game, players, chance):
        return None
    wins = []
    for number in range(ADVICE_GAMES):
        seat = number % players  # every seat in turn, so that the start plays no part
        wins.append(play_one(game, players, chance, set(range(players)) - {seat}).wins[seat])
    return {"players": players, "games": ADVICE_GAMES, "share": round(fmean(wins), 4)}


def _has_choices(game: Play, players: int, chance: Random) -> bool:
    player, kinds = advised(chance), set()

    def noting(table: Table, question: Question) -> Answer | None:
        kinds.add(type(question))
        return player(table, question)

    for _ in range(20):
        replay(game, players, then=noting)
    return Choice in kinds


def _game(key: str) -> Play:
    slug, *variations = key.split(":")
    return rules_for(slug).game(variations)
