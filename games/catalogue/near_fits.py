"""What just misses a set of filters: games that a looser one would let in, and variations."""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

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
    failing: dict[tuple[str, ...], list[Game]] = defaultdict(list)
    for game in Game.objects.on_offer().only(*FILTERED_FIELDS).by_dice_group():
        failing[tuple(filters.failed_by(game))].append(game)
    fewest = min(map(len, failing), default=0)
    if not fewest:
        return []
    found = [
        _relaxed(filters, names, games) for names, games in failing.items() if len(names) == fewest
    ]
    found.sort(key=lambda relaxation: len(relaxation.games), reverse=True)
    return found[:MOST_RELAXATIONS]


def variations_that_fit(filters: Filters, fitting: Collection[int]) -> list[Variation]:
    """The variations that pass the filters, of games that do not: `fitting` holds those that do."""
    read = sorted(filters.reads)
    if not read:
        return []
    promising = (
        Variation.objects.filter(same_as="", game__hidden=False, game__retired=False, needs="")
        .filter(replace__has_any_keys=read)
        .exclude(game_id__in=fitting)
        .select_related("game")
        .only("slug", "name", "summary", "replace", *(f"game__{name}" for name in FILTERED_FIELDS))
        .order_by("game__sort_name", "position")
    )
    return [each for each in promising if not filters.failed_by(_with_its_facts(each))]


def _with_its_facts(variation: Variation) -> Game:
    """Enough of the varied game for filters to judge, without loading its rules."""
    game = copy(variation.game)
    for field, value in variation.replace.items():
        setattr(game, field, value)
    return game


def _relaxed(filters: Filters, dropped: tuple[str, ...], games: list[Game]) -> Relaxation:
    """A lone limit on time or dice is raised just far enough; anything else is dropped."""
    if dropped == ("minutes",):
        return _raised(filters, "minutes", {game: game.minutes for game in games})
    if dropped == ("dice",):
        return _raised(filters, "dice", {game: filters.dice_needed(game) for game in games})
    labels = [f"{FILTERS[name].subject} ({filters.describe(name)})" for name in dropped]
    return Relaxation(f"Drop the filter on {listed(labels)}", filters.without(*dropped), games)


def _raised(filters: Filters, name: str, needs: dict[Game, int]) -> Relaxation:
    least = min(needs.values())
    enough: dict[str, Any] = {name: least}
    raised = replace(filters, **enough)
    change = f"Allow {raised.describe(name)} instead of {getattr(filters, name)}"
    return Relaxation(change, raised, [game for game, need in needs.items() if need == least])
