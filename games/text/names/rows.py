"""Which rows are unlike the rest, as a title, a total or a second list would be."""

import re
from collections import Counter

from games.text.names.choice import About, Choice, Doubt
from games.text.names.table import PLAIN_HEADINGS, Table, in_quotes, is_lettered, role_of, shape_of

LABEL = re.compile(r":(?: |$)|^totals?\b(?! [a-z])", re.IGNORECASE)


class Rows:
    """Those that have a name in the chosen columns."""

    def __init__(self, table: Table, choice: Choice) -> None:
        self.table, self.grid, self.choice = table, table.grid, choice
        self.names = {entry.row: entry.name for entry in reversed(choice.entries(self.grid))}
        self.all = sorted(self.names)
        self.shapes = Counter(map(shape_of, self.names.values()))
        self.after_gaps = [row for row in self.all[1:] if not any(self.grid.rows[row - 1])]
        self.odd = [row for row in self.all if self._is_odd(row)] if len(self.all) > 1 else []

    @property
    def doubts(self) -> list[Doubt]:
        """About the first that is odd, or that is only a name in some other column."""
        lines = {row: list(filter(None, self.grid.names[row])) for row in self.table.body}
        strays = {
            row: line[0]
            for row, line in lines.items()
            if row not in self.names and len(line) == 1 and is_lettered(line[0])
        }
        unlike = sorted(({row: self.names[row] for row in self.odd} | strays).items())
        return [
            Doubt(About.ROWS, f"Row {row + 1}, {in_quotes(name)}, is unlike the rest.")
            for row, name in unlike[:1]
        ]

    def suggested(self) -> list[int]:
        """All but the odd rows that stand apart, and any list that such a row heads."""
        regular = sorted(set(self.all) - set(self.odd)) or self.all
        have_figures = any(shape_of(self.names[row]).has_figure for row in regular)
        dropped = set()
        for row in self.odd:
            name, is_apart = self.names[row], row < regular[0] or row in self.after_gaps
            if name.endswith(":") and sum(map(bool, self.grid.rows[row])) > 1:
                continue  # its people are beside it
            if is_apart or LABEL.search(name) or (shape_of(name).has_figure and not have_figures):
                dropped.add(row)
            if regular[0] == self.all[0] and (row in self.after_gaps or name.endswith(":")):
                dropped.update(later for later in self.all if later > row)
        return [row for row in self.all if row not in dropped] or self.all

    def _is_odd(self, row: int) -> bool:
        name, is_at_an_end = self.names[row], row in (self.all[0], self.all[-1])
        if self.grid.was_one_line:
            return name.endswith(":") or role_of(name) in PLAIN_HEADINGS
        if LABEL.search(name) or (role_of(name) in PLAIN_HEADINGS and row != self.all[-1]):
            return True
        plain = sum(count for shape, count in self.shapes.items() if not shape.has_figure)
        if re.search(r"\d{4}", name) or (shape_of(name).has_figure and is_at_an_end and plain > 1):
            return True
        if self._misfits(row) if self.table.headings else self._has_a_word_among_figures(row):
            return True
        return (is_at_an_end and self._lacks_a_cell(row)) or self._opens_a_block(row)

    def _misfits(self, row: int) -> bool:
        """Whether it has half a name, or more cells than there are headings."""
        parts = [self.grid.name(row, place) for place in self.choice.columns]
        is_too_long = any(self.grid.rows[row][len(self.table.headings) :])
        return (self.choice.joined and not all(parts)) or (is_too_long and len(parts) == 1)

    def _has_a_word_among_figures(self, row: int) -> bool:
        """As a heading has, whatever its language, over numbers or email addresses."""
        cell, name = self.grid.cell, self.grid.name
        other = self.all[-1] if row != self.all[-1] else self.all[0]
        return any(
            is_lettered(each) and cell(other, place) and not is_lettered(name(other, place))
            for place, each in enumerate(self.grid.names[row])
            if place not in self.table.lettered or len(self.table.columns[place]) == 1
        )

    def _lacks_a_cell(self, row: int) -> bool:
        """One that every other row has. An email address is often missing, so is not counted."""
        cell, others = self.grid.cell, [each for each in self.all if each != row]
        return len(others) > 1 and any(
            not cell(row, place) and all(cell(each, place) for each in others)
            for place, sample in enumerate(self.grid.rows[others[0]])
            if place not in self.choice.columns and "@" not in sample
        )

    def _opens_a_block(self, row: int) -> bool:
        """Whether it is a title above the only gap, or begins something new below a gap."""
        shape = shape_of(self.names[row])
        stands_out = len(self.all) > 2 and len(self.shapes) == 2 and self.shapes[shape] == 1
        if row == self.all[0]:
            is_apart = self.table.header is None and self.after_gaps == self.all[1:2]
            return is_apart and (stands_out or len(self.all) > 3)
        if row not in self.after_gaps or len(self.after_gaps) == len(self.all) - 1:
            return False
        counts_afresh = bool(re.match(r"1\b", self.grid.cell(row, 0)))
        is_bare = sum(map(bool, self.grid.rows[row])) == 1
        return counts_afresh or (stands_out and is_bare and row != self.all[1])
