"""Plan the pages of a score sheet that gives each player a lane of squares.

A box for every square would be slow to lay out. So a run of squares is one piece of text, set out
by tab stops, over one drawing of their outlines.
"""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from games.printing.layout.score_room import LINE, Names, Room, in_fewest_runs, shared_out
from games.printing.layout.text_widths import BOLD, SAFETY, Type

MM_PER_PIXEL = 25.4 / 96
GAP = 4  # pixels between squares
PADDING = 0.8  # em round a label, both sides together
LEAST_TAB = 0.4  # em; a shorter tab would skip to the stop after
GUTTER = 3.4  # em, for a short heading beside its run
LANE_GAP = 3  # mm
WRITING_STOPS = 3  # the width of a box to write in, with its label
TIE_BREAK_LANES = 2


class Size(NamedTuple):
    """A size of square, which scores.css repeats. Tab stops are in whole pixels."""

    name: str
    across: int
    down: int
    points: int

    @property
    def type(self) -> Type:
        return Type(BOLD, self.points)


SIZES = [Size("big", 68, 66, 20), Size("middling", 56, 54, 16), Size("little", 52, 46, 14)]
SIZES_LARGE = [Size("huge", 97, 56, 24)]


class Square(NamedTuple):
    """An outline, in pixels."""

    left: int
    top: int
    width: int
    height: int
    is_for_writing: bool


class Run(NamedTuple):
    heading: str
    text: str
    squares: Sequence[Square]
    width: int
    height: int


class Lane(NamedTuple):
    name: str
    runs: Sequence[Run]
    is_tie_break: bool = False
    starts_a_play: bool = False  # one of several on the sheet


class LanesPage(NamedTuple):
    lanes: Sequence[Lane]
    size: Size
    has_gutter: bool
    is_continued: bool = False


def lanes_pages(room: Room, names: Names) -> list[LanesPage]:
    """In the biggest squares that take no more pages than the smallest would.

    No pages if several plays are to share the sheet and do not fit one under another.
    """
    sizes = SIZES_LARGE if room.large else SIZES
    planners = [LanePlanner(room, size) for size in sizes]
    unbroken = [planner for planner in planners if planner.has_unbroken_runs]
    planners = unbroken or planners[-1:]
    if room.plays > 1:
        planners = [planner for planner in planners if planner.fit_together(names)]
    return min((planner.pages(names) for planner in planners), key=len, default=[])


class LanePlanner:
    def __init__(self, room: Room, size: Size) -> None:
        self.room, self.size = room, size
        sheet = room.sheet
        gutter = GUTTER * room.bold.em
        headings = [row.hint for row in sheet.rows if row.hint]
        self.has_gutter = (
            bool(headings) and not room.large and max(map(room.bold.width, headings)) < gutter
        )
        width = room.width - gutter * self.has_gutter
        self.stops = int((width / MM_PER_PIXEL + GAP) // size.across)

        labelled = [
            (heading, [row.label for row in rows])
            for heading, rows in groupby(sheet.rows, lambda row: row.hint)
        ]
        self.runs = []
        for number, (heading, labels) in enumerate(labelled, 1):
            blanks = sheet.player_blanks if number == len(labelled) else ()
            self.runs.append(self._run(heading, labels, blanks))

    @property
    def has_unbroken_runs(self) -> bool:
        return all(run.height == self.size.down for run in self.runs)

    def pages(self, names: Names) -> list[LanesPage]:
        pages = []
        for together in shared_out(names, self.fit_together):
            if self.fit_together(together):
                lanes = self._lanes(together) + self._tie_break_lanes(together)
                pages.append(LanesPage(lanes, self.size, self.has_gutter))
            else:
                pages += self._over_several_pages(together[0])
        return pages

    def _lanes(self, names: Names) -> list[Lane]:
        lanes = [Lane(name, self.runs) for name in names]
        lanes[0] = lanes[0]._replace(starts_a_play=self.room.plays > 1)
        return lanes * self.room.plays

    def fit_together(self, names: Names) -> bool:
        if len(names) > self.room.most_players:
            return False
        return self._fit_down([*names] * self.room.plays, self.runs)

    def _fit_down(self, names: Names, runs: Sequence[Run]) -> bool:
        lane = sum(map(self._height_of, runs)) + LANE_GAP
        lanes = sum(lane + self.room.name_height(name) for name in names)
        return lanes + self.room.plays * self.room.play_heading_height <= self.room.height

    def _height_of(self, run: Run) -> float:
        bold = self.room.bold
        heading_lines = 0 if self.has_gutter else bold.lines(run.heading, self.room.width)
        return run.height * MM_PER_PIXEL + heading_lines * LINE * bold.em

    def _tie_break_lanes(self, names: Names) -> list[Lane]:
        """Fresh lanes for players who end level, if they can and the page has room."""
        can_tie = self.room.sheet.low_wins and self.room.sheet.plays_off_ties and len(names) > 1
        with_fresh_lanes = [*names] * self.room.plays + [""] * TIE_BREAK_LANES
        if can_tie and self._fit_down(with_fresh_lanes, self.runs):
            return [Lane("", self.runs, is_tie_break=True)] * TIE_BREAK_LANES
        return []

    def _over_several_pages(self, name: str) -> list[LanesPage]:
        pieces = in_fewest_runs(self.runs, lambda runs: self._fit_down([name], runs))
        return [
            LanesPage([Lane(name, runs)], self.size, self.has_gutter, is_continued=number > 0)
            for number, runs in enumerate(pieces)
        ]

    def _run(self, heading: str, labels: Sequence[str], blanks: Sequence[str]) -> Run:
        across, down = self.size.across, self.size.down
        lines: list[list[str]] = [[]]
        squares = []
        used = 0
        for place, words in enumerate([*labels, *blanks]):
            is_for_writing = place >= len(labels)
            label = self._shortened(words)
            stops = self._stops_for(label)
            if is_for_writing:
                stops = min(max(stops + 1, WRITING_STOPS), self.stops)
            if used + stops > self.stops:
                lines.append([])
                used = 0
            top = (len(lines) - 1) * down + GAP // 2
            width = stops * across - GAP
            squares.append(Square(used * across, top, width, down - GAP, is_for_writing))
            lines[-1].append(self._set_in(label, stops, is_for_writing))
            used += stops
        text = "\n".join("".join(line).rstrip() for line in lines)
        return Run(heading, text, squares, self.stops * across - GAP, len(lines) * down)

    def _stops_for(self, label: str) -> int:
        face = self.size.type
        pixels = (face.width(label) + PADDING * face.em) / MM_PER_PIXEL + GAP
        return ceil(pixels / self.size.across)

    def _shortened(self, label: str) -> str:
        """The label, cut short if it is wider than the page."""
        while self._stops_for(label) > self.stops:
            label = f"{label[:-2]}…"
        return label

    def _set_in(self, label: str, stops: int, is_for_writing: bool) -> str:
        """The label with the spaces that centre it in its square, and a tab to the next square."""
        face = self.size.type
        space = face.width(" ") / SAFETY / MM_PER_PIXEL
        spare = stops * self.size.across - face.width(label) / SAFETY / MM_PER_PIXEL
        before = 1 if is_for_writing else round((spare - GAP) / 2 / space)
        # WeasyPrint draws a tab 2.4% too wide, which adds up along a line. So each is kept short.
        after = int((spare - LEAST_TAB * face.em / MM_PER_PIXEL) / space) - before
        return " " * before + label + " " * after + "\t"
