"""Find the people in a table, with every doubt that its shape leaves."""

import re
from collections.abc import Sequence
from dataclasses import replace

from games.text.names.choice import About, Choice, Doubt
from games.text.names.columns import (
    by_headings,
    by_shape,
    could_be_people,
    is_about_coming,
    yes_and_no,
)
from games.text.names.rows import Rows
from games.text.names.table import Table

SAYS_NO = re.compile(r"$|(?:not?|n|false|absent|declined|sorry)\b|[✗✘]", re.IGNORECASE)


def read_table(
    table: Table, columns: Sequence[int] = (), joined: bool | None = None
) -> tuple[Choice, list[Doubt]]:
    """`columns` and `joined` are what is already known. With a doubt, the rest is a suggestion."""
    grid, headed = table.grid, by_headings(table)
    choice, doubts = headed or by_shape(table)
    if columns:
        choice, doubts = Choice(tuple(columns), table.body, joined is not False), []
    elif joined is not None and doubts and not headed:
        every = tuple(table.columns) if grid.is_cut_at_spaces else could_be_people(table)
        between = ", " if grid.has_typed_commas else " "
        choice, doubts = Choice(every, table.body, joined, between=between), []

    rows = Rows(table, choice)
    suggested = rows.suggested()
    answers = None if columns else yes_and_no(table, choice)
    if answers is not None:
        title = table.title(answers)
        doubts.append(Doubt(About.COLUMNS, f"The answers in {title} may say who is coming."))
        if is_about_coming(table, answers):
            coming = [row for row in suggested if not SAYS_NO.match(grid.cell(row, answers))]
            suggested = coming or suggested
    return replace(choice, rows=tuple(suggested)), doubts + rows.doubts
