"""What just misses a set of filters: games that a looser one would let in, and variations."""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from games.catalogue.filters import FILTERED_FIELDS, FILTERS, Filters
from games.catalogue.models import Game, Variation
from games.engine.words import listed

MOST_RELAXATIONS = 4


class Relaxation(NamedTuple):
    change: str
    filters: Filters
    games: list[Game]


def relaxations(filters: Filters) -> list[Relaxation]:
    """The smallest changes that would give some games, most generous first."""
    games = list(Game.objects.on_offer().only(*FILTERED_FIELDS).by_dice_group())
    failing: dict[tuple[str, ...], list[Game]] = defaultdict(list)
    for game in games:
        failing[tuple(filters.failed_by(game))].append(game)
    if () in failing:
        return []
    found: list[Relaxation] = []
    # Without its head count a game has another time, so each change is tried, not assumed to work.
    for _, equally_small in groupby(sorted(failing, key=len), len):
        changes = [_loosened(filters, names, failing[names]) for names in equally_small]
        tried = [Relaxation(change, looser, looser.among(games)) for change, looser in changes]
        if found := [each for each in tried if each.games]:
            break
    found.sort(key=lambda relaxation: len(relaxation.games), reverse=True)
    return found[:MOST_RELAXATIONS]


def variations_that_fit(filters: Filters, fitting: Collection[int]) -> list[Variation]:
    """The variations that pass the filters, of games that do not: `fitting` holds those that do."""
    read = sorted(filters.reads)
    if not read:
        return []
    promising = (
        Variation.objects.filter(same_as="", game__hidden=False, game__retired=False, needs="")
        .filter(replace__has_any_keys=read, number={})
        .exclude(game_id__in=fitting)
        .select_related("game")
        .only(
            "slug",
            "name",
            "summary",
            "replace",
            "needs",
            "number",
            "same_as",
            *(f"game__{name}" for name in FILTERED_FIELDS),
        )
        .order_by("game__sort_name", "position")
    )
    return [each for each in promising if not filters.failed_by(_with_its_facts(each))]


def _with_its_facts(variation: Variation) -> Game:
    """Enough of the varied game for filters to judge, without loading its rules."""
    game = copy(variation.game)
    game.chosen, game.unvaried = (variation,), variation.game
    for field, value in variation.replace.items():
        setattr(game, field, value)
    return game


def _loosened(filters: Filters, names: tuple[str, ...], games: list[Game]) -> tuple[str, Filters]:
    """A lone limit on time, dice or age is raised just far enough; anything else is dropped."""
    players = filters.players
    if names == ("minutes",):
        raised = replace(filters, minutes=min(game.minutes_for(players) for game in games))
        return f"Allow {raised.describe('minutes')} instead of {filters.minutes}", raised
    if names == ("dice",):
        raised = replace(filters, dice=min(game.dice_for(players) for game in games))
        return f"Allow {raised.describe('dice')} instead of {filters.dice}", raised
    if names == ("age",):
        raised = replace(filters, age=min(game.min_age for game in games))
        return f"Try {raised.describe('age')} instead of {filters.age}, with some help", raised
    labels = [f"{FILTERS[name].subject} ({filters.describe(name)})" for name in names]
    return f"Drop the filter on {listed(labels)}", filters.without(*names)
