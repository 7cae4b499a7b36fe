"""What the picks and the list both say about their filters."""

from typing import Any

from games.catalogue.links import CarriedFilters
from games.catalogue.near_fits import relaxations


def filter_context(carried: CarriedFilters, view: str, *, found: bool) -> dict[str, Any]:
    """The filters, and ways out if nothing was found."""
    filters = carried.filters
    ways_out = [] if found else relaxations(filters)
    return {
        "carried": carried,
        "filters": filters,
        "players": filters.players,
        "relaxations": [(each, carried.with_filters(each.filters).link(view)) for each in ways_out],
    }
