"""Every filter, in one table. The list, the picks, the planner and the offline copy all go by it.

To add one that sorts games into kinds, give it a row in TAG_FILTERS and a field on `Filters`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

from django.db.models import TextChoices

from games.catalogue.choices import Arithmetic, Collection, Cups, DiceGroup, Paper, Skill, Style
from games.catalogue.estimates import TIMED_BY
from games.catalogue.models import Game, GameQuerySet
from games.engine.words import counted, listed
from games.planning.brief import Wish, tag
from games.text.search import is_mentioned

PARTY_FROM = 8  # players
KIDS_UP_TO = 6  # years

HEAD_COUNTS = ("min_players", "max_players", "players_step")
KIT = (
    "dice",
    "dice_per",
    "paper",
    "sheet",
    "cups",
    "counters_each",
    "counters_each_for_two",
    "counters_extra",
)


class Filter(NamedTuple):
    subject: str  # as in "drop the filter on age"
    reads: tuple[str, ...]  # the fields of a game
    passes: Callable[[Game, "Filters"], bool]
    describe: Callable[[Any], str]


class TagFilter(NamedTuple):
    """A filter that passes a game with any of the chosen values."""

    label: str  # of its field in a form
    subject: str
    choices: type[TextChoices]
    reads: tuple[str, ...]
    values_of: Callable[[Game], Iterable[str]]
    takes_several: bool = False

    def as_filter(self, name: str) -> Filter:
        def passes(game: Game, filters: "Filters") -> bool:
            return not set(self.values_of(game)).isdisjoint(_as_tuple(getattr(filters, name)))

        def describe(chosen: Any) -> str:
            return listed((self.choices(each).label.lower() for each in _as_tuple(chosen)), "or")

        return Filter(self.subject, self.reads, passes, describe)


def _collections_of(game: Game) -> list[str]:
    is_drawn_first = game.paper in (Paper.SHEET, Paper.SHEET_EACH)
    needs_more = is_drawn_first or game.counters_each or game.counters_extra
    belongs = {
        Collection.PARTY: game.max_players >= PARTY_FROM,
        Collection.TWO_PLAYER: game.good_for_two and game.min_players <= 2 <= game.max_players,
        Collection.KIDS: game.min_age <= KIDS_UP_TO,
        Collection.ADULTS: game.for_adults,
        Collection.CLASSICS: game.classic,
        Collection.DICE_ONLY: not needs_more and game.cups == Cups.NONE,
        Collection.PAPER: is_drawn_first,
    }
    return [collection.value for collection, does in belongs.items() if does]


TAG_FILTERS = {
    "style": TagFilter("Style", "style", Style, ("style",), lambda game: [game.style]),
    "skill": TagFilter(
        "Luck or skill", "mix of luck and skill", Skill, ("skill",), lambda game: [game.skill]
    ),
    "collection": TagFilter(
        "Collection",
        "collection",
        Collection,
        (*HEAD_COUNTS, *KIT, "min_age", "good_for_two", "for_adults", "classic"),
        _collections_of,
    ),
    "practises": TagFilter(
        "Arithmetic practised",
        "arithmetic",
        Arithmetic,
        ("arithmetic",),
        lambda game: [game.arithmetic],
        takes_several=True,
    ),
    "group": TagFilter(
        "Number of dice",
        "number of dice",
        DiceGroup,
        ("group",),
        lambda game: [game.group],
        takes_several=True,
    ),
}

FILTERS = {
    "players": Filter(
        "players",
        HEAD_COUNTS,
        lambda game, asked: asked.players in game.head_counts,
        lambda players: counted(players, "player"),
    ),
    "minutes": Filter(
        "minutes",
        TIMED_BY,
        lambda game, asked: game.minutes_for(asked.players) <= (asked.minutes or 0),
        lambda minutes: counted(minutes, "minute"),
    ),
    "dice": Filter(
        "dice",
        (*KIT, *HEAD_COUNTS),
        lambda game, asked: game.dice_for(asked.players) <= (asked.dice or 0),
        lambda dice: counted(dice, "die", "dice"),
    ),
    "age": Filter(
        "age", ("min_age",), lambda game, asked: game.min_age <= (asked.age or 0), "age {}".format
    ),
    "q": Filter(
        "search",
        ("search_index",),
        lambda game, asked: is_mentioned(asked.q, game.search_index),
        "“{}”".format,
    ),
    **{name: row.as_filter(name) for name, row in TAG_FILTERS.items()},
}

NUMBER_FILTERS = tuple(name for name in FILTERS if name not in {"q", *TAG_FILTERS})

# What to load of a game that is to be named, and judged by any filter.
FILTERED_FIELDS = (
    *("slug", "name", "family", "hidden", "retired"),
    *{field for row in FILTERS.values() for field in row.reads},
)


@dataclass(frozen=True)
class Filters:
    """What was asked for, in the order that it appears in an address."""

    players: int | None = None
    minutes: int | None = None
    dice: int | None = None
    age: int | None = None
    group: tuple[str, ...] = ()
    collection: str = ""
    style: str = ""
    skill: str = ""
    q: str = ""
    practises: tuple[str, ...] = ()

    @property
    def query(self) -> dict[str, Any]:
        """The filters in use, as they appear in an address."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if value}

    @property
    def reads(self) -> set[str]:
        return {field for name in self.query for field in FILTERS[name].reads}

    @property
    def wishes(self) -> tuple[Wish, ...]:
        """The tag filters in use, as the planner takes them."""
        query = self.query
        return tuple(
            Wish(name, row.subject, _as_tuple(query[name]))
            for name, row in TAG_FILTERS.items()
            if name in query
        )

    def without(self, *names: str) -> Self:
        return replace(self, **{name: getattr(Filters, name) for name in names})

    def among(self, games: Iterable[Game]) -> list[Game]:
        """Those that pass. Load them with the fields in `reads`."""
        tests = [FILTERS[name].passes for name in self.query]
        return [game for game in games if all(passes(game, self) for passes in tests)]

    def narrow(self, games: GameQuerySet) -> GameQuerySet:
        if not self.query:
            return games
        passing = self.among(Game.objects.only(*self.reads))
        return games.filter(pk__in=[game.pk for game in passing])

    def games(self) -> GameQuerySet:
        return self.narrow(Game.objects.on_offer()).by_dice_group()

    def failed_by(self, game: Game) -> list[str]:
        """The names of the filters that a game fails, as played with its variations."""
        return [name for name in self.query if not FILTERS[name].passes(game, self)]

    def failed_however_seated(self, game: Game) -> list[str]:
        """The same, if people may split into tables, and the computer may play a lone person."""
        excused: tuple[str, ...] = ()
        if game.is_against_computer(self.players):
            excused = ("players", "dice")
        elif game.tables_for(self.players or 0):
            excused = ("players",)
        return [name for name in self.failed_by(game) if name not in excused]

    def misfits(self, game: Game) -> list[str]:
        """The filters that a game fails at one table, in words."""
        return [self.describe(name) for name in self.failed_by(game)]

    def describe(self, name: str) -> str:
        return FILTERS[name].describe(getattr(self, name))


def tags_of(game: Game) -> frozenset[str]:
    """Such as "style:race", for the planner and the offline copy, which have no `Game` to ask."""
    return frozenset(
        tag(name, value) for name, row in TAG_FILTERS.items() for value in row.values_of(game)
    )


def _as_tuple(chosen: str | Iterable[str]) -> tuple[str, ...]:
    return (chosen,) if isinstance(chosen, str) else tuple(chosen)
