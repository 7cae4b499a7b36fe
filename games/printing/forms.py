from dataclasses import fields
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.catalogue.forms.filters import FilterForm
from games.catalogue.forms.game_keys import games_named
from games.catalogue.models import Game
from games.catalogue.near_fits import relaxations
from games.common.fields import SlugsField, SwitchField, WordField
from games.common.name_list import NamesForm
from games.engine.words import listed
from games.printing.options import Layout, PaperSize, PrintOptions, TextSize

MOST_GAMES = 120


class PrintOptionsForm(forms.Form):
    """The choices that every kind of printing shares."""

    layout = WordField("Layout", Layout.choices)
    paper = WordField("Paper", PaperSize.choices)
    text = WordField("Text", TextSize.choices)
    scores = SwitchField("Score sheets")
    variations = SwitchField("Every variation")
    secrets = SwitchField("The host's page")
    blanks = SwitchField("Blanks for names that cannot be printed")

    def options(self, usual_paper: str) -> PrintOptions:
        """What was chosen, with the usual value of whatever was not."""
        chosen: dict[str, Any] = {"paper": usual_paper}
        for option in fields(PrintOptions):
            if value := self.cleaned_data.get(option.name):
                chosen[option.name] = value
        chosen["names"] = tuple(chosen.get("names", ()))
        return PrintOptions(**chosen)


class PrintForm(PrintOptionsForm, NamesForm, FilterForm):
    """Some games to print: those named, or else those that pass the filters."""

    games = SlugsField("Games", MOST_GAMES)

    never_dropped = ("games",)  # carrying on with no games at all would print every one

    def clean_games(self) -> list[Game]:
        return games_named(self.cleaned_data["games"])

    def clean(self) -> None:
        other_faults = self.errors.keys() - {"names"}
        if other_faults or self.cleaned_data["games"]:
            return
        filters = self.filters
        games = list(filters.games()[: MOST_GAMES + 1])
        if len(games) > MOST_GAMES:
            raise ValidationError({"games": f"Print at most {MOST_GAMES} games at a time."})
        if not games:
            used = [filters.describe(name) for name in filters.query]
            way_out = "".join(f" {each.change}." for each in relaxations(filters)[:1])
            message = f"No game fits {listed(used or ['any filter'])}.{way_out}"
            raise ValidationError({"games": message})
        self.cleaned_data["games"] = games

    @property
    def can_be_previewed(self) -> bool:
        """Whether the print page can show, with any fault beside a box where it can be mended."""
        return self.errors.keys() <= {"names", "players"} and bool(self.cleaned_data["games"])
