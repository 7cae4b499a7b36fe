from dataclasses import fields
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.engine.words import listed
from games.forms.fields import SlugsField, SwitchField, WordField
from games.forms.filters import FilterForm
from games.forms.games import games_named
from games.forms.names import NamesForm
from games.models import Game
from games.models.print_options import Layout, PaperSize, PrintOptions, TextSize

MOST_GAMES = 120


class PrintOptionsForm(forms.Form):
    """The choices that every kind of printing shares."""

    layout = WordField("Layout", Layout.choices)
    paper = WordField("Paper", PaperSize.choices)
    text = WordField("Text size", TextSize.choices)
    scores = SwitchField("Score sheets")
    variations = SwitchField("Every variation")
    secrets = SwitchField("The host's page")
    blanks = SwitchField("Blanks for names that cannot be printed")

    def options(self, usual_paper: str) -> PrintOptions:
        given = {field.name: self.cleaned_data.get(field.name) for field in fields(PrintOptions)}
        chosen: dict[str, Any] = {name: value for name, value in given.items() if value}
        chosen["names"] = tuple(chosen.get("names", ()))
        return PrintOptions(**{"paper": usual_paper, **chosen})


class PrintForm(PrintOptionsForm, NamesForm, FilterForm):
    """Some games to print: those named, or else those that pass the filters."""

    games = SlugsField("Games", MOST_GAMES)

    def clean_games(self) -> list[Game]:
        return games_named(self.cleaned_data["games"])

    def clean(self) -> None:
        if self.errors or self.cleaned_data["games"]:
            return
        filters = self.filters
        self.cleaned_data["games"] = games = list(filters.games()[: MOST_GAMES + 1])
        if len(games) > MOST_GAMES:
            raise ValidationError({"games": f"Print at most {MOST_GAMES} games at a time."})
        if not games:
            used = listed([filters.describe(name) for name in filters.query] or ["any filter"])
            way_out = "".join(f" {each.change}." for each in filters.relaxations()[:1])
            raise ValidationError({"games": f"No game fits {used}.{way_out}"})
