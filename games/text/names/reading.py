"""Decide who is on a list: one person to a line, or one to each cell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from games.engine.caching import cached_property
from games.engine.words import counted
from games.text.names import columns
from games.text.names.headings import Body, body_of, line_of
from games.text.names.rows import Grid, Row, as_cell, grid_of, with_suffixes_joined
from games.text.names.tidying import (
    EMAIL,
    LONG_NUMBER,
    tidy,
    visible,
    without_counting,
    without_short_numbers,
)

ROWS, CELLS = "rows", "cells"
LONGEST_NAME_IN_CELLS = 3  # first, middle and last
NOBODY = re.compile(r"[\d\s!-/:-@\[-`{-~–—]*|n/a|#?N/A|NULL")


@dataclass(frozen=True)
class NameList:
    """What was understood from a list of people."""

    names: list[str]
    text: str  # the list with nothing left to leave out, and so fit for an address
    left_out: list[str] = field(default_factory=list)  # phrases such as "2 email addresses"
    readings: dict[str, list[str]] = field(default_factory=dict)  # ROWS and CELLS, if both can be
    doubt: str = ""  # why nothing has settled which of the readings is meant
    warning: str = ""  # about a person who may be a title


@dataclass(frozen=True)
class People:
    """The rows that hold names, with everything else taken out."""

    grid: Grid
    rows: list[Row]  # of cells, as the list's own delimiter divides them
    are_records: bool  # each row came with details of one person, such as a number

    @cached_property
    def pieces(self) -> list[Row]:
        """The rows, divided at every delimiter."""
        divided = []
        for row in self.rows:
            pieces = [tidy(piece) for cell in row for piece in self.grid.pieces(cell)]
            divided.append(with_suffixes_joined(filter(None, pieces)))
        return divided

    def one_to_a_row(self) -> list[str]:
        keeps_commas = self.grid.delimiter == "," and self.grid.is_spaced and not self.are_records
        between = ", " if keeps_commas else " "
        return [between.join(row) for row in self.rows]

    def one_to_a_cell(self) -> list[str]:
        pieces = [piece for row in self.pieces for piece in row]
        return without_counting([name for piece in pieces for name in self.grid.couple(piece)])

    def unsettled(self) -> list[str]:
        """The answer while a list is in doubt: every delimiter divides it, and "and" does not."""
        return without_counting([piece for row in self.pieces for piece in row])


def read_list(text: str, names_as: str = "", head_count: int | None = None) -> NameList:
    """Who is on the list. `names_as`, or else the head count, settles one that has two readings."""
    text, emails = EMAIL.subn("", visible(text))
    text, numbers = without_short_numbers(text)
    grid = grid_of(text)
    body = body_of(grid.rows)
    if body.starts_apart and head_count == len(body.rows) - 1:
        body = Body(body.rows[1:], titles=[line_of(body.rows[0])])
    left_out = _headings_left_out(body)

    if headed := columns.by_heading(body):
        rows, other_columns = headed
        rows, nameless = _tidied(rows)
        names = People(grid, rows, are_records=True).one_to_a_row()
        found = NameList(names, as_text(names))
    else:
        rows, other_columns = columns.by_content(body)
        numbers += sum(len(LONG_NUMBER.findall(cell)) for row in rows for cell in row)
        rows, nameless = _tidied(rows)
        people = People(grid, rows, are_records=bool(other_columns))
        found = _choose(people, names_as, head_count, details=max(emails, numbers))

    left_out += other_columns
    if numbers:
        left_out.append(counted(numbers, "number"))
    if emails:
        left_out.append(counted(emails, "email address", "email addresses"))
    if nameless:
        left_out.append(f"{counted(nameless, 'entry', 'entries')} with no name")
    left_out = [LONG_NUMBER.sub("…", phrase) for phrase in left_out]  # some quote the list
    found = replace(found, left_out=left_out)
    if body.starts_apart and head_count != len(found.names):
        return _with_title_in_doubt(found, body.rows[0][0])
    return found


def as_text(names: Sequence[str]) -> str:
    """A list that is read back as these names."""
    lines = list(map(as_cell, names))
    top = body_of([[name] for name in names])
    if top.header or top.titles:
        lines.insert(0, "Name")  # or someone called Guest would be taken for the heading
    return "\n".join(lines)


def _tidied(rows: list[Row]) -> tuple[list[Row], int]:
    """The rows that have a name, as tidy cells, and how many entries had none."""
    rows = [list(filter(None, map(tidy, row))) for row in rows]
    if all(re.fullmatch(r"\d{1,3}", cell) for row in rows for cell in row):
        return [row for row in rows if row], 0  # people who go by their numbers
    kept, nameless = [], 0
    for row in rows:
        names = with_suffixes_joined(cell for cell in row if not NOBODY.fullmatch(cell))
        if names:
            kept.append(names)
        if not names or any(cell.isdigit() for cell in row):
            nameless += 1
    if len(kept) > 1:
        for row, first in zip(kept, without_counting([row[0] for row in kept]), strict=True):
            row[0] = first
    return kept, nameless


def _choose(people: People, names_as: str, head_count: int | None, details: int) -> NameList:
    """Pick a reading. `details` counts the email addresses or numbers that came with the names."""
    readings = {ROWS: people.one_to_a_row(), CELLS: people.one_to_a_cell()}
    only_cells = NameList(readings[CELLS], as_text(readings[CELLS]))
    if len(readings[ROWS]) == len(readings[CELLS]):
        return only_cells
    likely = _likely_reading(people, details)
    if likely == CELLS:
        # Nobody means "Ann, Bo, Cy" as one person, whatever was said of an earlier list.
        is_one_run = len(people.rows) == 1 and len(readings[CELLS]) > 2
        if is_one_run or names_as != ROWS:
            return only_cells

    by_count = {len(names): way for way, names in readings.items()}
    way = names_as or likely or by_count.get(head_count or 0)
    if way:
        return NameList(readings[way], as_text(readings[way]), readings=readings)
    text = _still_in_doubt(people)
    return NameList(people.unsettled(), text, readings=readings, doubt=_doubt(people))


def _likely_reading(people: People, details: int) -> str:
    """ROWS or CELLS, or "" if the list could well be either."""
    rows = people.pieces
    cells = people.one_to_a_cell()
    if details == len(cells):
        return CELLS
    if len(rows) > 1 and (people.are_records or len(rows) < details * 2):
        is_short = max(map(len, rows)) <= LONGEST_NAME_IN_CELLS
        return ROWS if is_short and not _are_side_by_side(rows) else ""
    if len(rows) == 1:
        return "" if details == 1 and len(cells) == 2 else CELLS
    if people.grid.delimiter == "\t" and any(len(row) > 1 for row in people.rows):
        are_two_columns = all(len(row) <= 2 for row in people.rows)
        are_full_names = all(" " in cell for row in people.rows for cell in row)
        return ROWS if are_two_columns and not are_full_names else ""
    has_couples = any(len(row) == 1 and len(people.grid.couple(row[0])) > 1 for row in rows)
    return "" if has_couples or _look_like_columns(rows, people.grid.is_spaced) else CELLS


def _are_side_by_side(rows: list[Row]) -> bool:
    """Whether the rows hold two full names each, as when a long list is set in two columns."""
    return len(rows[0]) > 1 and all(" " in cell for row in rows for cell in row)


def _look_like_columns(rows: list[Row], is_spaced: bool) -> bool:
    widths = [len(row) for row in rows]
    if widths.count(2) * 2 > len(rows):
        return True
    if len(set(widths)) == 1:
        return all(width <= LONGEST_NAME_IN_CELLS for width in widths) or not is_spaced
    # As in "Ivy Moss" above "Patel, Raj".
    alone = [row[0] for row in rows if len(row) == 1]
    return max(widths) == 2 and all(" " in name for name in alone)


def _doubt(people: People) -> str:
    rows = people.pieces
    counts = [sum(len(people.grid.couple(piece)) for piece in row) for row in rows]
    most = max(counts)
    return f"“{', '.join(rows[counts.index(most)])}” could be one person or {most} people."


def _still_in_doubt(people: People) -> str:
    """The rows as text that has the same two readings."""
    between = people.grid.delimiter
    if between == "," and people.grid.is_spaced:
        between = ", "
    lines = []
    for row in people.rows:
        cells = [as_cell(cell) if cell in people.grid.quoted else cell for cell in row]
        lines.append(between.join(cells))
    return "\n".join(lines)


def _headings_left_out(body: Body) -> list[str]:
    left_out = [f"“{title}”" for title in body.titles]
    if sum(map(bool, body.header)) == 1:
        left_out.append(f"the heading “{line_of(body.header)}”")
    elif body.header:
        left_out.append("the row of headings")
    return left_out


def _with_title_in_doubt(found: NameList, first_line: str) -> NameList:
    if found.names[:1] != [first_line]:
        return found
    warning = f"“{first_line}” is counted as a person. If it is a title, take it off the list."
    return replace(found, warning=warning, text=found.text.replace("\n", "\n\n", 1))
