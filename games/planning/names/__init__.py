"""Read a list of people, however it was typed or pasted."""

from games.planning.names.reading import CELLS, ROWS, NameList, as_text, read_list, read_names
from games.planning.names.rows import cells_in
from games.planning.names.tidying import one_name, without_private

__all__ = [
    "CELLS",
    "ROWS",
    "NameList",
    "as_text",
    "cells_in",
    "one_name",
    "read_list",
    "read_names",
    "without_private",
]
