"""Find the lines and columns of a register that are not people: titles, headings and totals."""

import re
from dataclasses import dataclass, field

from games.text.names.rows import Row
from games.text.names.tidying import MARKER


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


FIRST = _vocabulary("first firstname forename forenames prénom vorname nombre имя")
LAST = _vocabulary("last lastname surname surnames nom nachname apellido apellidos фамилия")
NAME = _vocabulary("name names fullname nickname 姓名 名前")
PEOPLE = _vocabulary(
    "pupil pupils student students player players guest guests child children people person who "
    "attendee attendees participant participants member members resident residents learner learners"
)
OTHER = _vocabulary(
    "email emails mail address id no number upn roll admission class form year grade group room "
    "age dob date birth gender sex phone mobile notes parent teacher middle table team user rsvp "
    "score points"
)
FILLERS = _vocabulary("s e of full legal preferred display")
HEADING_WORDS = FIRST | LAST | NAME | PEOPLE | OTHER | FILLERS

# These make a title of any line at the top. The hints do so only above a blank line.
TITLE = re.compile(
    r"\b(?:register|roster|attendance|class|(?:guest|name|player|pupil|student) ?list|list of)\b"
    r"|^(?:year|grade|room|form|period) \d|\d(?:st|nd|rd|th) grade|^#+ |^sep=",
    re.IGNORECASE,
)
TITLE_HINT = re.compile(
    r"['’]s |:|\b(?:list|club|night|party|school|group|team|guests|players|pupils|students"
    r"|term|report|export|\w{3,6}day)\b",
    re.IGNORECASE,
)
FIGURE = re.compile(r"\d")
TOTAL = re.compile(
    rf"(?:(?:grand )?total|count(?=\W+\d))\b[\W\d]*+(?:{'|'.join(PEOPLE)})?[\W\d]*+"
    rf"|\d+ (?:{'|'.join(PEOPLE)}|rows)(?: in all| in total)?|page \d+(?: of \d+)?",
    re.IGNORECASE,
)
WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
DAY = r"\d\d?(?:st|nd|rd|th)?"
MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# A line that divides or dates a register.
SUBHEADING = re.compile(
    "boys|girls|men|women|adults|staff|present|absent"
    rf"|{WEEKDAY} (?:{DAY} {MONTH}|{MONTH} {DAY})(?: \d{{4}})?|{DAY} {MONTH} \d{{4}}",
    re.IGNORECASE,
)
RULED_LINE = re.compile(r"[-=_:+ ]*")
LABEL = re.compile(r"([^:]{2,40}):(?: |$)")
MOST_TITLE_LINES = 6


@dataclass
class Body:
    """The rows of a list that hold people, and what stood around them."""

    rows: list[Row] = field(default_factory=list)
    header: Row = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    starts_apart: bool = False  # the first row has a blank line under it, as a title would


def body_of(rows: list[Row]) -> Body:
    body = Body()
    start = _header_place(rows)
    if start is None:
        start = _title_lines(rows)
    else:
        body.header = rows[start]
    body.titles = [line_of(row) for row in rows[:start] if any(row)]
    # In a short list, "Boys" and "Girls" may be the teams themselves.
    has_people = sum(any(row) and not SUBHEADING.fullmatch(line_of(row)) for row in rows) > 1
    for row in rows[start:]:
        if RULED_LINE.fullmatch(line_of(row)) or row == body.header:
            continue
        if TOTAL.fullmatch(line_of(row)) or (has_people and SUBHEADING.fullmatch(line_of(row))):
            body.titles.append(line_of(row))
            continue
        label = LABEL.match(row[0])
        if label and _is_label(label[1], line_of(row)):
            body.titles.append(label[1])
            row = [row[0][label.end() :], *row[1:]]
        if any(row):
            body.rows.append(row)
    if body.rows and not body.header and not body.titles and _lines_apart(rows) == 1:
        first = body.rows[0]
        body.starts_apart = not any(first[1:]) and not re.search(r"\d|^\W", first[0])
    return body


def name_columns(header: Row) -> list[int]:
    """The places of the columns that make up a name, with the first name before the last."""
    places: dict[str, int] = {}
    for place, heading in enumerate(header):
        places.setdefault(_role(heading), place)
    if "first" in places and "last" in places:
        roles = ["first", "last"]
    elif "name" in places and "last" in places:
        roles = ["name", "last"]
    elif "name" in places and "first" in places and _is_german(header):
        roles = ["first", "name"]
    else:
        roles = [role for role in ("name", "first", "person", "last") if role in places][:1]
    return [places[role] for role in roles]


def line_of(row: Row) -> str:
    return " ".join(filter(None, row))


def _words(cell: str) -> set[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", cell).casefold()
    # Alone, these words are somebody's name.
    spaced = re.sub(r"(?:given|christian)(?= name)", "first", spaced)
    spaced = re.sub(r"family(?= name)", "last", spaced)
    return set(re.findall(r"\w+", spaced))


def _is_german(header: Row) -> bool:
    """Beside "Vorname", "Name" is the surname."""
    return "vorname" in _words(line_of(header))


def _role(heading: str) -> str:
    """What a column holds, or "" if this is not a heading that we know."""
    words = _words(heading) - FILLERS
    if not words or not words <= HEADING_WORDS:
        return ""
    if words & OTHER:
        return "other"
    if words & FIRST and not words & LAST:
        return "first"
    if words & LAST and not words & FIRST:
        return "last"
    return "person" if words <= PEOPLE else "name"


def _header_place(rows: list[Row]) -> int | None:
    filled = [place for place, row in enumerate(rows) if any(row)]
    for place in filled[:MOST_TITLE_LINES]:
        cells = [cell for cell in rows[place] if cell]
        known = [cell for cell in cells if _role(cell)]
        says_name = any(_words(cell) & NAME for cell in known)
        if len(filled) == 1 and known != cells:
            return None
        # One word is not enough further down, or beside a name: Guest and Child are surnames too.
        are_columns = len(cells) == 1 or len(rows[place]) == len(rows[filled[-1]])
        opens_the_list = place == filled[0] and are_columns and cells[0] in known
        if says_name or len(known) > 1 or opens_the_list:
            return place
    return None


def _title_lines(rows: list[Row]) -> int:
    """How many rows at the top are a title."""
    lines = [MARKER.sub("", line_of(row)) for row in rows]
    filled = [place for place, line in enumerate(lines) if line]
    apart = filled[: _lines_apart(rows)]
    below = [lines[place] for place in filled[len(apart) :]]
    count = 0
    for place in filled[:-1][:MOST_TITLE_LINES]:
        if place in apart:
            is_title = _stands_out(lines[place], below, [TITLE, TITLE_HINT, FIGURE])
        else:
            is_title = _stands_out(lines[place], below[-1:], [TITLE])
        heads_names = LABEL.match(rows[place][0]) and any(rows[place][1:])
        if heads_names or not is_title:
            break
        count = place + 1
    return count


def _stands_out(line: str, people: list[str], signs: list[re.Pattern[str]]) -> bool:
    """Whether a line has a sign of a title that these people's lines lack."""
    return any(sign.search(line) for sign in signs if not any(map(sign.search, people)))


def _lines_apart(rows: list[Row]) -> int:
    """How many lines stand above the list's only gap, if no fewer stand below it."""
    shape = "".join("x" if any(row) else " " for row in rows)
    blocks = shape.split()
    if len(blocks) != 2:
        return 0
    above, below = map(len, blocks)
    return above if below >= max(above, 2) else 0


def _is_label(words: str, line: str) -> bool:
    """Whether the words before a colon head some names, as in "Table 1: Ann, Bo" or "Boys:"."""
    if words.isdigit():
        return False
    return line == f"{words}:" or bool(_words(words) & (HEADING_WORDS - FILLERS | {"to", "cc"}))
