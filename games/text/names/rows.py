"""Cut pasted text into rows and cells."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from io import StringIO

from games.text.names.tidying import MARKER

Row = list[str]

DELIMITERS = "\t;|,"  # the likeliest first, where a list has several
OTHER_SCRIPTS = str.maketrans("，、،；؛", ",,,;;")
QUOTED = re.compile(r'"((?:[^"]|"")*)"')
CURLY_QUOTED = re.compile(r"(^|[\t;|,] ?)“([^“”\n]*)”(?= *(?:[\t;|,]|$))", re.MULTILINE)
NEXT_MARKER = re.compile(r" (?=(?:\d{1,3}[.)]|[a-z]\)|•) *[^\W\d])")
GAP = re.compile(r"(?<=\S) {2,}(?=\S)")
AND = re.compile(r"(?:^| )(?:and|[&+/]) ", re.IGNORECASE)
SUFFIX = re.compile(r"(?:[JS]n?r|jr|JR|II|III|IV|Esq|Ph\.?D|M\.?D|[OMC]BE)\.?")


@dataclass(frozen=True)
class Grid:
    """A list as rows of cells. A blank line is a row with nothing in it."""

    rows: list[Row]
    delimiter: str
    is_spaced: bool  # a space follows each comma, as when a person types and a spreadsheet doesn't
    quoted: frozenset[str]  # cells that were in quotes, and so are never divided

    def pieces(self, cell: str) -> list[str]:
        """A cell divided at any delimiter but the list's own."""
        if cell in self.quoted:
            return [cell]
        with_commas = re.sub(f"[{DELIMITERS}]", ",", cell)
        return [piece for row in _read_csv(with_commas, ",") for piece in row]

    def couple(self, name: str) -> list[str]:
        """A name divided at "and"."""
        if name in self.quoted:
            return [name]
        return [each for each in AND.split(name) if each]


def grid_of(text: str) -> Grid:
    text = CURLY_QUOTED.sub(r'\1"\2"', text.translate(OTHER_SCRIPTS))
    whole = QUOTED.fullmatch(text.strip())
    if whole and len(with_suffixes_joined(re.split(r"[,\n] *", whole[1]))) > 2:
        text = whole[1]  # the quotes are around a list, not a name
    text = "\n".join(map(_one_marker_a_line, text.split("\n")))
    text = _with_tabs_for_gaps(text)
    unquoted = QUOTED.sub("x", text)
    delimiter = _delimiter_of(unquoted)
    quoted = frozenset(" ".join(cell.replace('""', '"').split()) for cell in QUOTED.findall(text))
    rows = _read_csv(text, delimiter)
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and delimiter in ";|":
        # As in an email's "To" line, where each person may have a comma of their own.
        rows = [[cell] for cell in filled[0]]
    return Grid(rows, delimiter, ", " in unquoted, quoted)


def cells_in(text: str) -> int:
    """The most that it could be cut into, leaving out empty ones."""
    cells = re.split(f"[{DELIMITERS}\n]| [&+/] ", text.translate(OTHER_SCRIPTS))
    return sum(bool(cell.strip()) for cell in cells)


def with_suffixes_joined(cells: Iterable[str]) -> list[str]:
    """The cells, with any such as "Jr." put back on the name before it."""
    joined: list[str] = []
    for cell in cells:
        if joined and SUFFIX.fullmatch(cell):
            joined[-1] += f", {cell}"
        else:
            joined.append(cell)
    return joined


def as_cell(name: str) -> str:
    """The name, in quotes if it could be taken for two."""
    if not AND.search(name) and not re.search(f'[{DELIMITERS}]|^"', name):
        return name
    escaped = name.replace('"', '""')
    return f'"{escaped}"'


def _one_marker_a_line(line: str) -> str:
    """Breaks up "1) Ann 2) Bo"."""
    if MARKER.match(line.lstrip()):
        return NEXT_MARKER.sub("\n", line)
    if re.match(r"1 \D+ 2 \D", line):
        return re.sub(r" (?=\d+ \D)", "\n", line)
    return line


def _with_tabs_for_gaps(text: str) -> str:
    """Text copied from a PDF has runs of spaces between its columns, on every line."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    has_delimiters = any(delimiter in text for delimiter in DELIMITERS)
    if has_delimiters or len(lines) < 2 or not all(GAP.search(line) for line in lines):
        return text
    return GAP.sub("\t", text)


def _delimiter_of(text: str) -> str:
    """The delimiter that is on the most lines."""
    lines = text.split("\n")
    if not any(delimiter in text for delimiter in DELIMITERS):
        return ","
    return max(DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in lines))


def _read_csv(text: str, delimiter: str) -> list[Row]:
    # A quote that is never closed would swallow the rest of the list.
    is_balanced = text.count('"') % 2 == 0
    reader = csv.reader(
        StringIO(text),
        delimiter=delimiter,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if is_balanced else csv.QUOTE_NONE,
    )
    return [[" ".join(cell.split()) for cell in row] for row in reader]
