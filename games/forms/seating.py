"""Who is playing, and how: the form that starts a match."""

from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.engine.words import listed
from games.forms.fields import LONGEST_NAME, MOST_PEOPLE, WordField, quoted
from games.forms.moves import PlacesField
from games.forms.names import NamesForm
from games.forms.rules import RulesForm
from games.models.match import Mode
from games.models.sheets import as_shipped
from games.planning.guests import told_apart
from games.planning.names import one_name


class SeatNamesField(forms.Field):
    """A name for each seat in turn. A blank keeps its place, and is filled in later."""

    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> list[str]:
        typed = [str(name)[:1000] for name in value or ()][: MOST_PEOPLE + 1]
        names = [one_name(name) for name in typed]
        for name in names:
            if len(name) > LONGEST_NAME:
                raise ValidationError(f"{quoted(name)} is longer than {LONGEST_NAME} letters.")
        while names and not names[-1]:
            names.pop()
        return names


class SeatingForm(RulesForm, NamesForm):
    name = SeatNamesField(label="Names")
    computer = PlacesField("Computer players", MOST_PEOPLE)
    mode = WordField("Way to play", Mode.choices)

    def clean(self) -> None:
        if self.errors:
            return
        on_screen = self.cleaned_data["mode"] == Mode.SCREEN
        if on_screen and not self.game.has_engine:
            raise ValidationError(f"{self.game.title} needs real dice. Choose “Keep score”.")
        counts = (as_shipped(self.game) if on_screen else self.game).head_counts
        if self.head_count not in counts:
            is_run = counts.step == 1 and len(counts) > 2
            takes = f"{counts[0]} to {counts[-1]}" if is_run else listed(counts, "or")
            where = " on screen" if on_screen and counts != self.game.head_counts else ""
            self.add_error(
                "players", f"{self.game} takes {takes} players{where}, not {self.head_count}."
            )

    @property
    def typed_names(self) -> list[str]:
        return list(self.cleaned_data.get("name") or self.cleaned_data.get("names") or ())

    @cached_property
    def head_count(self) -> int:
        """Every name and every computer has a seat. Unless asked for, nobody sits alone."""
        counts = self.game.head_counts
        usual = counts[0] if self.typed_names else min(set(counts) - {1}, default=1)
        asked_for: int = self.cleaned_data.get("players") or usual
        return max(asked_for, len(self.typed_names), *(seat + 1 for seat in self.computers))

    @property
    def computers(self) -> list[int]:
        on_screen = self.cleaned_data.get("mode") == Mode.SCREEN
        return list(self.cleaned_data.get("computer", ())) if on_screen else []

    @property
    def seated(self) -> list[str]:
        typed, computers = dict(enumerate(self.typed_names)), self.computers
        return told_apart(
            [
                typed.get(seat) or ("Computer" if seat in computers else f"Player {seat + 1}")
                for seat in range(self.head_count)
            ]
        )
