"""Fields that take any usual spelling, and whose errors say what they accept."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from games.engine.words import listed
from games.text.search import fold

MOST_PEOPLE = 100
LARGEST_ID = 2**31 - 1
LONGEST_NAME = 60
LONGEST_WORD = 100
MOST_MARKS = 100  # in a row
MARK = r"[^\w\s\x00-\x7f\ufffd]"  # an accent, a symbol or an invisible character
PILE = re.compile(f"(?<!{MARK}){MARK}{{{MOST_MARKS + 1}}}")
PILE_OF_MARKS = f"This has over {MOST_MARKS} accents or symbols in a row, which no word does."

Cleaned = TypeVar("Cleaned")


class PartlyUsableError(ValidationError):
    """A fault in one item of a list. `rest` is what the parameter would hold without it."""

    def __init__(self, message: str, rest: Sequence[str]) -> None:
        super().__init__(message)
        self.rest = list(rest)


def each_cleaned(items: Sequence[str], clean: Callable[[str], Cleaned]) -> list[Cleaned]:
    """Clean a list an item at a time. The first fault is raised, with the items that had none."""
    cleaned, rest, faults = [], [], []
    for item in items:
        try:
            cleaned.append(clean(item))
            rest.append(item)
        except ValidationError as error:
            faults += error.messages
    if faults:
        raise PartlyUsableError(faults[0], rest)
    return cleaned


def has_pile_of_marks(text: str) -> bool:
    """Whether the text would be slow to normalise, which sorts each run of accents pair by pair."""
    return bool(PILE.search(text))


def quoted(value: object) -> str:
    printable = "".join(letter for letter in str(value)[:100] if letter.isprintable())
    return f"“{Truncator(printable).chars(40)}”"


class WholeNumberField(forms.IntegerField):
    def __init__(self, label: str, least: int, most: int, **options: Any) -> None:
        accepts = f"Give a whole number from {least} to {most}."
        options.setdefault("required", False)
        super().__init__(
            label=label,
            min_value=least,
            max_value=most,
            error_messages=dict.fromkeys(
                ["required", "invalid", "min_value", "max_value"], accepts
            ),
            **options,
        )
        self.widget.attrs["inputmode"] = "numeric"
        if not self.required:
            self.widget.attrs["placeholder"] = "Any"

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.strip() if isinstance(value, str) else value)


class WordField(forms.ChoiceField):
    """One of a few words, in any case."""

    def __init__(self, label: str, choices: Sequence[tuple[str, str]], **options: Any) -> None:
        super().__init__(label=label, choices=choices, required=False, **options)
        self.words = [word for word, _ in choices if word]

    def to_python(self, value: Any) -> str:
        return _one_of(self.words, str(value or ""))


class WordsField(forms.MultipleChoiceField):
    """Any of a few words, repeated or comma-separated."""

    widget = forms.CheckboxSelectMultiple

    def __init__(self, label: str, choices: Sequence[tuple[str, str]]) -> None:
        super().__init__(label=label, choices=choices, required=False)
        self.words = [word for word, _ in choices]

    def to_python(self, value: Any) -> list[str]:
        return each_cleaned(_split(value), partial(_one_of, self.words))


class SwitchField(WordField):
    """On or off. When a parameter is repeated the last one counts, so a form can send 0 first."""

    ON = ("1", "true", "yes", "on")
    OFF = ("0", "false", "no", "off", "")

    def __init__(self, label: str) -> None:
        super().__init__(label, [])

    def clean(self, value: Any) -> bool:
        word = str(value or "").strip().lower()
        if word not in self.ON + self.OFF:
            raise ValidationError(f"Give 1 or 0, not {quoted(value)}.")
        return word in self.ON


class SlugsField(forms.Field):
    """Slugs in order and without repeats, repeated or comma-separated."""

    widget = forms.MultipleHiddenInput

    def __init__(self, label: str, most: int) -> None:
        super().__init__(label=label, required=False)
        self.most = most

    def to_python(self, value: Any) -> list[str]:
        slugs = _split(value)
        if len(slugs) > self.most:
            raise ValidationError(f"Give at most {self.most} games, not {len(slugs)}.")
        return each_cleaned(slugs, _slug)


def _split(values: Sequence[str] | None) -> list[str]:
    """The words in a parameter that is repeated, comma-separated or both, each of them once."""
    words = re.findall(r"[^\s,;]+", ",".join(values or ()).lower())
    return list(dict.fromkeys(words))


def _slug(word: str) -> str:
    if not re.fullmatch(r"[a-z0-9_:-]{1,600}", word):
        raise ValidationError(f"Give slugs such as liars-dice, not {quoted(word)}.")
    return word


def _one_of(words: list[str], given: str) -> str:
    word = fold(given).replace(" ", "-") if len(given) <= LONGEST_WORD else ""
    if given.strip() and word not in words:
        raise ValidationError(f"Give {listed(words, 'or')}, not {quoted(given)}.")
    return word


def reasons(form: forms.BaseForm) -> str:
    return " ".join(
        f"{form[name].label}: {error}" if name in form.fields else str(error)
        for name, errors in form.errors.items()
        for error in errors
    )


class TickField(SwitchField):
    """A switch that takes its usual value when it is not mentioned."""

    def __init__(self, label: str, usual: bool) -> None:
        super().__init__(label)
        self.initial = usual

    def clean(self, value: Any) -> bool:
        return bool(self.initial) if value is None else super().clean(value)

    def prepare_value(self, value: Any) -> bool:
        return bool(self.initial) if value is None else str(value).lower() in self.ON


class ClockField(forms.TimeField):
    widget = forms.TimeInput({"type": "time"}, "%H:%M")
    input_formats = ["%H:%M", "%H:%M:%S", "%H.%M", "%I:%M%p", "%I.%M%p", "%I%p", "%H", "%H%M"]
    default_error_messages = {"invalid": "Give a time such as 19:30 or 7:30 pm."}

    def to_python(self, value: Any) -> Any:
        return super().to_python("".join(value.split()) if isinstance(value, str) else value)


class TitleField(forms.CharField):
    """An optional line of text, such as the name of a night or a group."""

    def __init__(self, label: str, longest: int = 60) -> None:
        super().__init__(label=label, required=False, max_length=longest)

    def clean(self, value: Any) -> str:
        return " ".join("".join(filter(str.isprintable, super().clean(value))).split())
