"""Text as people type or paste it, turned into the tidy lines that a game holds."""

import re
import unicodedata
from typing import Any

from django import forms

LIST_MARKER = re.compile(r"^(\d{1,2}[.)]|[-*•–]) (?!\|)")
SIGNED_NUMBER = re.compile(r"[-*–] \d")


def one_line(text: str) -> str:
    """The text with single spaces for its line breaks and control codes."""
    visible = (" " if unicodedata.category(letter) in {"Cc", "Cs"} else letter for letter in text)
    return " ".join("".join(visible).split())


class SentenceField(forms.CharField):
    """One line, however it was wrapped or spaced."""

    def to_python(self, value: Any) -> str:
        return one_line(str(value or ""))


class LinesFormField(forms.Field):
    """A list, one item to a line. Pages do their own numbering, so a typed "1." is dropped."""

    widget = forms.Textarea({"rows": 3})

    def __init__(self, encoder: None = None, decoder: None = None, **options: Any) -> None:
        super().__init__(**options | {"show_hidden_initial": False})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[str]:
        lines = map(one_line, (self.prepare_value(value) or "").splitlines())
        return without_markers([line for line in lines if line])


def without_markers(lines: list[str]) -> list[str]:
    """The lines without their numbers and bullets. The dash of "- 5 points" is a minus."""
    has_one_bullet = len({line[:2] for line in lines}) == 1
    if has_one_bullet and not all(map(SIGNED_NUMBER.match, lines)):
        # Every line has the dash, and some have it before a word, so it is only a bullet.
        return [LIST_MARKER.sub("", line) for line in lines]
    return [line if SIGNED_NUMBER.match(line) else LIST_MARKER.sub("", line) for line in lines]
