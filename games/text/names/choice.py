"""Which cells of a grid are people, and why that may be in doubt."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from games.text.names.grid import AND, Grid

SURNAME_FIRST = re.compile(r"([^,]+), ([^,]+)")


class About(Enum):
    COLUMNS = auto()  # which of them hold names
    JOINING = auto()  # whether a row is one person
    ROWS = auto()  # which of them are people


class Doubt(NamedTuple):
    about: About
    cause: str


class Entry(NamedTuple):
    row: int
    column: int
    name: str

    @property
    def place(self) -> str:
        return f"{self.row}.{self.column}"


@dataclass(frozen=True)
class Choice:
    columns: tuple[int, ...]  # in the order that a name is said
    rows: tuple[int, ...]
    joined: bool = True  # a row's cells are one person, and not one each
    turned: bool = False  # "Moss, Ivy" in one cell is Ivy Moss
    between: str = " "

    @property
    def has_surname_first(self) -> bool:
        return self.turned or self.columns != tuple(sorted(self.columns))

    def entries(self, grid: Grid) -> list[Entry]:
        if self.joined:
            people = [(row, self.columns) for row in self.rows]
        elif grid.has_typed_commas or grid.has_couples:
            people = [(row, (column,)) for row in self.rows for column in self.columns]
        else:  # lists side by side are read downwards
            people = [(row, (column,)) for column in self.columns for row in self.rows]
        entries = []
        for row, columns in people:
            if parts := [name for column in columns if (name := grid.name(row, column))]:
                entries.append(Entry(row, min(columns), self._name_from(parts)))
        return entries

    def _name_from(self, parts: list[str]) -> str:
        name = self.between.join(parts)
        if not self.joined:
            name = re.sub(f"^{AND}", "", name)
        halves = SURNAME_FIRST.fullmatch(name) if self.turned and len(parts) == 1 else None
        return f"{halves[2]} {halves[1]}" if halves else name
