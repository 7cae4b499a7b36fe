"""Checks shared by the games that are played for a running score."""

import re
from itertools import combinations
from random import Random

from games.engine.match import advised, replay
from games.engine.rulebook import rules_for
from tests.shipped import variations_of


def game(key):
    slug, *variations = key.split(":")
    return rules_for(slug).game(variations)


def play_from(scores, key, *answers):
    """Play a scripted match in which the seats already hold these scores."""

    def from_scores(table):
        table.scores[:] = scores
        return game(key)(table)

    return replay(from_scores, len(scores), answers)


def advice_wins(key, games):
    """The share of two-player games that advice wins against random play, swapping seats."""
    chance = Random(key)
    results = [
        replay(game(key), 2, then=advised(chance, careless=[number % 2])).winners != (number % 2,)
        for number in range(games)
    ]
    return sum(results) / games


def points_for(slug, *dice):
    [worth] = rules_for(slug).scorer_for().worth(dice)
    return worth.points


def drawn_in(text):
    """Each handful drawn in a line of the page: "[1 1] or [2 2]" holds two."""
    return [tuple(map(int, faces.split())) for faces in re.findall(r"\[([\d ]+)\]", text)]


def runnable_pairs(slug):
    """The key of every two variations that the page lets a table combine and the engine runs."""
    offered = variations_of(slug)
    return [
        f"{slug}:{first.slug}:{second.slug}"
        for first, second in combinations(offered, 2)
        if not first.clashes_with(second) and rules_for(slug).runs([first.slug, second.slug])
    ]
