"""A booklet's contents and index, cut into pages here so that each is quick to lay out."""

from collections.abc import Mapping, Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from games.catalogue.choices import DiceGroup
from games.catalogue.models import Game
from games.catalogue.wording import players_words

HEADING_LINES = 1.5


class Line(NamedTuple):
    """A heading, or the title of a game with the number of its block."""

    words: str
    block: int | None = None


class Room(NamedTuple):
    """What a page of listing holds on Letter, the shorter paper."""

    columns: int
    letters: int  # to a line
    first_lines: float  # to a column, under the title
    later_lines: float


CONTENTS_ROOM = {"normal": Room(2, 38, 33, 40), "large": Room(1, 46, 18, 24)}
INDEX_ROOM = {"normal": Room(2, 38, 40, 40), "large": Room(1, 46, 24, 24)}

Page = list[list[Line]]  # its columns


def contents(games: Sequence[Game], text: str) -> list[Page]:
    """The games under their dice groups, fewest dice first."""
    sections: dict[str, list[Line]] = {label: [] for label in map(str, DiceGroup.labels)}
    for block, game in enumerate(games):
        sections[game.get_group_display()].append(Line(game.title, block))
    return _pages(sections, CONTENTS_ROOM[text])


def index_by_players(games: Sequence[Game], text: str) -> list[Page]:
    """The games under each range of head counts that any of them takes, fewest players first."""

    def order(block: int) -> tuple[int, int, str]:
        game = games[block]
        return game.min_players, game.max_players, game.sort_name

    sections: dict[str, list[Line]] = {}
    for block in sorted(range(len(games)), key=order):
        game = games[block]
        heading = "1 player" if game.max_players == 1 else f"{players_words(game)} players"
        sections.setdefault(heading, []).append(Line(game.title, block))
    return _pages(sections, INDEX_ROOM[text])


def _pages(sections: Mapping[str, list[Line]], room: Room) -> list[Page]:
    columns = _columns(sections, room)
    if room.columns > 1 and len(columns) <= room.columns:
        columns = _balanced(sections, room)
    return [columns[start : start + room.columns] for start in range(0, len(columns), room.columns)]


def _balanced(sections: Mapping[str, list[Line]], room: Room) -> list[list[Line]]:
    """The shortest columns that still keep to one page."""
    entries = sum(map(len, sections.values()))
    for lines in range(entries // room.columns, ceil(room.first_lines)):
        columns = _columns(sections, room._replace(first_lines=lines))
        if len(columns) <= room.columns:
            return columns
    return _columns(sections, room)


def _columns(sections: Mapping[str, list[Line]], room: Room) -> list[list[Line]]:
    """Fill each column in turn. One that starts within a section repeats its heading."""
    columns: list[list[Line]] = [[]]
    left = room.first_lines
    for heading, entries in sections.items():
        for place, entry in enumerate(entries):
            title = wrap(entry.words, room.letters)
            lines = len(title)
            headings = [Line(heading)] if place == 0 else []
            if columns[-1] and lines + HEADING_LINES * len(headings) > left:
                columns.append([])
                left = room.first_lines if len(columns) <= room.columns else room.later_lines
                headings = headings or [Line(f"{heading}, continued")]
            columns[-1] += [*headings, Line("\n".join(title), entry.block)]
            left -= lines + HEADING_LINES * len(headings)
    return columns
