"""A pasted list of people, for any form that takes one."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import cached_property

from games.common.fields import (
    LONGEST_NAME,
    MOST_PEOPLE,
    PILE_OF_MARKS,
    PartlyUsableError,
    SwitchField,
    WordField,
    has_pile_of_marks,
    quoted,
)
from games.common.list_options import columns_named, rows_numbered, way_to_settle
from games.text.names import (
    About,
    Choice,
    Doubt,
    Entry,
    Table,
    as_text,
    cells_in,
    grid_of,
    one_name,
    read_table,
)

LONGEST_LIST = 30_000  # characters, which is a wide spreadsheet for the largest party
LONGEST_TYPED = 1000  # characters read from one name's box, which may hold a pasted row
MOST_LINES = 5 * MOST_PEOPLE
MOST_CELLS = 40 * MOST_PEOPLE  # that are filled, as each is slow to judge
MOST_COLUMNS = 300
# Control codes, and what Python and Django put in place of bytes that they cannot decode.
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1b\ufffd\ud800-\udfff]")
NOT_TEXT_MESSAGE = (
    "This is not text. Null characters or unreadable bytes come from a file such as a spreadsheet, "
    "or from one that was not saved as UTF-8. Open the file, and copy the names from there."
)
CHECK = "Check who is ticked, and then carry on."
JOINED = {"rows": True, "cells": False}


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

    def format_value(self, value: Any) -> str:
        return NOT_TEXT.sub("\ufffd", as_text(value) if isinstance(value, list) else value or "")


class NamesField(forms.Field):
    """The box for a list. NamesForm reads it. Its initial value may be a list of known names."""

    def __init__(self, label: str = "Names", help_text: str = "") -> None:
        super().__init__(
            label=label,
            required=False,
            help_text=help_text or "One to a line, or with commas. A pasted register will do.",
            widget=RepeatableTextarea({"rows": 3, "spellcheck": "false"}),
        )


def _repeatable(label: str) -> forms.Field:
    return forms.Field(label=label, required=False, widget=forms.MultipleHiddenInput)


class Reading(NamedTuple):
    choice: Choice = Choice((), ())
    doubts: Sequence[Doubt] = ()  # that nothing has settled
    off: frozenset[str] = frozenset()  # the places of the people who are taken off
    fault: ValidationError | None = None


class NamesForm(forms.Form):
    """Cleans `names` to a list of names, and refuses one that is in doubt.

    templates/includes/names.html asks about it. Its answers come back with `names_for`, the stamp
    of the list that they were given for, and are ignored with any other.
    """

    names = NamesField()
    names_from = _repeatable("Columns of names")
    names_as = WordField("How to read the list", [(way, way) for way in JOINED])
    names_rows = _repeatable("Rows of names")
    names_turned = SwitchField("Surnames first")
    names_sure = SwitchField("These are the people")
    names_off = _repeatable("People taken off")
    names_out = _repeatable("People left out")
    names_for = forms.CharField(label="List that was answered for", required=False)

    @cached_property
    def pasted(self) -> str:
        given = self._given("names") or ""
        return given if isinstance(given, str) else as_text(given)

    @property
    def list_stamp(self) -> str:
        return _stamp(self.pasted.replace("\r\n", "\n").strip("\n"))

    @property
    def is_another_list(self) -> bool:
        """Whether the page that sent this was showing the grid of some other list."""
        return bool(self._given("names_for") not in (None, "", self.list_stamp))

    @cached_property
    def table(self) -> Table:
        return Table(grid_of("" if _fault_in(self.pasted) else self.pasted))

    @cached_property
    def suggestion(self) -> Reading:
        """The list as it reads with nothing said about it."""
        choice, doubts = read_table(self.table)
        labels = [each for each in choice.entries(self.table.grid) if each.name.endswith(":")]
        return Reading(choice, doubts, frozenset(each.place for each in labels if doubts))

    @cached_property
    def reading(self) -> Reading:
        try:
            if fault := _fault_in(self.pasted):
                raise ValidationError(fault)
            if self.table.grid.width > MOST_COLUMNS:
                raise ValidationError(f"The list has over {MOST_COLUMNS} columns. Copy fewer.")
            if isinstance(self._given("names"), list):
                return Reading(Choice((0,), tuple(self.table.grid.filled)))
            if self.is_another_list:
                return self.suggestion
            return self._as_ticked() if self._given("names_for") else self._by_options()
        except ValidationError as error:
            return Reading(fault=error)

    @cached_property
    def entries(self) -> list[Entry]:
        """Everyone in the chosen cells, with those who are taken off."""
        return self.reading.choice.entries(self.table.grid)

    @property
    def listed_names(self) -> list[str]:
        """The people, once there is no doubt about them."""
        return [] if self.reading.doubts else self.suggested_names

    @property
    def suggested_names(self) -> list[str]:
        return [entry.name for entry in self.entries if entry.place not in self.reading.off]

    @property
    def left_out(self) -> list[str]:
        """Those who were suggested, but are not chosen. A page posts them back as `names_out`."""
        suggested = self.suggestion.choice.entries(self.table.grid)
        chosen = {entry.name for entry in self.entries}
        return [entry.name for entry in suggested if entry.name not in chosen][:MOST_PEOPLE]

    @cached_property
    def _left_out_before(self) -> set[str]:
        """From a list that has since been changed. A chip's value is a place, and then a name."""
        off = [each.partition(" ")[2] for each in self._given("names_off") or ()]
        return {*off, *(self._given("names_out") or ())} if self.is_another_list else set()

    @property
    def names_stamp(self) -> str:
        """A mark of the people. A page posts it back as `names_shown`."""
        return _stamp("\n".join(self.listed_names))

    @property
    def is_checking(self) -> bool:
        """Whether it was sent only to see the people, from a page without scripts."""
        return "check_names" in self.data

    @property
    def has_grid(self) -> bool:
        """Whether there is anything to choose but who is on it."""
        table = self.table
        has_parts = self.suggestion.doubts or table.headings or len(table.columns) > 1
        return bool(has_parts) and not _fault_in(self.pasted) and table.grid.width <= MOST_COLUMNS

    def clean_names(self) -> list[str]:
        if self.reading.fault:
            raise self.reading.fault
        if doubts := self.reading.doubts:
            way = way_to_settle(self.table, self.reading.choice, doubts[0])
            is_a_page = self._given("names_for")
            raise ValidationError(f"{doubts[0].cause} {CHECK if is_a_page else way}", "doubt")
        names = self.listed_names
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
        if back := [name for name in names if name in self._left_out_before]:
            raise ValidationError(
                f"The list has changed, so {quoted(back[0])} is on it again. Check the names."
            )
        if self.pasted.strip() and not self.entries:
            raise ValidationError("Nobody is in the chosen columns and rows of this list.")
        return names

    def _as_ticked(self) -> Reading:
        """What the page's grid and its names say."""
        off = frozenset(each.partition(" ")[0] for each in self._given("names_off") or ())
        if not self._given("names_rows"):  # it had no grid
            return self.suggestion._replace(off=off)
        grid, (columns, rows), joined = self.table.grid, self._cells(), self._joined() is not False
        turned = self._given("names_turned") in SwitchField.ON
        if turned and joined:
            columns = (*columns[1:], *columns[:1])
        keeps_commas = grid.has_typed_commas and not (turned or self.table.headings)
        choice = Choice(columns, rows, joined, turned, ", " if keeps_commas else " ")
        suggestion = self.suggestion
        is_changed = (choice.entries(grid), off) != (
            suggestion.choice.entries(grid),
            suggestion.off,
        )
        is_settled = is_changed or self._given("names_sure") in SwitchField.ON
        return Reading(choice, () if is_settled else suggestion.doubts, off)

    def _by_options(self) -> Reading:
        (columns, rows), joined = self._cells(), self._joined()
        if joined is None and not columns:
            joined = self._joined_by_head_count()
        if joined is None and not columns and not rows:
            return self.suggestion
        choice, doubts = read_table(self.table, columns, joined)
        if rows:
            choice = replace(choice, rows=rows)
            doubts = [doubt for doubt in doubts if doubt.about != About.ROWS]
        return Reading(choice, doubts)

    def _cells(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        columns = columns_named(self.table, self._given("names_from") or ())
        return columns, rows_numbered(self.table, self._given("names_rows") or ())

    def _joined(self) -> bool | None:
        return JOINED.get(str(self._given("names_as") or "").strip().lower())

    def _joined_by_head_count(self) -> bool | None:
        """`players` settles it, if only one way gives that many."""
        players = str(self._given("players") or "").strip()
        if not players or not any(each.about == About.JOINING for each in self.suggestion.doubts):
            return None
        ways = {joined: read_table(self.table, (), joined)[0] for joined in JOINED.values()}
        fitting = [way for way in ways if str(len(ways[way].entries(self.table.grid))) == players]
        return fitting[0] if len(fitting) == 1 else None

    def _given(self, name: str) -> Any:
        if name not in self.fields:
            return None
        return self[name].data if self.is_bound else self[name].initial


ABOUT_NAMES = (*NamesForm.base_fields, "names_shown")


def as_parameters(names: Sequence[str]) -> dict[str, str]:
    """What is read back as just these names."""
    plain = {"names": as_text(names)}
    is_enough = NamesForm(plain).listed_names == list(names)
    return plain if is_enough else plain | {"names_rows": f"1-{len(names)}"}


def with_only_names(query: QueryDict) -> QueryDict:
    """A copy that is fit for an address: its list has people, and nothing about them."""
    discreet = query.copy()
    if "names" in query:
        for name in ABOUT_NAMES:
            discreet.pop(name, None)
        discreet.update(as_parameters(NamesForm(query).listed_names))
    return discreet


def _stamp(text: str) -> str:
    return str(zlib.crc32(text.encode(errors="replace")))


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
