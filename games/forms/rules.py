from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.forms.fields import MOST_PEOPLE, PartlyUsableError, SlugsField, WholeNumberField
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
        try:
            self.game = vary(self.game, slugs)
        except ValidationError as error:
            rest = usable_variations(self.game, slugs)
            raise PartlyUsableError(error.messages[0], rest) from error
        return slugs


def usable_variations(game: Game, slugs: Iterable[str]) -> list[str]:
    """These variations, less any that the game lacks or that clashes with an earlier one."""
    usable: list[str] = []
    for slug in slugs:
        with suppress(ValidationError):
            vary(game, [*usable, slug])
            usable.append(slug)
    return usable
