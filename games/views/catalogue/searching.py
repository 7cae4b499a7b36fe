"""Put a search's results in order, and say what else it may have meant."""

from typing import Any, NamedTuple

from games.catalogue.filters import FILTERED_FIELDS
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game, Variation
from games.catalogue.suggestions import names_like, topics_like
from games.catalogue.variations import vary
from games.text.search import has_words

MOST_NAMED = 4  # games of a topic


class Found(NamedTuple):
    named: list[Game]  # best first; one found by a variation's name has it applied
    in_rules: list[Game]


class Guess(NamedTuple):
    game: Game
    link: str
    misfits: list[str]


class TopicGuess(NamedTuple):
    label: str
    link: str
    total: int
    examples: list[Guess]


def sort_matches(games: list[Game], query: str) -> Found:
    named, by_variation, in_rules = [], [], []
    for game in games:
        if game.name_match(query) is not None:
            named.append(game)
        elif variation := _variation_named(game, query):
            by_variation.append(vary(game, [variation.slug]))
        else:
            in_rules.append(game)
    named.sort(key=lambda game: game.name_match(query) or 0)
    return Found(named + by_variation, in_rules)


def suggestions(carried: CarriedFilters, found: Found) -> dict[str, Any]:
    """The topics that a search names or else, if it named no game that fits, its near misses."""
    query, without_search = carried.filters.q, carried.without("q")
    topics = topics_like(query, at_least=1)
    if found.named and not topics:
        return {}
    games = list(
        Game.objects.on_offer().only(*FILTERED_FIELDS, "hook", "other_names", "search_names")
    )
    if not topics and (guesses := _guesses(query, without_search, games)):
        return {"guesses": guesses}
    offers = [
        _topic_guess(topic.label, without_search.changing(**topic.filters), games)
        for topic in topics or topics_like(query)
    ]
    return {"topics": [offer for offer in offers if offer.total]}


def _variation_named(game: Game, query: str) -> Variation | None:
    for variation in game.offered_variations:
        if has_words(f"{variation.name} {variation.slug}", query):
            return variation
    return None


def _guesses(query: str, carried: CarriedFilters, games: list[Game]) -> list[Guess]:
    variations = Variation.objects.filter(hidden=False, game__in=games).only("game", "slug", "name")
    guesses = []
    for close in names_like(query, [*games, *variations]):
        game = close if isinstance(close, Game) else vary(close.game, [close.slug])
        guesses.append(Guess(game, carried.game_link(game), carried.filters.misfits(game)))
    return guesses


def _topic_guess(label: str, carried: CarriedFilters, games: list[Game]) -> TopicGuess:
    fitting = [game for game in games if not carried.filters.failed_by(game)]
    examples = [Guess(game, carried.game_link(game), []) for game in fitting[:MOST_NAMED]]
    return TopicGuess(label, carried.link("games"), len(fitting), examples)
