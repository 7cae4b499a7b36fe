"""The options that say which cells of a pasted list are people: `names_from` and `names_rows`."""

import re
from collections.abc import Sequence
from itertools import groupby

from django.core.exceptions import ValidationError

from games.common.fields import quoted
from games.text.names import About, Choice, Doubt, Table, name_key

ROW_RANGE = re.compile(r"([0-9]{1,5})(?:[-–]([0-9]{1,5}))?")


def columns_named(table: Table, given: Sequence[str]) -> tuple[int, ...]:
    """The places of columns that are given by heading, or by number from 1."""
    grid, places = table.grid, []
    top = table.headings or [cell for row in grid.filled[:1] for cell in grid.rows[row]]
    headings = list(map(name_key, top))
    for column in filter(None, (" ".join(each.split()) for each in given)):
        if re.fullmatch("[0-9]{1,4}", column) and 1 <= int(column) <= grid.width:
            places.append(int(column) - 1)
        elif headings.count(name_key(column)) == 1:
            places.append(headings.index(name_key(column)))
        else:
            raise ValidationError(
                f"No one column is called {quoted(column)}. "
                f"Give a heading, or a number from 1 to {grid.width}, as in names_from=1"
            )
    return tuple(dict.fromkeys(places))


def rows_numbered(table: Table, given: Sequence[str]) -> tuple[int, ...]:
    """The places of the rows in such as "2-5,7"."""
    ranges = set()
    for part in ",".join(given).replace(",", " ").split():
        if not (found := ROW_RANGE.fullmatch(part)):
            raise ValidationError(f"{quoted(part)} is no row. Give such as names_rows=2-5,7")
        ranges.add(range(int(found[1]) - 1, int(found[2] or found[1])))
    rows = tuple(row for row in table.grid.filled if any(row in each for each in ranges))
    if ranges and not rows:
        raise ValidationError("Those rows are empty. Count from the top, as in names_rows=1")
    return rows


def way_to_settle(table: Table, suggested: Choice, doubt: Doubt) -> str:
    """The options to add, for an address or a command, where nobody can be asked."""
    columns = " ".join(f"names_from={column + 1}" for column in suggested.columns)
    rows = f"names_rows={_as_ranges(suggested.rows)}"
    if doubt.about == About.ROWS:
        return f"Say which rows are people, as in {rows}"
    if not suggested.joined:
        columns += " names_as=cells"
    if suggested.rows != table.body:
        columns += f" {rows}"
    if doubt.about == About.COLUMNS:
        return f"Say where the names are, as in {columns}"
    return (
        "Give names_as=rows for one person to a line, or names_as=cells for one to a cell. "
        f"Or say where the names are, as in {columns}"
    )


def _as_ranges(rows: Sequence[int]) -> str:
    runs = groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0])
    numbers = [[row + 1 for _, row in run] for _, run in runs]
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in numbers)
