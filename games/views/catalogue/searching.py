"""Put a search's results in order, and say what else it may have meant."""

from collections.abc import Iterable
from itertools import combinations, product
from typing import Any, NamedTuple

from games.catalogue.filters import FILTERED_FIELDS, Filters
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game, Variation
from games.catalogue.suggestions import MOST_SUGGESTED, TOPICS, Topic, names_like, topics_like
from games.catalogue.variations import vary
from games.groups.models import Group
from games.text.search import fold, has_words, without_filler

MOST_NAMED = 4  # games of a topic
LONGEST_NAME = 8  # words
EXACTLY = (0, 1)  # the values of `Game.name_match` for a whole name
BY_ANOTHER_NAME = (1, 4)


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
    for game in _best_known_first(games):
        if (match := game.name_match(query)) is not None:
            named.append(_as_meant(game, query) if match in BY_ANOTHER_NAME else game)
        elif variation := _variation_named(game, query):
            by_variation.append(vary(game, [variation.slug]))
        else:
            in_rules.append(game)
    named.sort(key=lambda game: game.name_match(query) or 0)
    return Found(named + by_variation, in_rules)


def our_way(games: list[Game], filters: Filters, group: Group | None) -> list[Game]:
    """Each as the group plays it, where that too passes the filters."""
    theirs = [group.our_way(game) for game in games] if group else games
    return [
        own if own is usual or not filters.failed_by(own) else usual
        for own, usual in zip(theirs, games, strict=True)
    ]


def as_listed(games: list[Game], filters: Filters, group: Group | None) -> list[Game]:
    """The games that pass the filters, each with the variations that the list shows it with."""
    named = {game.pk: game for game in sort_matches(games, filters.q).named} if filters.q else {}
    return our_way([named.get(game.pk, game) for game in games], filters, group)


def suggestions(carried: CarriedFilters, found: Found) -> dict[str, Any]:
    """Games that a search names but that do not fit, or else its topics, or its near misses."""
    query, without_search = carried.filters.q, carried.without("q")
    on_offer = Game.objects.on_offer().only(*FILTERED_FIELDS, "hook", "other_names", "search_names")
    games = _best_known_first(on_offer)
    named = [_guess(game, without_search) for game in games if game.name_match(query) in EXACTLY]
    if left_out := [guess for guess in named if guess.misfits]:
        return {"left_out": left_out}
    topics = topics_like(query, at_least=1)
    if found.named and not topics:
        return {}
    if not topics and (meant := _games_meant(query, games, has_results=bool(found.in_rules))):
        return {"guesses": [_guess(game, without_search) for game in meant]}
    offers = [
        _topic_guess(topic.label, without_search.changing(**topic.filters), games)
        for topic in topics or _topics_meant(query, has_results=bool(found.in_rules))
        if not (found.in_rules and "q" in topic.filters)  # or it would offer these results again
    ]
    if not offers and not found.in_rules:
        offers = [
            _topic_guess(f"Games that mention “{rest}”", carried.changing(q=rest), games)
            for rest in _less_one_word(query)[:MOST_SUGGESTED]
        ]
    return {"topics": [offer for offer in offers if offer.total]}


def _best_known_first(games: Iterable[Game]) -> list[Game]:
    return sorted(games, key=lambda game: not game.classic)


def _as_meant(game: Game, query: str) -> Game:
    """The game, with any variation that is what people mean by this name for it."""
    for variation in game.offered_variations:
        if any(has_words(name, query) for name in variation.search_names):
            return vary(game, [variation.slug])
    return game


def _variation_named(game: Game, query: str) -> Variation | None:
    for variation in game.offered_variations:
        if has_words(f"{variation.name} {variation.slug}", query):
            return variation
    return None


def _games_meant(query: str, games: list[Game], *, has_results: bool) -> list[Game]:
    """Those whose names it misspells. Failing all else, those that it names but for one word."""
    variations = Variation.objects.filter(hidden=False, number={}, game__in=games)
    named = variations.only("game", "slug", "name", "search_names")
    closest = names_like(query, [*named, *games])
    varied = {each.game_id for each in closest if isinstance(each, Variation) and each.search_names}
    meant = [
        close if isinstance(close, Game) else vary(close.game, [close.slug])
        for close in closest
        if not (isinstance(close, Game) and close.pk in varied)
    ]
    if meant or has_results:
        return meant
    matches: dict[Game, int] = {}
    for rest, game in product(_less_one_word(query), games):
        if (match := game.name_match(rest)) is not None:
            matches[game] = min(match, matches.get(game, match))
    return sorted(matches, key=lambda game: (matches[game], not game.classic))[:MOST_SUGGESTED]


def _topics_meant(query: str, *, has_results: bool) -> list[Topic]:
    """Those that it misspells. Failing all else, those that it names but for one word."""
    if (topics := topics_like(query)) or has_results:
        return topics
    named = [topic for rest in _less_one_word(query) for topic in topics_like(rest, at_least=1)]
    return [topic for topic in TOPICS if topic in named]


def _less_one_word(query: str) -> list[str]:
    """The search without each of its words in turn, wherever that leaves a telling one."""
    words = fold(query).split()
    if len(words) > LONGEST_NAME:
        return []
    rests = (" ".join(rest) for rest in combinations(words, max(len(words) - 1, 0)))
    return list(dict.fromkeys(filter(None, map(without_filler, rests))))


def _guess(game: Game, carried: CarriedFilters) -> Guess:
    return Guess(game, carried.game_link(game), carried.filters.misfits(game))


def _topic_guess(label: str, carried: CarriedFilters, games: list[Game]) -> TopicGuess:
    fitting = [game for game in games if not carried.filters.failed_by(game)]
    examples = [Guess(game, carried.game_link(game), []) for game in fitting[:MOST_NAMED]]
    return TopicGuess(label, carried.link("games"), len(fitting), examples)
