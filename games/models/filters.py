"""A set of filters as a value: it narrows the catalogue, judges one game, and describes itself."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from games.engine.words import counted, listed
from games.models.choices import Arithmetic, Collection, Cups, Group, Paper, Skill, Style
from games.models.game import Game, GameQuerySet
from games.models.queries import KIDS_UP_TO, PARTY_FROM
from games.models.search import is_mentioned


def _is_drawn_first(game: Game) -> bool:
    return game.paper in (Paper.SHEET, Paper.SHEET_EACH)


def _needs_only_dice(game: Game) -> bool:
    needs_counters = game.counters_each or game.counters_extra
    return not _is_drawn_first(game) and not needs_counters and game.cups == Cups.NONE


IN_COLLECTION: dict[str, Callable[[Game], bool]] = {
    Collection.PARTY: lambda game: game.max_players >= PARTY_FROM,
    Collection.TWO_PLAYER: lambda game: (
        game.good_for_two and game.min_players <= 2 <= game.max_players
    ),
    Collection.KIDS: lambda game: game.min_age <= KIDS_UP_TO,
    Collection.ADULTS: lambda game: game.for_adults,
    Collection.CLASSICS: lambda game: game.classic,
    Collection.DICE_ONLY: _needs_only_dice,
    Collection.PAPER: _is_drawn_first,
}


@dataclass(frozen=True)
class Filters:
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

    def without(self, *names: str) -> Self:
        return replace(self, **{name: getattr(Filters, name) for name in names})

    def narrow(self, games: GameQuerySet) -> GameQuerySet:
        for name in self.query:
            games = self._narrow_by(name, games)
        return games

    def games(self) -> GameQuerySet:
        return self.narrow(Game.objects.on_offer()).by_dice_group()

    def failed_by(self, game: Game) -> list[str]:
        """The names of the filters that a game fails, as played with its variations."""
        return [name for name in self.query if not self._passes(name, game)]

    def misfits(self, game: Game) -> list[str]:
        """The same, in words."""
        return [self.describe(name) for name in self.failed_by(game)]

    def dice_needed(self, game: Game) -> int:
        return game.kit(self.players or game.min_players).dice

    def describe(self, name: str) -> str:
        value = getattr(self, name)
        match name:
            case "players" | "minutes":
                return counted(value, name.removesuffix("s"))
            case "dice":
                return counted(value, "die", "dice")
            case "age":
                return f"age {value}"
            case "group":
                return listed((Group(group).label.lower() for group in value), "or")
            case "collection":
                return Collection(value).label.lower()
            case "style":
                return Style(value).label.lower()
            case "skill":
                return Skill(value).label.lower()
            case "practises":
                return listed((Arithmetic(kind).label.lower() for kind in value), "or")
        return f"“{value}”"

    def _narrow_by(self, name: str, games: GameQuerySet) -> GameQuerySet:
        value = getattr(self, name)
        match name:
            case "players":
                return games.for_players(value)
            case "minutes":
                return games.within(value)
            case "dice":
                return games.with_dice(value, self.players)
            case "age":
                return games.for_age(value)
            case "group":
                return games.in_groups(value)
            case "collection":
                return games.in_collection(value)
            case "style":
                return games.of_style(value)
            case "skill":
                return games.of_skill(value)
            case "practises":
                return games.practising(value)
        return games.mentioning(value)

    def _passes(self, name: str, game: Game) -> bool:
        """`_narrow_by` for one game. A varied game is no row, so the database cannot judge it."""
        value = getattr(self, name)
        match name:
            case "players":
                return value in game.head_counts
            case "minutes":
                return bool(game.minutes <= value)
            case "dice":
                return bool(self.dice_needed(game) <= value)
            case "age":
                return bool(game.min_age <= value)
            case "group":
                return game.group in value
            case "collection":
                return IN_COLLECTION[value](game)
            case "style" | "skill":
                return bool(getattr(game, name) == value)
            case "practises":
                return game.arithmetic in value
        return is_mentioned(value, game.search_index)
