from dataclasses import fields

from django import forms

from games.forms.fields import MOST_PEOPLE, SlugsField, WholeNumberField, WordField, WordsField
from games.forms.games import games_named
from games.models import Game
from games.models.choices import Collection, Group, Skill, Style
from games.models.filters import Filters

ANY = [("", "Any")]
MOST_PICKS = 12


class FilterForm(forms.Form):
    players = WholeNumberField("Players", 1, MOST_PEOPLE)
    minutes = WholeNumberField("Minutes", 1, 1440)
    dice = WholeNumberField("Dice you have", 1, 1000)
    q = forms.CharField(
        label="Search",
        required=False,
        max_length=100,
        widget=forms.SearchInput({"placeholder": "A name, or words from the rules"}),
    )
    age = WholeNumberField("Youngest player's age", 1, 120)
    style = WordField("Style", ANY + Style.choices)
    skill = WordField("Luck or skill", ANY + Skill.choices)
    collection = WordField("Collection", ANY + Collection.choices)
    group = WordsField("Dice group", Group.choices)

    def clean_group(self) -> tuple[str, ...]:
        return tuple(self.cleaned_data["group"])

    @property
    def filters(self) -> Filters:
        return Filters(**{field.name: self.cleaned_data[field.name] for field in fields(Filters)})


class PickForm(FilterForm):
    """The home page's address: the picks on show, and what to do to them."""

    games = SlugsField("Games", MOST_PICKS)
    keep = SlugsField("Games to keep", MOST_PICKS)
    pick = WordField("Pick", [("new", "new"), ("fit", "fit")])
    swap = SlugsField("Game to swap", 1)
    rule_out = SlugsField("Game to rule out", 1)
    bring_back = SlugsField("Game to bring back", 1)

    def clean_games(self) -> list[Game]:
        games = games_named(self.cleaned_data["games"])
        return list(dict.fromkeys(games))
