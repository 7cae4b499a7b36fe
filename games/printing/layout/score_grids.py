"""Plan the pages of a score sheet that has a column for each player.

Empty table cells are most of what a sheet would cost to lay out. So the table has only a few tall
rows, called bands, and one drawing rules each band into the rows that people write in.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from django.utils.functional import cached_property

from games.engine.pad.sheet import Row
from games.printing.layout.score_room import CLOSE_LINE, Names, Room, in_fewest_runs, shared_out
from games.printing.layout.text_widths import BOLD, Type

# Lengths are in millimetres unless they say otherwise. scores.css has a class for each row height
# and label width.
ROW_HEIGHTS, ROW_HEIGHTS_LARGE = range(7, 21), range(12, 21)
TURN_HEIGHT, TURN_HEIGHT_LARGE = 10, 15  # of running totals, when there is room to spare
LABEL_WIDTHS = (3, 6, 8, 10, 12)  # em
COLUMN, NARROW_COLUMN = 4.2, 3.3  # em; the second takes three figures
PADDING = 2.8  # of a cell, both sides together, with its rule
LABEL_LINE = 1.1  # em
NAMES_HEIGHT = 13
MOST_NAME_LINES = 3
SMALL_NAMES = Type(BOLD, 9)
LONGEST_WORD = 28  # em; about a page across in large print, and longer than any name
MOST_BLOCKS = 3
USUAL_TURNS = 20  # for a game that has not been simulated
CONTESTS, CONTESTS_LARGE = 10, 7  # one-round games to a sheet
MOST_TIE_BREAKS = 3
SO_FAR = Row("So far")


class Band(NamedTuple):
    """Rows of one height. `blocks` holds their labels, for each set of columns side by side."""

    blocks: Sequence[Sequence[Row]]
    row_height: int
    is_sum: bool = False
    grows: bool = False  # its one label needs more room than a row has

    @property
    def row_count(self) -> int:
        return len(self.blocks[0])

    @property
    def height(self) -> int:
        return self.row_count * self.row_height

    @property
    def tops(self) -> range:
        return range(0, self.height, self.row_height)


class GridPage(NamedTuple):
    names: Names
    bands: Sequence[Band]
    label_width: int
    has_small_names: bool
    breakable_names: Names
    has_plain_labels: bool  # each is one line of text
    is_continued: bool
    plays: range  # side by side


def grid_pages(room: Room, names: Names) -> list[GridPage]:
    """No pages if several plays are to share the sheet and do not fit side by side."""
    planner = GridPlanner(room, len(names))
    if room.plays > 1 and not planner.fits_across(names):
        return []
    pages = []
    for together in shared_out(names, planner.fits_across):
        pages += planner.pages_for(together)
    return pages


def contests_to_a_sheet(room: Room) -> int:
    return CONTESTS_LARGE if room.large else CONTESTS


@dataclass
class GridPlanner:
    room: Room
    players: int

    def __post_init__(self) -> None:
        self.sheet = self.room.sheet
        self.em = self.room.bold.em
        self.row_heights = ROW_HEIGHTS_LARGE if self.room.large else ROW_HEIGHTS
        self.blanks = [Row(label) for label in self.sheet.player_blanks]
        self.total = Row("Wins" if self.sheet.totals_are_rounds else "Total")
        self.rows = list(self.sheet.rows)
        self.tie_breaks = []
        if self.sheet.is_one_round:
            self.total = Row("Wins")
            self.rows = _numbered("Game ", contests_to_a_sheet(self.room))
        elif self.sheet.has_rows and self.sheet.plays_off_ties:
            self.tie_breaks = _numbered("Tie-break ", MOST_TIE_BREAKS)

    def pages_for(self, names: Names) -> list[GridPage]:
        height = self._height_for_rows(names)
        if self.sheet.is_open_ended:
            pages = self._turns(names, height)
        else:
            pages = self._folded_rows(names, height) or self._listed_rows(height)
        labels = [*self.blanks, *self.rows, *self.tie_breaks]
        return [
            GridPage(
                names,
                [band._replace(blocks=[*band.blocks] * self.room.plays) for band in bands],
                self.label_width,
                has_small_names=self._name_type(names, len(bands[0].blocks)) != self.room.bold,
                breakable_names=[name for name in names if self._must_break(name)],
                has_plain_labels=all(map(self._is_plain, labels)),
                is_continued=number > 0,
                plays=range(self.room.plays),
            )
            for number, bands in enumerate(pages)
        ]

    # Across the page

    @cached_property
    def label_width(self) -> int:
        """In em: the narrowest that keeps each row's label and hint to a line, if any does."""
        rows = [*self.rows, *self.tie_breaks]
        if self._has_total:
            rows.append(self.total)
        widths = [self.room.bold.width(row.label) for row in rows]
        widths += [self.room.small.width(row.hint) for row in rows]
        widths += [self.room.bold.widest_word(blank.label) for blank in self.blanks]
        for width in LABEL_WIDTHS:
            if max(widths, default=0) + PADDING <= width * self.em:
                return width
        return LABEL_WIDTHS[-1]

    def fits_across(self, names: Names, blocks: int = 1) -> bool:
        """Whether columns of one width have room for scores, and keep the names' words whole."""
        column = self._column(names, blocks)
        has_short_scores = blocks * self.room.plays > 1 and (self.sheet.target or 0) < 1000
        for_scores = (NARROW_COLUMN if has_short_scores else COLUMN) * self.em
        if len(names) > self.room.most_players or column < for_scores:
            return False
        return self._names_fit(names, column, self._name_type(names, blocks))

    def _column(self, names: Names, blocks: int) -> float:
        block = self.room.width / (blocks * self.room.plays)
        return (block - self.label_width * self.em) / len(names)

    def _name_type(self, names: Names, blocks: int) -> Type:
        """The usual type, or a smaller one where a long name would otherwise cost a page."""
        bold = self.room.bold
        is_roomy = self._names_fit(names, self._column(names, blocks), bold)
        return bold if is_roomy or self.room.large or self.room.plays > 1 else SMALL_NAMES

    def _names_fit(self, names: Names, column: float, face: Type) -> bool:
        whole = [name for name in names if not self._must_break(name)]
        needed = (max(face.widest_word(name), face.width(name) / MOST_NAME_LINES) for name in whole)
        return max(needed, default=0) + PADDING <= column

    def _must_break(self, name: str) -> bool:
        return self.room.bold.widest_word(name) > LONGEST_WORD * self.em

    # Down the page

    def _height_for_rows(self, names: Names, blocks: int = 1) -> float:
        return self.room.height - self.room.play_heading_height - self._names_height(names, blocks)

    def _names_height(self, names: Names, blocks: int) -> float:
        if len(names) == 1:
            return self.room.name_height(names[0])
        face, width = self._name_type(names, blocks), self._column(names, blocks) - PADDING
        lines = max(face.lines(name, width + 0.01) for name in names)
        return max(NAMES_HEIGHT, lines * CLOSE_LINE * face.em + PADDING)

    @property
    def _has_total(self) -> bool:
        return self.sheet.only_winners or not self.sheet.is_open_ended

    def _turns(self, names: Names, height: float) -> list[list[Band]]:
        """Numbered rows for a long game: closer together, then side by side, then overleaf."""
        turns = self._long_game(len(names))
        least = self.row_heights[0]
        usual = TURN_HEIGHT_LARGE if self.room.large else TURN_HEIGHT
        blank_height = self._row_height(self.blanks, 0)
        other_rows = blank_height * len(self.blanks) + usual * self._has_total

        blocks = 1
        while blocks * ((height - other_rows) // least) < turns and self._may_add_block(
            names, blocks
        ):
            blocks += 1
            height = self._height_for_rows(names, blocks)
        space = max(height - other_rows, least)
        page_count = ceil(turns / (blocks * (space // least)))
        row_height = min(usual, int(space // ceil(turns / (blocks * page_count))))
        down = int(space // row_height)

        pages = []
        for page in range(page_count):
            firsts = [1 + (page * blocks + block) * down for block in range(blocks)]
            pages.append([Band([_numbered("", down, first) for first in firsts], row_height)])
        pages[0][:0] = self._bands(self.blanks, blank_height)
        if self._has_total:
            pages[-1].append(Band([[self.total]], usual, is_sum=True))
        return pages

    def _may_add_block(self, names: Names, blocks: int) -> bool:
        has_only_turns = not self.blanks and not self._has_total
        return has_only_turns and blocks < MOST_BLOCKS and self.fits_across(names, blocks + 1)

    def _long_game(self, on_page: int) -> int:
        """The turns that a long game takes, whether everyone plays together or a page at a time."""
        game = self.room.game
        turns = []
        for players in (self.players, on_page):
            nearest = min(game.head_counts, key=lambda count: abs(count - players))
            turns.append(game.long_turns(nearest) or USUAL_TURNS)
        return max(turns)

    def _folded_rows(self, names: Names, height: float) -> list[list[Band]]:
        """The game's own rows in two blocks side by side, if only that fits them on half a page."""
        tie_break = [Row("Tie-break")] if self.tie_breaks else []
        is_wanted = not self._fits_down([*self.rows, self.total, *tie_break], height)
        if self.blanks or not (self.room.is_half and is_wanted and self.fits_across(names, 2)):
            return []
        middle = ceil(len(self.rows) / 2)
        left, right = self.rows[:middle], self.rows[middle:]
        space = self._height_for_rows(names, 2)
        row_height = min(int(space // (middle + 1 + len(tie_break))), self.row_heights[-1])
        tallest = max(map(self._label_height, self.rows))
        is_plain = max(map(self._label_lines, self.rows)) <= 2
        if not is_plain or row_height < max(tallest, self.row_heights[0]):
            return []
        bands = [Band([left, right], row_height)]
        bands.append(Band([[SO_FAR], [self.total]], row_height, is_sum=True))
        if tie_break:
            bands.append(Band([[Row("")], tie_break], row_height))
        return [bands]

    def _listed_rows(self, height: float) -> list[list[Band]]:
        """The game's own rows, shared evenly over as few pages as they fit, each with a total."""
        ends = [*self.blanks, self.total, *self.tie_breaks[:1]]

        def fits(rows: Sequence[Row]) -> bool:
            return self._fits_down([*rows, *ends], height)

        runs = in_fewest_runs(self.rows, fits) or [[]]
        tie_breaks = self.tie_breaks
        if not fits([*runs[-1], *tie_breaks[1:]]):
            tie_breaks = [Row("Tie-break")] if tie_breaks else []

        pages = []
        for number, run in enumerate(runs, 1):
            is_last = number == len(runs)
            above = [*self.blanks, *run] if number == 1 else run
            total = self.total if is_last else SO_FAR
            below = tie_breaks if is_last else []
            row_height = self._row_height([*above, total, *below], height)
            sum_band = Band([[total]], row_height, is_sum=True)
            pages.append(
                [*self._bands(above, row_height), sum_band, *self._bands(below, row_height)]
            )
        return pages

    def _row_height(self, rows: Sequence[Row], height: float) -> int:
        """The roomiest at which these rows fit, and failing that the least."""
        for row_height in reversed(self.row_heights):
            if self._height_of(rows, row_height) <= height:
                return row_height
        tallest = max(map(self._label_height, rows), default=0)
        return min(max(ceil(tallest), self.row_heights[0]), self.row_heights[-1])

    def _fits_down(self, rows: Sequence[Row], height: float) -> bool:
        return self._height_of(rows, self.row_heights[0]) <= height

    def _height_of(self, rows: Sequence[Row], row_height: int) -> float:
        return sum(max(row_height, self._label_height(row)) for row in rows)

    def _bands(self, rows: Sequence[Row], row_height: int) -> list[Band]:
        """One band for all the rows, broken wherever a label needs a taller row to itself."""
        bands: list[Band] = []
        for row in rows:
            grows = self._label_lines(row) > 2 or self._label_height(row) > row_height
            if grows or not bands or bands[-1].grows:
                bands.append(Band([[row]], row_height, grows=grows))
            else:
                bands[-1] = Band([[*bands[-1].blocks[0], row]], row_height)
        return bands

    def _label_lines(self, row: Row) -> int:
        width = self.label_width * self.em - PADDING
        return self.room.bold.lines(row.label, width) + self.room.small.lines(row.hint, width)

    def _label_height(self, row: Row) -> float:
        return self._label_lines(row) * LABEL_LINE * self.em

    def _is_plain(self, row: Row) -> bool:
        return self._label_lines(row) == 1 and "[" not in row.label


def _numbered(word: str, count: int, first: int = 1) -> list[Row]:
    return [Row(f"{word}{number}") for number in range(first, first + count)]
