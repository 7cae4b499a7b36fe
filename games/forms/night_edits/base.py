"""What the host's forms share."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.forms.fields import WholeNumberField, WordField, quoted
from games.models import Night

MOST = 10**9

# Each action, and the fields that it cannot do without.
GAME_ACTIONS: dict[str, list[str]] = {
    "keep": ["slot"],
    "release": ["slot"],
    "swap": ["slot"],
    "remove": ["slot"],
    "earlier": ["slot"],
    "later": ["slot"],
    "vary": ["slot"],
    "add": ["game"],
    "fill": [],
    "shuffle": [],
    "suit": [],
}
PEOPLE_ACTIONS: dict[str, list[str]] = {
    "count": ["players"],
    "cancel": ["guest"],
    "join": ["name"],
    "rename": ["guest", "name"],
    "settle": ["asked"],
}
CLOCK_ACTIONS: dict[str, list[str]] = {"begin": [], "finish": [], "resume": []}
ACTIONS = GAME_ACTIONS | PEOPLE_ACTIONS | CLOCK_ACTIONS


class HostsForm(forms.Form):
    """A change to a night, from a page that showed one revision of it."""

    revision = WholeNumberField("Revision", 1, MOST, required=True)

    def __init__(self, night: Night, *args: Any) -> None:
        super().__init__(*args)
        self.night = night

    def save(self) -> None:
        """Make the change, or raise PlanError or StaleError and change nothing."""
        raise NotImplementedError


class EditForm(HostsForm):
    """A change that its button names, in `action`."""

    action = WordField("Action", [(action, action) for action in ACTIONS])

    def clean(self) -> None:
        if self.errors:
            return
        for name in ACTIONS.get(self.cleaned_data["action"], ["action"]):
            if not self.cleaned_data[name]:
                self.add_error(name, "This is needed. Fill it in and try again.")


class NumbersField(forms.Field):
    """Any number of guests, each given by number."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[int]:
        numbers = set()
        for number in value or ():
            if not (number.isascii() and number.isdigit() and len(number) < 10):
                raise ValidationError(f"Give players' numbers, not {quoted(number)}.")
            numbers.add(int(number))
        return numbers
