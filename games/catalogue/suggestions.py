"""What a search or an address may have meant, when it names no game."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from games.catalogue.choices import Arithmetic, Collection, Style
from games.catalogue.models import ODDS_WORDS, Game, Variation
from games.text.fuzzy import CLOSE, Spelling

MOST_SUGGESTED = 3
A_VARIATION = 0.95  # how much it counts beside a game that is as close
NEARLY_AS_GOOD = 0.15  # how far behind the best guess another may be


class Topic(NamedTuple):
    """Something that people search for which is really a filter."""

    label: str
    filters: dict[str, Any]
    words: tuple[str, ...]


def _practice(what: str, kinds: list[Arithmetic], *words: str) -> Topic:
    maths = ("maths", "mathematics", "arithmetic", "numeracy", "sums", "classroom", "school")
    practises = tuple(kind.value for kind in kinds)
    return Topic(f"Games that practise {what}", {"practises": practises}, (*words, *maths))


def _collection(label: str, collection: Collection, *words: str) -> Topic:
    return Topic(label, {"collection": collection.value}, words)


def _style(label: str, style: Style, *words: str) -> Topic:
    return Topic(label, {"style": style.value}, words)


TOPICS = [
    Topic(
        "Games for one player",
        {"players": 1},
        ("solo", "solitaire", "alone", "by myself", "one player", "1 player", "single player"),
    ),
    Topic("Games of ten minutes or less", {"minutes": 10}, ("quick", "fast", "short")),
    Topic("Games with a table of odds", {"q": "odds"}, tuple(ODDS_WORDS.split())),
    _practice("counting", [Arithmetic.COUNTING], "counting"),
    _practice("adding", [Arithmetic.ADDING, Arithmetic.HUNDREDS], "adding", "addition"),
    _practice("subtracting", [Arithmetic.SUBTRACTING], "subtracting", "subtraction", "take away"),
    _practice(
        "doubling and halving", [Arithmetic.DOUBLING, Arithmetic.HALVING], "doubling", "halving"
    ),
    _practice("multiplying", [Arithmetic.MULTIPLYING], "multiplying", "multiply", "times tables"),
    _collection(
        "Games for young children",
        Collection.KIDS,
        *("kids", "child", "children", "toddler", "preschool", "family", "easy"),
    ),
    _collection("Games for grown-ups", Collection.ADULTS, "adults", "grown-ups"),
    _collection("Games for a party", Collection.PARTY, "party", "crowd", "large group"),
    _collection("Games for two", Collection.TWO_PLAYER, "couple", "two player", "2 player"),
    _collection("The classics", Collection.CLASSICS, "classic", "popular", "famous"),
    _style("Bluffing games", Style.BLUFFING, "bluffing", "bluff", "lying"),
    _style("Push-your-luck games", Style.PUSH_YOUR_LUCK, "push your luck", "press your luck"),
    _style("Races", Style.RACE, "race", "racing"),
    _style("Puzzles", Style.PUZZLE, "puzzle", "riddle", "brain teaser"),
]


def topics_like(query: str, at_least: float = CLOSE) -> list[Topic]:
    typed = Spelling(query)
    return [topic for topic in TOPICS if _best(typed, topic.words, as_a_whole=True) >= at_least]


def games_like(mistake: str) -> list[Game]:
    """The few games that a mistyped slug or name may have meant, likeliest first."""
    games = Game.objects.on_offer().only("slug", "name", "other_names", "search_names")
    return [guess for guess in names_like(mistake, games) if isinstance(guess, Game)]


def names_like(mistake: str, known: Iterable[Game | Variation]) -> list[Game | Variation]:
    """The few of these whose names come closest, likeliest first."""
    typed = Spelling(mistake[:100])
    likeness = {each: _likeness(typed, each) for each in known}
    enough = max(likeness.values(), default=0) - NEARLY_AS_GOOD
    close = [each for each, how_like in likeness.items() if how_like and how_like >= enough]
    return sorted(close, key=likeness.__getitem__, reverse=True)[:MOST_SUGGESTED]


def _likeness(typed: Spelling, known: Game | Variation) -> float:
    if isinstance(known, Variation):
        # Only as a whole: their names are made of everyday words.
        by_name = A_VARIATION * _best(typed, [known.name], as_a_whole=True)
        return max(by_name, _best(typed, known.search_names))
    return _best(typed, {known.name, known.slug, *known.other_names, *known.search_names})


def _best(typed: Spelling, names: Iterable[str], *, as_a_whole: bool = False) -> float:
    compare = typed.likeness_as_a_whole if as_a_whole else typed.likeness
    return max((compare(_spelling_of(name)) for name in names), default=0)


@lru_cache(maxsize=5000)
def _spelling_of(name: str) -> Spelling:
    return Spelling(name)
