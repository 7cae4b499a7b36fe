"""A pasted list of people, for any form that takes one."""

import re
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.engine.words import counted, listed
from games.forms.fields import LONGEST_NAME, MOST_PEOPLE, PartlyUsableError, WordField, quoted
from games.planning.names import CELLS, ROWS, NameList, as_text, read_list, without_private

LONGEST_LIST = 30_000  # characters, which is a wide spreadsheet for the largest party
MOST_LINES = 5 * MOST_PEOPLE
# Control codes, and what Python and Django put in place of bytes that they cannot decode.
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1b\ufffd\ud800-\udfff]")
NOT_TEXT_MESSAGE = (
    "This is not text. Null characters or unreadable bytes come from a file such as a spreadsheet, "
    "or from one that was not saved as UTF-8. Open the file, and copy the names from there."
)
READINGS = {ROWS: "One person to a line", CELLS: "One person to each comma, tab or “and”"}


class RepeatableTextarea(forms.Textarea):
    """Reads `names=Ann&names=Bo` as two lines."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return "\n".join(data.getlist(name)) if hasattr(data, "getlist") else data.get(name)


class BoundNames(forms.BoundField):
    form: "NamesForm"

    def value(self) -> str:
        """The list as it was given, unless that holds more than names."""
        name_list = self.form.name_list
        if name_list.left_out:
            return name_list.text
        if _fault_in(self.form.pasted):
            return without_private(NOT_TEXT.sub("\ufffd", self.form.pasted[:LONGEST_LIST]))
        return self.form.pasted


class NamesField(forms.Field):
    """The box for a list. NamesForm reads it, as that takes the head count too."""

    bound_field_class = BoundNames

    def __init__(self, label: str = "Names", help_text: str = "") -> None:
        super().__init__(
            label=label,
            required=False,
            help_text=help_text or "One to a line, or with commas. A pasted register will do.",
            widget=RepeatableTextarea({"rows": 3, "spellcheck": "false"}),
        )


class NamesForm(forms.Form):
    """Cleans `names` to a list of names. `players`, where the form has it, is the head count.

    templates/includes/names.html shows the box and what was understood.
    """

    names = NamesField()
    names_as = WordField("How to read the list", list(READINGS.items()))

    @cached_property
    def pasted(self) -> str:
        given = self._given("names") or ""
        return given if isinstance(given, str) else as_text(given)

    @cached_property
    def name_list(self) -> NameList:
        if _fault_in(self.pasted):
            return NameList([], "")
        head_count = str(self._given("players") or "").strip()
        is_count = head_count.isdecimal() and len(head_count) <= 3
        return read_list(self.pasted, self.way_chosen, int(head_count) if is_count else None)

    @property
    def way_chosen(self) -> str:
        way = str(self._given("names_as") or "").strip().lower()
        return way if way in READINGS else ""

    @property
    def readings(self) -> list[tuple[str, str, list[str]]]:
        """Each way to read the list, with its label and its names."""
        return [(way, READINGS[way], names) for way, names in self.name_list.readings.items()]

    @property
    def is_held(self) -> bool:
        """Whether a posted form should come back with what was understood, and do nothing yet.

        A page that runs no scripts has shown nothing so far, and says so with `names_unseen`.
        """
        if not self.is_bound:
            return False
        name_list = self.name_list
        if name_list.doubt or "check_names" in self.data:
            return True
        is_guess = name_list.readings and not self.way_chosen
        is_plain = not (name_list.left_out or name_list.warning or is_guess)
        return "names_unseen" in self.data and not is_plain

    def names_notices(self, option: str) -> list[str]:
        """What to say where nobody can be asked. `option` spells `names_as` as the caller would."""
        name_list, notices = self.name_list, []
        if name_list.doubt:
            rows, cells = (len(name_list.readings[way]) for way in (ROWS, CELLS))
            notices.append(
                f"The list of names is ambiguous: {name_list.doubt} "
                f"It was read as {counted(len(name_list.names), 'person', 'people')}. "
                f"Add {option}{ROWS} for {rows}, or {option}{CELLS} for {cells}."
            )
        if name_list.warning:
            notices.append(name_list.warning)
        if name_list.left_out:
            people = counted(len(name_list.names), "person", "people")
            notices.append(f"Read {people}, and left out {listed(name_list.left_out)}.")
        return notices

    def clean_names(self) -> list[str]:
        if fault := _fault_in(self.pasted):
            raise ValidationError(fault)
        names = self.name_list.names
        if len(names) > MOST_PEOPLE:
            raise ValidationError(f"Give at most {MOST_PEOPLE} names, not {len(names)}.")
        usable = [name for name in names if len(name) <= LONGEST_NAME]
        if usable != names:
            too_long = next(name for name in names if name not in usable)
            raise PartlyUsableError(
                f"{quoted(too_long)} is longer than {LONGEST_NAME} letters. "
                "Shorten it, or put each name on a line of its own.",
                rest=[as_text(usable)] if usable else [],
            )
        return names

    def _given(self, name: str) -> Any:
        if name not in self.fields:
            return None
        return self[name].data if self.is_bound else self[name].initial


def _fault_in(text: str) -> str:
    """Why this cannot be read at all, if it cannot."""
    if NOT_TEXT.search(text):
        return NOT_TEXT_MESSAGE
    if len(text) > LONGEST_LIST:
        return f"The list has over {LONGEST_LIST:,} characters. Copy only the columns of names."
    lines = sum(bool(line.strip()) for line in text.splitlines())
    if lines > MOST_LINES:
        return f"Give at most {MOST_PEOPLE} names. This list has {lines:,} lines."
    return ""
