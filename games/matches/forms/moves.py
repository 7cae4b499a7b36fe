"""A tap at the on-screen table, and what every change to a match has in common."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.common.fields import WholeNumberField, WordField, quoted
from games.common.taps import LONGEST_ID
from games.engine.screen.sitting import Move, Tap

MOST_DICE = 100


class PlacesField(forms.Field):
    """Ticked boxes, each numbered from 0."""

    widget = forms.MultipleHiddenInput

    def __init__(self, label: str, count: int) -> None:
        super().__init__(label=label, required=False)
        self.count = count

    def to_python(self, value: Any) -> list[int]:
        places = {str(place): place for place in range(self.count)}
        for given in value or ():
            if given not in places:
                raise ValidationError(f"{quoted(given)} is not one of those on offer.")
        return sorted({places[given] for given in value or ()})


class RevisionForm(forms.Form):
    """Says which position a move was made from and, with a script, on which page."""

    phone = forms.CharField(label="Phone", required=False, max_length=LONGEST_ID)
    revision = WholeNumberField("Revision", 0, 10**9, required=True)


class MoveForm(forms.Form):
    do = WordField("Move", [(tap, tap) for tap in Tap])
    option = forms.CharField(required=False, max_length=100)
    keep = PlacesField("Dice", MOST_DICE)

    def clean(self) -> None:
        if not self.errors and not (self.cleaned_data["do"] or self.cleaned_data["option"]):
            raise ValidationError("No move was chosen.")

    @property
    def move(self) -> Move:
        tap = Tap(self.cleaned_data["do"] or Tap.CHOOSE)
        return Move(tap, self.cleaned_data["option"], self.cleaned_data["keep"])
