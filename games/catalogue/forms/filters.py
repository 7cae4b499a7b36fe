from typing import Any

from django import forms
from django.utils.functional import cached_property

from games.catalogue.choices import DiceGroup
from games.catalogue.filters import (
    FILTERS,
    NUMBER_FILTERS,
    TAG_FILTERS,
    Filters,
    TagFilter,
)
from games.catalogue.forms.game_keys import games_named, games_on_offer
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game
from games.common.fields import (
    LARGEST_ID,
    MOST_PEOPLE,
    SlugsField,
    WholeNumberField,
    WordField,
    WordsField,
)
from games.planning.game_key import GameKey

ANY = [("", "Any")]
PICKS = 3
MOST_PICKS = 12  # in an address
ACTIONS = ("pick", "swap", "rule_out", "bring_back", "let_go")


class DiceGroupsField(WordsField):
    """Offers the groups that have games to show, and still takes one whose games are hidden."""

    def __init__(self, label: str) -> None:
        super().__init__(label, DiceGroup.choices)
        self.choices = self._on_offer

    @staticmethod
    def _on_offer() -> list[tuple[str, str]]:
        return [(group.value, group.label) for group in Game.objects.on_offer().dice_groups()]

    def to_python(self, value: Any) -> list[str]:
        if value:
            self.words = [group.value for group in Game.objects.dice_groups()]
        return super().to_python(value)

    def valid_value(self, value: str) -> bool:
        return value in self.words


def _field_for(row: TagFilter) -> forms.Field:
    if row.choices is DiceGroup:
        return DiceGroupsField(row.label)
    if row.takes_several:
        return WordsField(row.label, row.choices.choices)
    return WordField(row.label, ANY + row.choices.choices)


class FilterForm(forms.Form):
    players = WholeNumberField("Players", 1, MOST_PEOPLE)
    minutes = WholeNumberField("Minutes", 1, 1440)
    dice = WholeNumberField("Dice you have", 1, 1000)
    q = forms.CharField(
        label="Search",
        required=False,
        max_length=100,
        widget=forms.SearchInput({"placeholder": "Name or word"}),
    )
    age = WholeNumberField("Youngest player's age", 1, 120)
    vars().update({name: _field_for(row) for name, row in TAG_FILTERS.items()})  # and a field each

    @property
    def numbers(self) -> list[forms.BoundField]:
        return [self[name] for name in NUMBER_FILTERS]

    @property
    def menus(self) -> list[forms.BoundField]:
        return [self[name] for name, row in TAG_FILTERS.items() if not row.takes_several]

    @property
    def tick_lists(self) -> list[forms.BoundField]:
        return [self[name] for name, row in TAG_FILTERS.items() if row.takes_several]

    @property
    def filters(self) -> Filters:
        """Those that were valid."""
        given = {name: self.cleaned_data[name] for name in FILTERS if name in self.cleaned_data}
        lists = {name: tuple(value) for name, value in given.items() if isinstance(value, list)}
        return Filters(**given | lists)


class CarriedFiltersForm(FilterForm):
    """What links carry from page to page."""

    keep = SlugsField("Keep", MOST_PICKS)
    playing_as = WholeNumberField("Group", 1, LARGEST_ID)

    @property
    def carried(self) -> CarriedFilters:
        given = self.cleaned_data
        return CarriedFilters(self.filters, tuple(given.get("keep", ())), given.get("playing_as"))


class ListForm(CarriedFiltersForm):
    open = SlugsField("Game to open", 1)


class PickForm(CarriedFiltersForm):
    """The home page's address: the picks on show, and what to do to them."""

    games = SlugsField("Games", MOST_PICKS)
    pick = WordField("Pick", [("new", "new"), ("fit", "fit")])
    swap = SlugsField("Swap", MOST_PICKS)
    swapped = SlugsField("Games last swapped", 2)
    let_go = SlugsField("Game no longer kept", 1)
    rule_out = SlugsField("Not tonight", MOST_PICKS)
    bring_back = SlugsField("Bring back", MOST_PICKS)

    def clean_games(self) -> list[Game]:
        return list(dict.fromkeys(games_named(self.cleaned_data["games"])))

    @property
    def acts(self) -> bool:
        return any(self.cleaned_data[action] for action in ACTIONS)

    @cached_property
    def shown(self) -> list[Game]:
        """The picks so far. A kept game is always one of them, if need be in another's place."""
        games: list[Game] = list(self.cleaned_data["games"])
        absent = self.kept - {game.slug for game in games}
        keys = [key for key in self.carried.keep if GameKey(key).slug in absent]
        for game in games_on_offer(keys):
            unkept = [other for other in games if other.slug not in self.kept]
            if len(games) >= PICKS and unkept:
                games[games.index(unkept[-1])] = game
            elif game not in games:
                games.append(game)
        return games

    @cached_property
    def kept(self) -> set[str]:
        return _slugs(self.cleaned_data["keep"]) - _slugs(self.cleaned_data["let_go"])


def _slugs(keys: list[str]) -> set[str]:
    return {GameKey(key).slug for key in keys}
