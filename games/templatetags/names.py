"""People's names on a page."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.common.name_list import NamesForm
from games.engine.words import listed

register = template.Library()


@register.filter
def named(people: Iterable[object]) -> SafeString:
    """A list of names, each kept apart from the direction of its neighbours' scripts."""
    names = [f"<bdi>{escape(person)}</bdi>" for person in people]
    return mark_safe(listed(names) if names else "")


@register.inclusion_tag("includes/names_grid.html")
def names_grid(form: NamesForm) -> dict[str, Any]:
    """A pasted list as it was cut up, less its empty rows and columns."""
    grid, choice = form.table.grid, form.reading.choice
    places = sorted({place for row in grid.rows for place, cell in enumerate(row) if cell})
    rows = []
    for row in grid.filled:
        cells = [grid.rows[row][place] for place in places if place < len(grid.rows[row])]
        rows.append((row + 1, row in choice.rows, cells))
    return {
        "columns": [(place + 1, place in choice.columns) for place in places],
        "rows": rows,
        "choice": choice,
        "has_commas": any("," in cell for *_, cells in rows for cell in cells),
    }
