"""The pad for tables of four. With several, it follows who moves where, a table at a time."""

from collections import defaultdict
from itertools import chain, islice

from games.engine.caching import cached_property
from games.engine.fours import FOUR, Four, in_fours, move_on
from games.engine.pad.grids import Cell, RoundWins
from games.engine.pad.sheet import Mark
from games.engine.shapes.turns import best
from games.engine.words import counted


class InFours(RoundWins):
    """Most rounds wins. The count of the sheet's `feat` breaks a tie, and then the points."""

    HEAD_TABLE_NEEDS = 21  # points, to end a round

    @property
    def has_partners(self) -> bool:
        """Whether there are several tables. Then the scores do not say who won, so it is marked."""
        return len(self.seats) > FOUR

    def is_out(self, seat: int) -> bool:
        """In a room, a stand-in rolls for whoever has left, so that the fours stay whole."""
        return self.has_left(seat) and not self.has_partners

    def table_of(self, cell: Cell) -> int | None:
        """Where this cell is played, if the results so far tell."""
        tables = self.tables_in(cell.row).items()
        return next((number for number, four in tables if cell.seat in four), None)

    def has_result(self, row: int, table: int | None) -> bool:
        four = self.tables_in(row).get(table or 0, [])
        is_written = all(Cell(row, seat) in self.scores for seat in four)
        return is_written and self._one_pair_won(four, row)

    def level_in(self, row: int) -> list[int]:
        return [] if self.has_partners else super().level_in(row)

    def round_winners(self, row: int) -> list[int]:
        return self.marked(Mark.WON, row) if self.has_partners else super().round_winners(row)

    def remark(self, cell: Cell) -> str:
        feats = self.get(Mark.FEATS, *cell)
        return counted(feats, self.sheet.feat) if feats else ""

    @cached_property
    def feats(self) -> list[int]:
        return [self._sum(Mark.FEATS, seat) for seat in self.seats]

    @cached_property
    def points(self) -> list[int]:
        return [self._sum(Mark.SCORE, seat) for seat in self.seats]

    @cached_property
    def ahead(self) -> list[int]:
        records = {}
        for seat in self.present:
            if seat not in self.sheet.stand_ins:
                records[seat] = (self.totals[seat], self.feats[seat], self.points[seat])
        return best(records) if self.scores and records else []

    @property
    def leaders(self) -> list[int]:
        return super().leaders if any(self.totals) else []

    @property
    def round_in_play(self) -> int:
        return self.next_cell.row if self.next_cell else self.height

    @cached_property
    def tables(self) -> dict[int, Four]:
        """By number, who sits where for the round in play, as long as the results so far tell."""
        return {} if self.finished else self.tables_in(self.round_in_play)

    def tables_in(self, row: int) -> dict[int, Four]:
        return dict(enumerate(self._fours[row], 1)) if row < len(self._fours) else {}

    @cached_property
    def waiting_tables(self) -> list[int]:
        """The tables with no result yet. Empty once the round's entries stop fitting the tables."""
        row = self.round_in_play
        waiting = []
        for number, four in self.tables.items():
            written = sum(Cell(row, seat) in self.scores for seat in four)
            if not written:
                waiting.append(number)
            elif written < len(four) or not self._one_pair_won(four, row):
                return []
        return waiting

    @cached_property
    def _fours(self) -> list[list[Four]]:
        """The tables of each round, as far as the results so far tell."""
        if not self.has_partners or len(self.seats) % FOUR:
            return []
        rounds = [in_fours(self.seats)]
        for row in range(self.height - 1):
            if not all(self._one_pair_won(four, row) for four in rounds[-1]):
                break
            rounds.append(self._as_played(move_on(rounds[-1], self.round_winners(row)), row + 1))
        return rounds

    def _as_played(self, fours: list[Four], row: int) -> list[Four]:
        """A result keeps its four, even if a correction now says that others moved there."""
        at_table: dict[int | None, Four] = defaultdict(list)
        for seat in chain(*fours):
            at_table[self.get(Mark.TABLE, row, seat)].append(seat)
        rest = iter(at_table[None])
        return [at_table[number] or list(islice(rest, FOUR)) for number in range(1, len(fours) + 1)]

    def _one_pair_won(self, four: Four, row: int) -> bool:
        return len(set(four) & set(self.round_winners(row))) == 2

    def _sum(self, mark: Mark, seat: int) -> int:
        return sum(self.get(mark, row, seat) or 0 for row in range(self.height))
