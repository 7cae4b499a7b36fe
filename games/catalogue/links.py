"""Links between the pages where games are found. Each carries the filters and the kept games."""

from dataclasses import dataclass, field, replace
from typing import Any, Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.functional import cached_property

from games.catalogue.filters import Filters
from games.catalogue.models import Game


def address(view: str, *args: str, **query: Any) -> str:
    """An address fit to share: no empty parameters, and commas and colons left readable."""
    return reverse(view, args=args) + _query_string(query)


def _query_string(query: dict[str, Any]) -> str:
    given = {name: value for name, value in query.items() if value}
    return "?" + urlencode(given, doseq=True, safe=",:") if given else ""


@dataclass(frozen=True)
class CarriedFilters:
    """What links carry from page to page: the filters, the kept games and whose they are."""

    filters: Filters = field(default_factory=Filters)
    keep: tuple[str, ...] = ()
    playing_as: int | None = None  # a group's id, so that a tab keeps to the group that it shows

    @cached_property
    def query(self) -> dict[str, Any]:
        return self.filters.query | {"keep": ",".join(self.keep), "playing_as": self.playing_as}

    def link(self, view: str, *args: str, **more: Any) -> str:
        """A page's address, with these parameters first and then all that is carried."""
        if not more:
            return reverse(view, args=args) + self._query_string
        rest = {name: value for name, value in self.query.items() if name not in more}
        return address(view, *args, **more, **rest)

    def game_link(self, game: Game, view: str = "game") -> str:
        """One of a game's pages, with the variations that are on."""
        if not game.chosen:
            return self.link(view, game.slug)
        return self.link(view, game.slug, variation=[each.slug for each in game.chosen])

    def play_link(self, game: Game) -> str:
        """The page that starts one table: the largest that they need, or one with the computer."""
        people = self.filters.players
        seats, computers = max(game.tables_for(people or 0), default=None), []
        if game.is_against_computer(people):
            seats, computers = 2, [1]
        variations = [each.slug for each in game.chosen]
        one_table = self.changing(players=seats)
        return one_table.link("play", game.slug, variation=variations, computer=computers)

    def changing(self, **filters: Any) -> Self:
        return replace(self, filters=replace(self.filters, **filters))

    def with_filters(self, filters: Filters) -> Self:
        return replace(self, filters=filters)

    def without(self, *names: str) -> Self:
        return self.with_filters(self.filters.without(*names))

    def hidden_fields(self, *on_show: str) -> list[tuple[str, Any]]:
        """Names and values for a form to send unseen, beside the fields that it shows."""
        pairs = []
        for name, value in self.query.items():
            if value and name not in on_show:
                values = value if isinstance(value, tuple) else [value]
                pairs += [(name, each) for each in values]
        return pairs

    @cached_property
    def _query_string(self) -> str:
        return _query_string(self.query)
