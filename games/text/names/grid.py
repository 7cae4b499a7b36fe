"""Cut pasted text into rows and cells."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from io import StringIO
from itertools import pairwise
from typing import Any

from games.engine.caching import cached_property
from games.text.names.tidying import MARKER, one_name, visible

DELIMITERS = "\t;|,"  # the likeliest first, where a list has several
OTHER_SCRIPTS = str.maketrans("，、،；؛", ",,,;;")
KEPT_COMMA = "，"  # stands for one that divides nothing. Any real one has been translated
BRACKETS = re.compile(r"\([^()\n]{1,60}\)")
QUOTED = '"[^"]*"'
CURLY_QUOTED = re.compile(r"(^|[\t;|,] ?)“([^“”\n]*)”(?= *(?:[\t;|,]|$))", re.MULTILINE)
AND = r"(?i:and|[&+/]) "
SUFFIX = r"(?:[JS]n?r|II|III|IV|Esq|Ph\.?D|M\.?D|[OMC]BE)\b"
LABEL = r"(?<=[^\d\s]:) (?=[^\n,:]*,)|(?<=[^\W\d] \d:) (?=[^\n,:]*,)"  # "Table 1: Ann, Bo"
# In plain text: a run of spaces, as copied from a PDF, or the space before a closing number.
GAP = r"(?<=\S) {2,}(?=\S)|(?<=[^\W\d]) (?=\d{3,4}$)"
COUNT = re.compile(r"^(\d{1,4}) +(?=\D)")
NO_NAME = re.compile(r"[-=_:+*.`–— ]*|#?N/A|n/a|NULL")

Row = list[str]


@dataclass(frozen=True)
class Grid:
    """A list as rows of cells. An empty line is a row with nothing in it."""

    rows: list[Row]
    has_typed_commas: bool = False  # with a space after each, which no spreadsheet writes
    is_cut_at_spaces: bool = False  # so its columns may be no columns at all
    was_one_line: bool = False

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @cached_property
    def filled(self) -> list[int]:
        """The places of the rows that are not empty."""
        return [place for place, row in enumerate(self.rows) if any(row)]

    def cell(self, row: int, column: int) -> str:
        cells = self.rows[row]
        return cells[column] if column < len(cells) else ""

    def name(self, row: int, column: int) -> str:
        """As much of a cell as could be a name."""
        names = self.names[row]
        return names[column] if column < len(names) else ""

    @cached_property
    def has_couples(self) -> bool:
        """Whether it was cut before an "and", which each such cell still begins with."""
        return any(re.match(AND, cell) for row in self.rows for cell in row[1:])

    @cached_property
    def names(self) -> list[Row]:
        rows = [[one_name(cell) if cell else "" for cell in row] for row in self.rows]
        _take_counting_off([row for row in rows if row and row[0]])
        return [["" if NO_NAME.fullmatch(name) else name for name in row] for row in rows]


def grid_of(text: str) -> Grid:
    text = CURLY_QUOTED.sub(r'\1"\2"', visible(text).lstrip("\n").translate(OTHER_SCRIPTS))
    text = BRACKETS.sub(lambda found: found[0].replace(", ", KEPT_COMMA), text)
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) == 1:
        return _grid_of_a_line(lines[0].strip())
    if delimiter := _delimiter_of(text):
        is_typed = delimiter == "," and ", " in re.sub(QUOTED, "", text)
        return Grid(_cells(text, delimiter), has_typed_commas=is_typed)
    is_in_columns = sum(bool(re.search(GAP, line)) for line in lines) * 2 > len(lines)
    cut = _unless_quoted(f"{GAP}| (?={AND})" if is_in_columns else f" (?={AND})", "\t", text)
    return Grid(_cells(cut, "\t"), is_cut_at_spaces=cut != text)


def cells_in(text: str) -> int:
    """The most that it could be cut into, leaving out empty ones."""
    cells = re.split(f"[{DELIMITERS}\n]| {AND}|  ", text.translate(OTHER_SCRIPTS))
    return sum(bool(cell.strip()) for cell in cells)


def as_text(names: Sequence[str]) -> str:
    """One name to a line, in quotes if it could be taken for two."""
    divides = re.compile(f'[{DELIMITERS}，、،；؛]|^"| {AND}|{GAP}')
    return "\n".join(
        '"{}"'.format(name.replace('"', '""')) if divides.search(name) else name for name in names
    )


def _grid_of_a_line(line: str) -> Grid:
    """A row for each person on it."""
    if MARKER.match(line):  # "1) Ann 2) Bo"
        line = _unless_quoted(r",? (?=(?:\d{1,3}[.)]|[a-z]\)|•) *[^\W\d])", ",", line)
    delimiter = _delimiter_of(line) or ","
    others = _unless_quoted(re.escape(delimiter), "\n", line)
    if delimiter != "," and _delimiter_of(others) and others.strip().count("\n"):
        return grid_of(others)  # "Moss, Ivy; Patel, Raj"
    is_in_the_last = f"(?=[^{delimiter}]{{1,200}}$)"  # "Mum and Dad, Ivy and Raj" is three
    line = _unless_quoted(
        f"(?<={re.escape(delimiter)}) {AND}| {AND}{is_in_the_last}", delimiter, line
    )
    cells = [cell for row in _cells(line, delimiter) for cell in row if cell]
    return Grid([[cell] for cell in cells], was_one_line=True)


def _delimiter_of(text: str) -> str:
    """The one that is on the most lines, if any is."""
    lines = re.sub(f"{QUOTED}|, (?={SUFFIX})", "", text).split("\n")
    counts = {each: sum(each in line for line in lines) for each in DELIMITERS}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ""


def _unless_quoted(pattern: str, replacement: str, text: str) -> str:
    return re.sub(f"({QUOTED})|{pattern}", lambda found: found[1] or replacement, text, flags=re.M)


def _cells(text: str, delimiter: str) -> list[Row]:
    if delimiter == ",":
        text = _unless_quoted(LABEL, ",", _unless_quoted(f", (?={SUFFIX})", KEPT_COMMA, text))
    # A quote that is never closed would swallow the rest of the list.
    quoting: Any = csv.QUOTE_NONE if text.count('"') % 2 else csv.QUOTE_MINIMAL
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, quoting=quoting)
    return [[" ".join(cell.replace(KEPT_COMMA, ", ").split()) for cell in row] for row in reader]


def _take_counting_off(rows: list[Row]) -> None:
    """Bare numbers count the lines only if most have one, and they count. "50 Cent" is a name."""
    found = [int(count[1]) for row in rows if (count := COUNT.match(row[0]))]
    steps = [later - earlier for earlier, later in pairwise(found)]
    are_counting = steps.count(1) * 2 >= len(steps) or min(found) >= 100
    if len(found) * 2 > len(rows) > 1 and are_counting:
        for row in rows:
            row[0] = COUNT.sub("", row[0])
