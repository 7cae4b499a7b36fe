"""What many seeded games show that a scripted one cannot."""

from random import Random

from games.engine.match import advised, replay
from games.engine.rulebook import rules_for


def advised_games(key, players, games):
    slug, *variations = key.split(":")
    player = advised(Random(key))
    return [replay(rules_for(slug).game(variations), players, then=player) for _ in range(games)]


def share_won_by_advice(slug, players, games):
    """How often one advised player beats a table of random ones, taking each seat in turn."""
    chance = Random(slug)
    won = 0
    for number in range(games):
        seat = number % players
        player = advised(chance, careless=set(range(players)) - {seat})
        won += replay(rules_for(slug).game(), players, then=player).winners == (seat,)
    return won / games
