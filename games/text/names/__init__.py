"""Read a list of people, however it was typed or pasted."""

from games.text.names.reading import CELLS, ROWS, NameList, as_text, read_list
from games.text.names.rows import cells_in
from games.text.names.tidying import name_key, one_name, without_private

__all__ = [
    "CELLS",
    "ROWS",
    "NameList",
    "as_text",
    "cells_in",
    "name_key",
    "one_name",
    "read_list",
    "without_private",
]
