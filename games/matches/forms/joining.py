"""Typing a short code, and choosing a seat."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.common.fields import WholeNumberField, WordField
from games.matches.invitations import CODE_LENGTH, CODE_LETTERS


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Code",
        max_length=40,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
        error_messages={"required": "Type the code that is on the host's screen."},
    )

    def clean_code(self) -> str:
        code = re.sub(r"[\W_]", "", self.cleaned_data["code"]).upper()
        if len(code) != CODE_LENGTH:
            raise ValidationError(f"A code has {CODE_LENGTH} letters, and that has {len(code)}.")
        for letter in code:
            if letter not in CODE_LETTERS:
                raise ValidationError(f"No code has “{letter}” in it. Look at it again.")
        return code


class SeatForm(forms.Form):
    do = WordField("Action", [(word, word) for word in ("take", "free", "ask")])

    def __init__(self, seats: int, data: Any) -> None:
        super().__init__(data)
        self.fields["seat"] = WholeNumberField("Seat", 0, seats - 1, required=True)
