"""Keep the columns of a register that hold names."""

import re
from itertools import zip_longest

from games.engine.words import counted, listed
from games.text.names.headings import Body, line_of, name_columns
from games.text.names.rows import Row
from games.text.names.tidying import tidy

# What registers say about a person, and nobody is called.
ANSWER = re.compile(r"yes|no|true|false|male|female|boy|girl|present|absent|late|n/a", re.I)
NUMBERED_PERSON = re.compile(r"(?:player|guest) \d+|\D+ \(\d\)", re.I)
INITIALS = ({"M", "F"}, {"Y", "N"})


def by_heading(body: Body) -> tuple[list[Row], list[str]] | None:
    """Each row's name cells and what is left out, if the header says which columns they are."""
    places = name_columns(body.header)
    if not places or len(body.header) == 1:
        return None
    is_one_heading = sum(map(bool, body.header)) == 1
    if is_one_heading and max(map(len, body.rows), default=0) > len(body.header):
        return None
    rows = [_name_cells(row, places, len(body.header)) for row in body.rows]
    others = [
        f"“{heading}”"
        for place, heading in enumerate(body.header)
        if heading and place not in places
    ]
    if not others:
        return rows, []
    return rows, [f"the {'column' if len(others) == 1 else 'columns'} {listed(others)}"]


def by_content(body: Body) -> tuple[list[Row], list[str]]:
    """Each row's name cells and what is left out, going by what the columns hold."""
    columns = [list(filter(None, column)) for column in zip_longest(*body.rows, fillvalue="")]
    filled = [place for place, column in enumerate(columns) if column]
    places = [place for place in filled if not _holds_details(columns[place])]
    if len(places) > 1 and _is_whole_name(columns[places[0]], columns[places[1]], len(body.rows)):
        places = places[:1]
    # After a first and a last name, a column that never changes is their teacher or their class.
    places = places[:2] + [place for place in places[2:] if not _is_constant(columns[place])]
    others = sorted(set(filled) - set(places))
    if not places or not others:
        return body.rows, []

    rows, left_out = body.rows, []
    detailed = [place for place in others if _holds_details(columns[place])]
    above_details = list(filter(None, _cells_at(detailed, rows[0])))
    are_words = [len(cell) > 1 and not _is_detail(cell) for cell in above_details]
    if are_words and all(are_words):
        # Words above a column of numbers are a heading, whatever their language.
        left_out.append(f"the heading “{line_of(rows[0])}”")
        rows = rows[1:]
    left_out.append(f"{counted(len(others), 'column')} of numbers or other details")
    # Someone added by hand has a name and nothing else, in whichever column.
    return [row if len(row) == 1 else _cells_at(places, row) for row in rows], left_out


def _name_cells(row: Row, places: list[int], width: int) -> Row:
    """The cells at these places. A lone name column keeps a comma that made its row too long."""
    extra = len(row) - width
    if len(places) == 1 and extra > 0:
        start, end = places[0], places[0] + extra + 1
        if all(map(_is_detail, row[end:])):
            return [", ".join(cell for cell in row[start:end] if not _is_detail(cell))]
    return _cells_at(places, row)


def _is_whole_name(column: list[str], next_column: list[str], rows: int) -> bool:
    """Whether a column of full names is followed by one of single words, such as a class."""
    if not len(column) == len(next_column) == rows > 2:
        return False
    return all(" " in cell for cell in column) and not any(" " in cell for cell in next_column)


def _cells_at(places: list[int], row: Row) -> Row:
    return [row[place] for place in places if place < len(row)]


def _is_constant(column: list[str]) -> bool:
    return len(column) > 1 and len(set(column)) == 1


def _holds_details(column: list[str]) -> bool:
    if len(column) > 1 and set(column) in INITIALS:
        return True
    details = [cell for cell in column if _is_detail(cell)]
    return len(details) * 2 > len(column) and len(column) > 1


def _is_detail(cell: str) -> bool:
    name = tidy(cell)
    if NUMBERED_PERSON.fullmatch(name):
        return False
    return bool(not name or ANSWER.fullmatch(name) or re.search(r"\d", name))
