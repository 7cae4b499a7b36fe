"""Which rows are unlike the rest, as a title, a total or a second list would be."""

import re
from collections import Counter
from dataclasses import replace

from games.text.names.choice import About, Choice, Doubt
from games.text.names.table import PLAIN_HEADINGS, Table, in_quotes, is_lettered, role_of, shape_of
from games.text.names.tidying import MARKER

LABEL = re.compile(r":(?: |$)|^(?:totals?|average)\b(?! [a-z])", re.IGNORECASE)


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
        causes = {row: f", {in_quotes(self.names[row])}, is unlike the rest" for row in self.odd}
        for row, name in self._above_the_headings().items():
            causes[row] = f", {in_quotes(name)}, looks like a person, but is above the headings"
        for row in set(self.table.body) - self.names.keys():
            line = list(filter(None, self.grid.names[row]))
            if len(line) == 1 and is_lettered(line[0]):  # a name, but in some other column
                causes[row] = f", {in_quotes(line[0])}, is unlike the rest"
            elif not (line or self.grid.was_one_line) and "@" in "".join(self.grid.rows[row]):
                causes[row] = " has an email address, but no name"
        for row in filter(self._begins_a_second_list, self.after_gaps):
            causes.setdefault(row, f", {in_quotes(self.names[row])}, may begin another list")
        return [Doubt(About.ROWS, f"Row {row + 1}{causes[row]}.") for row in sorted(causes)[:1]]

    def suggested(self) -> list[int]:
        """All but the odd rows that stand apart, and any list that such a row heads."""
        regular = sorted(set(self.all) - set(self.odd)) or self.all
        dropped = set()
        for row in self.odd:
            name, is_apart = self.names[row], row < regular[0] or row in self.after_gaps
            if name.endswith(":") and self._cells(row) > 1:
                continue  # its people are beside it
            if is_apart or LABEL.search(name) or (_is_wordy(name) and shape_of(name).has_figure):
                dropped.add(row)
            if regular[0] == self.all[0] and (row in self.after_gaps or name.endswith(":")):
                dropped.update(later for later in self.all if later > row)
        kept = [row for row in self.all if row not in dropped] or self.all
        return [*self._above_the_headings(), *kept]

    def _cells(self, row: int) -> int:
        return sum(map(bool, self.grid.rows[row]))

    def _above_the_headings(self) -> dict[int, str]:
        """The rows there that are like those below. In one column, a single line is a title."""
        above = tuple(row for row in self.grid.filled if row < (self.table.header or 0))
        widths = set(map(self._cells, self.all))
        alike = {
            row: name
            for row, _, name in replace(self.choice, rows=above).entries(self.grid)
            if self._cells(row) in widths and shape_of(name) in self.shapes
            if not LABEL.search(self.grid.cell(row, 0))
        }
        return alike if len(alike) > 1 or any(self._cells(row) > 1 for row in alike) else {}

    def _begins_a_second_list(self, row: int) -> bool:
        """In plain lines, whether a gap has several on each side and no numbering across it."""
        place, is_numbered = self.all.index(row), MARKER.match(self.grid.cell(row, 0))
        has_several = 2 <= place < len(self.all) - 1 and self.all[place + 1] not in self.after_gaps
        return has_several and self.grid.width == 1 and not (is_numbered or self.table.headings)

    def _is_odd(self, row: int) -> bool:
        name, is_first, is_last = self.names[row], row == self.all[0], row == self.all[-1]
        role = role_of(name)
        if self.grid.was_one_line:
            return name.endswith(":") or role in PLAIN_HEADINGS
        if LABEL.search(name) or (role and is_first) or (role in PLAIN_HEADINGS and not is_last):
            return True
        plain = sum(count for shape, count in self.shapes.items() if not shape.has_figure)
        is_exposed = (is_first or is_last) and plain > 1
        if re.search(r"\d{4}", name) or (shape_of(name).has_figure and is_exposed):
            return True
        if self._misfits(row) if self.table.headings else self._has_a_word_among_figures(row):
            return True
        is_at_an_edge = is_first or (is_last and (row in self.after_gaps or _is_wordy(name)))
        return (is_at_an_edge and self._lacks_a_cell(row)) or self._opens_a_block(row)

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
        return len(others) > 1 == len(self.choice.columns) and any(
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
        cell, is_numbered = self.grid.cell(row, 0), MARKER.match(self.grid.cell(self.all[0], 0))
        if re.match(r"1\b", cell) or (is_numbered and not MARKER.match(cell)):
            return True
        is_a_footer = row == self.all[-1] and _is_wordy(self.names[row])
        return self._cells(row) == 1 and (is_a_footer or (stands_out and row != self.all[1]))


def _is_wordy(name: str) -> bool:
    return len(name.split()) > 3
