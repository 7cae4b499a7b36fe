"""Read a list of people, however it was typed or pasted, or say why it cannot be known."""

from games.text.names.choice import About, Choice, Doubt, Entry
from games.text.names.grid import as_text, cells_in, grid_of
from games.text.names.reading import read_table
from games.text.names.table import Table
from games.text.names.tidying import isolated, name_key, one_name

__all__ = [
    "About",
    "Choice",
    "Doubt",
    "Entry",
    "Table",
    "as_text",
    "cells_in",
    "grid_of",
    "isolated",
    "name_key",
    "one_name",
    "read_table",
]
