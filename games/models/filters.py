"""A set of filters as a value: it narrows the catalogue, describes itself, and can be relaxed."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from itertools import combinations
from typing import Any, NamedTuple, Self

from games.engine.words import counted, listed
from games.models.choices import Collection, Group, Skill, Style
from games.models.game import Game
from games.models.queries import GameQuerySet


class Relaxation(NamedTuple):
    change: str
    filters: "Filters"
    games: list[Game]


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

    @property
    def query(self) -> dict[str, Any]:
        """The filters in use, as they appear in an address."""
        return {name: value for name, value in asdict(self).items() if value}

    def narrow(self, games: GameQuerySet) -> GameQuerySet:
        for name in self.query:
            games = self._narrow_by(name, games)
        return games

    def games(self) -> GameQuerySet:
        return self.narrow(Game.objects.on_offer()).by_dice_group()

    def without(self, *names: str) -> Self:
        return replace(self, **{name: getattr(Filters, name) for name in names})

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
        return f"“{value}”"

    def misfits(self, games: Iterable[Game]) -> dict[str, list[str]]:
        """By slug, the filters that each of these games fails."""
        failed: dict[str, list[str]] = {game.slug: [] for game in games}
        for name in self.query:
            passing = self._narrow_by(name, Game.objects.filter(slug__in=failed))
            for slug in failed.keys() - passing.values_list("slug", flat=True):
                failed[slug].append(self.describe(name))
        return failed

    def relaxations(self) -> list[Relaxation]:
        """The smallest changes that would give some games, most generous first."""
        for size in range(1, len(self.query) + 1):
            found = [
                self._relaxed(dropped, games)
                for dropped in combinations(self.query, size)
                if (games := list(self.without(*dropped).games()))
            ]
            if found:
                return sorted(found, key=lambda relaxation: -len(relaxation.games))[:4]
        return []

    def _relaxed(self, dropped: tuple[str, ...], games: list[Game]) -> Relaxation:
        """A lone limit on time or dice is raised just far enough; anything else is dropped."""
        if dropped in {("minutes",), ("dice",)}:
            (name,) = dropped
            needs = [self._need(name, game) for game in games]
            enough: dict[str, Any] = {name: min(needs)}
            raised = replace(self, **enough)
            within = [game for game, need in zip(games, needs, strict=True) if need == min(needs)]
            change = f"Allow {raised.describe(name)} instead of {getattr(self, name)}"
            return Relaxation(change, raised, within)
        labels = (
            f"{'search' if name == 'q' else name} ({self.describe(name)})" for name in dropped
        )
        change = f"Drop the filter on {listed(labels)}"
        return Relaxation(change, self.without(*dropped), games)

    def _need(self, name: str, game: Game) -> int:
        return (
            game.minutes if name == "minutes" else game.kit(self.players or game.min_players).dice
        )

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
        return games.mentioning(value)
