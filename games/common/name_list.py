"""A pasted list of people, for any form that takes one."""

import re
import zlib
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import cached_property

from games.common.fields import (
    LONGEST_NAME,
    MOST_PEOPLE,
    PILE_OF_MARKS,
    PartlyUsableError,
    WholeNumberField,
    WordField,
    has_pile_of_marks,
    quoted,
)
from games.text.names import (
    CELLS,
    ROWS,
    NameList,
    as_text,
    cells_in,
    one_name,
    read_list,
    without_private,
)

LONGEST_LIST = 30_000  # characters, which is a wide spreadsheet for the largest party
LONGEST_TYPED = 1000  # characters read from one name's box, which may hold a pasted row
MOST_LINES = 5 * MOST_PEOPLE
MOST_CELLS = 40 * MOST_PEOPLE  # that are filled, as each is slow to judge
# Control codes, and what Python and Django put in place of bytes that they cannot decode.
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1b\ufffd\ud800-\udfff]")
NOT_TEXT_MESSAGE = (
    "This is not text. Null characters or unreadable bytes come from a file such as a spreadsheet, "
    "or from one that was not saved as UTF-8. Open the file, and copy the names from there."
)
READINGS = {ROWS: "One person to a line", CELLS: "One person to each comma, tab or “and”"}


class NameField(forms.Field):
    """One person's name, in which a comma or an "and" divides nothing."""

    def __init__(self, label: str = "Name") -> None:
        super().__init__(label=label, required=False)

    def to_python(self, value: Any) -> str:
        typed = str(value or "")
        if NOT_TEXT.search(typed):
            raise ValidationError(NOT_TEXT_MESSAGE)
        name = one_name(typed[:LONGEST_TYPED])
        if len(name) > LONGEST_NAME:
            raise ValidationError(f"{quoted(name)} is longer than {LONGEST_NAME} letters.")
        return name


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
        if head_count == self.data.get("players_preset"):  # the page chose it, and nobody else
            is_count = False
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
    def names_stamp(self) -> str:
        """A mark of the names understood. A page posts it back as `names_shown`."""
        return str(zlib.crc32("\n".join(self.name_list.names).encode()))

    @property
    def names_are_unseen(self) -> bool:
        """Whether the page that posted this was showing other names than these."""
        return bool(self.data.get("names_shown", self.names_stamp) != self.names_stamp)

    @property
    def is_held(self) -> bool:
        """Whether a posted form should come back with what was understood, and do nothing yet."""
        if not self.is_bound:
            return False
        name_list = self.name_list
        if name_list.doubt or "check_names" in self.data:
            return True
        is_guess = name_list.readings and not self.way_chosen
        is_plain = not (name_list.left_out or name_list.warning or is_guess)
        # With scripts, the page shows each list as it is pasted.
        return "unscripted" in self.data and self.names_are_unseen and not is_plain

    def doubt_notice(self, option: str) -> str:
        """The doubt, for where nobody can be asked. `option` is the way to spell `names_as`."""
        name_list = self.name_list
        if not name_list.doubt:
            return ""
        rows, cells = len(name_list.readings[ROWS]), len(name_list.readings[CELLS])
        return (
            f"The list of names is ambiguous, and was read as {len(name_list.names)} people. "
            f"Add {option}{ROWS} for one to a line ({rows}), "
            f"or {option}{CELLS} for one to each comma or tab ({cells})."
        )

    @property
    def left_out_remark(self) -> str:
        left_out = self.name_list.left_out
        return f"Left out: {'; '.join(left_out)}." if left_out else ""

    @property
    def names_remarks(self) -> list[str]:
        """Sentences on what was left out of the list, or perhaps should have been."""
        return list(filter(None, [self.name_list.warning, self.left_out_remark]))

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


class CountedNamesForm(NamesForm):
    """A list and its head count, apart from the form that they came in."""

    players = WholeNumberField("Players", 1, MOST_PEOPLE)


def with_only_names(query: QueryDict) -> QueryDict:
    """A copy that is fit for an address: its list has no email address or pupil number."""
    discreet = query.copy()
    if "names" in query:
        discreet["names"] = CountedNamesForm(query).name_list.text
    return discreet


def _fault_in(text: str) -> str:
    """Why this cannot be read at all, if it cannot."""
    if NOT_TEXT.search(text):
        return NOT_TEXT_MESSAGE
    if len(text) > LONGEST_LIST:
        return f"The list has over {LONGEST_LIST:,} characters. Copy only the columns of names."
    if has_pile_of_marks(text):
        return PILE_OF_MARKS
    lines = sum(bool(line.strip()) for line in text.splitlines())
    if lines > MOST_LINES:
        return f"Give at most {MOST_PEOPLE} names. This list has {lines:,} lines."
    if cells_in(text) > MOST_CELLS:
        return f"The list has over {MOST_CELLS:,} entries. Copy only the columns of names."
    return ""
