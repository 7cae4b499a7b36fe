"""The room on a score sheet's page, and how players are shared over pages.

Lengths are in millimetres, and follow css/paper/page.css and scores.css.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import TypeVar

from django.utils.functional import cached_property

from games.catalogue.models import Game
from games.engine.pad.sheet import Sheet
from games.planning.tables import evenly
from games.printing.layout.text_widths import BOLD, DISPLAY, REGULAR, Type
from games.printing.options import PaperSize, PrintOptions

Thing = TypeVar("Thing")
Names = Sequence[str]

INSIDE_MARGINS: dict[str, tuple[float, float]] = {
    PaperSize.A4: (180, 265),
    PaperSize.LETTER: (185.9, 247.4),
}
TITLE, HALF_PAGE_TITLE = Type(DISPLAY, 29), Type(DISPLAY, 17)
HALF_PAGE = 120  # on either paper, less the line to cut along
LINE, CLOSE_LINE = 1.32, 1.12  # em
STRIP_EDGES, VARIATION_EDGES = 2.3, 0.8  # em of margin, padding and rule
BLANK_HEIGHT = 14
WRITE_IN = 0.4  # em more than a printed name takes
PLAY_HEADING = 2  # em
SPARE = 2


@dataclass(frozen=True)
class Room:
    """What is left of the page under one game's heading."""

    game: Game
    sheet: Sheet
    options: PrintOptions
    place: str
    is_half: bool = False
    plays: int = 1  # that share the sheet

    @property
    def large(self) -> bool:
        return self.options.large

    @cached_property
    def bold(self) -> Type:
        return Type(BOLD, 18 if self.large else 10.5)

    @cached_property
    def small(self) -> Type:
        return Type(REGULAR, 18 if self.large else 9)

    @property
    def width(self) -> float:
        return INSIDE_MARGINS[self.options.paper][0]

    @cached_property
    def height(self) -> float:
        heading = self._title_height() + self._strip_height() + self._variations_height()
        blanks = BLANK_HEIGHT * len(self.sheet.table_blanks)
        page = HALF_PAGE if self.is_half else INSIDE_MARGINS[self.options.paper][1]
        return page - heading - blanks - SPARE

    @property
    def most_players(self) -> int:
        printed = self.sheet.printed
        assert printed
        return printed.most_players_large if self.large else printed.most_players

    @property
    def play_heading_height(self) -> float:
        return PLAY_HEADING * self.bold.em if self.plays > 1 else 0

    def name_height(self, name: str) -> float:
        """Of a name that has the width of the page to itself."""
        if not name:
            return (LINE + 0.3 + WRITE_IN) * self.bold.em
        return (self.bold.lines(name, self.width) * LINE + 0.3) * self.bold.em

    def _title_height(self) -> float:
        beside = Type(REGULAR, 18 if self.large else 12)
        title = HALF_PAGE_TITLE if self.is_half else TITLE
        lines = title.lines(self.game.name, self.width)
        both = title.width(f"{self.game} ") + beside.width(
            f" Score sheet, continued · {self.place}"
        )
        return (lines + (both > self.width)) * CLOSE_LINE * title.em

    def _strip_height(self) -> float:
        regular = Type(REGULAR, self.bold.size)
        words = self.bold.words(self.sheet.aim) + regular.words(self.sheet.advice)
        lines = regular.lines_filled(words, self.width)
        return (lines * LINE + STRIP_EDGES) * self.bold.em

    def _variations_height(self) -> float:
        height = 0.0
        for variation in self.game.changes:
            lines = self.bold.lines(
                f"Playing with a change: {variation}.", self.width - self.bold.em
            )
            height += (lines * LINE + VARIATION_EDGES) * self.bold.em
        return height


def shared_out(names: Names, fits: Callable[[Names], bool]) -> list[Names]:
    """The names in order, shared evenly over as few pages as they fit."""
    pages: list[Names] = []
    # A name that leaves no room for a second has its own page, and does not thin out the rest.
    for _, run in groupby(names, lambda name: fits([name, ""])):
        pages += in_fewest_runs(list(run), fits)
    return pages


def in_fewest_runs(
    things: Sequence[Thing], fits: Callable[[Sequence[Thing]], bool]
) -> list[Sequence[Thing]]:
    """The fewest even runs that all fit. A thing that fits nowhere is a run by itself."""
    for count in range(1, len(things)):
        runs = in_runs(things, evenly(len(things), count))
        if all(len(run) == 1 or fits(run) for run in runs):
            return runs
    return [[thing] for thing in things]


def in_runs(things: Sequence[Thing], sizes: Sequence[int]) -> list[Sequence[Thing]]:
    """The things in order, cut into runs of these sizes."""
    return [things[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]
