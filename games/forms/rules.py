from typing import Any

from django import forms

from games.forms.fields import MOST_PEOPLE, SlugsField, WholeNumberField
from games.models import Game
from games.models.variation import vary


class RulesForm(forms.Form):
    """How one game's page is read: with which variations, and with kit for how many."""

    players = WholeNumberField("Players", 1, MOST_PEOPLE)
    variation = SlugsField("Variations", 20)

    def __init__(self, game: Game, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game = game

    def clean_variation(self) -> list[str]:
        slugs: list[str] = self.cleaned_data["variation"]
        self.game = vary(self.game, slugs)
        return slugs
