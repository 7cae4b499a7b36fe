"""What the picks and the list both say about their filters."""

from typing import Any

from games.catalogue.filters import NUMBER_FILTERS
from games.catalogue.links import CarriedFilters
from games.catalogue.near_fits import relaxations

CROWD = 9  # people, from which few games fit one table


def filter_context(carried: CarriedFilters, view: str, *, found: bool) -> dict[str, Any]:
    """A chip to remove each tucked-away filter, and ways out if nothing was found."""
    filters = carried.filters
    tucked_away = [name for name in filters.query if name not in NUMBER_FILTERS]
    ways_out = [] if found else relaxations(filters)
    return {
        "carried": carried,
        "filters": filters,
        "players": filters.players,
        "more_filters": [
            (filters.describe(name), carried.without(name).link(view)) for name in tucked_away
        ],
        "relaxations": [(each, carried.with_filters(each.filters).link(view)) for each in ways_out],
        "is_crowd": (filters.players or 0) >= CROWD,
    }
