"""Keep the columns of a register that hold names."""

import re
from itertools import zip_longest

from games.engine.words import counted, listed
from games.planning.names.headings import Body, name_columns
from games.planning.names.rows import Row
from games.planning.names.tidying import tidy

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
    rows = [_cells_at(places, row) for row in body.rows]
    if places == [len(body.header) - 1]:
        # The last column keeps its own commas, as in "1042,Moss, Ivy".
        rows = [[", ".join(filter(None, row[places[0] :]))] for row in body.rows]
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
    if len(body.rows) < 2 or not places or places == filled:
        return body.rows, []
    rows = [_cells_at(places, row) for row in body.rows]
    return rows, [f"{counted(len(filled) - len(places), 'column')} of numbers or other details"]


def _cells_at(places: list[int], row: Row) -> Row:
    return [row[place] for place in places if place < len(row)]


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
