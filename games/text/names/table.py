"""A grid as its headings and the columns under them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.caching import cached_property
from games.text.names.grid import Grid

PEOPLE = "student|pupil|player|attendee|participant|learner|resident"
WHOSE = rf"(?:(?:{PEOPLE}|child|guest|member|your|legal)(?: ?s)? )?"
PLAIN_HEADINGS = {
    "first": re.compile(rf"{WHOSE}(?:(?:first|given|christian|fore) ?names?|first)"),
    "last": re.compile(rf"{WHOSE}(?:(?:last|family|sur) ?names?|last)"),
    "whole": re.compile(rf"{WHOSE}(?:full ?)?names?|(?:{PEOPLE})s?|guests"),
}
MADE_UP = re.compile(r"(?<=^Player) \d+$| \(\d\d?\)$")  # by us, for the nameless and for namesakes
MOST_TITLE_LINES = 12


class Shape(NamedTuple):
    """How a name looks, whatever it says."""

    has_figure: bool
    has_several_words: bool
    ends_in_lower_case: bool


def shape_of(name: str) -> Shape:
    words = MADE_UP.sub("", name).split() or [""]
    is_lower = words[-1].islower() and not words[0].islower()
    return Shape(any(map(str.isdigit, "".join(words))), len(words) > 1, is_lower)


def is_lettered(name: str) -> bool:
    return sum(map(str.isalpha, name)) > sum(map(str.isdigit, name))


def role_of(heading: str) -> str:
    """A key of PLAIN_HEADINGS, "other" for any other that may head names, or else nothing."""
    words = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", heading[:100]).casefold().split())
    for role, pattern in PLAIN_HEADINGS.items():
        if pattern.fullmatch(words):
            return role
    return (
        "other"
        if re.search(r"\b(?:nick|vor|nach)?names?\b|^(?:child(?:ren)?|partner)$", words)
        else ""
    )


def in_quotes(text: str) -> str:
    return f"“{text[:40]}{'…' if text[40:] else ''}”"


@dataclass(frozen=True)
class Table:
    grid: Grid

    @cached_property
    def header(self) -> int | None:
        """The row near the top that heads the names. Whatever stands above it is a title."""
        grid, ranked = self.grid, []
        for place in grid.filled[:-1][: 1 if grid.was_one_line else MOST_TITLE_LINES]:
            cells = [cell for cell in grid.rows[place] if cell]
            roles = set(map(role_of, cells)) - {""}
            says_name = any("name" in cell.casefold() for cell in cells)
            is_plain, is_alone = bool(roles - {"other"}), len(cells) == 1
            if not says_name and roles in ({"first"}, {"last"}):  # as in James Last
                continue
            if is_plain and (says_name or place == grid.filled[0]) if is_alone else roles:
                ranked.append((not is_plain, is_alone, place))
        return min(ranked)[2] if ranked else None

    @cached_property
    def headings(self) -> list[str]:
        return [] if self.header is None else self.grid.rows[self.header]

    @cached_property
    def body(self) -> tuple[int, ...]:
        top, rows = -1 if self.header is None else self.header, self.grid.rows
        return tuple(row for row in self.grid.filled if row > top and rows[row] != self.headings)

    @cached_property
    def columns(self) -> dict[int, list[str]]:
        """What could be a name, in each column that has any."""
        columns: dict[int, list[str]] = {}
        for row in self.body:
            for place, name in enumerate(self.grid.names[row]):
                if name:
                    columns.setdefault(place, []).append(name)
        return dict(sorted(columns.items()))

    @cached_property
    def lettered(self) -> tuple[int, ...]:
        """The columns that are not mostly figures, unless the people go by numbers."""
        columns = self.columns.items()
        wordy = [place for place, names in columns if sum(map(is_lettered, names)) * 2 > len(names)]
        return tuple(wordy or self.columns)

    def title(self, place: int) -> str:
        heading = "" if self.header is None else self.grid.name(self.header, place)
        return f"column {place + 1} ({in_quotes(heading)})" if heading else f"column {place + 1}"
