"""What every template may ask about the request."""

from functools import partial
from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.catalogue.forms.filters import CarriedFiltersForm
from games.catalogue.links import CarriedFilters
from games.views.groups.access import group_shown, held_group, held_groups, was_made_here
from games.views.printing import choices
from games.views.shared.errors import own_query


def from_request(request: HttpRequest) -> dict[str, Any]:
    return {
        "carried": SimpleLazyObject(
            partial(carried_by, request)
        ),  # so that the masthead forgets nothing
        "print_surprises": partial(choices.surprises, request),
        "held_groups": partial(held_groups, request),
        "held_group": partial(held_group, request),
        "group_shown": partial(group_shown, request),
        "was_made_here": partial(was_made_here, request),
    }


def carried_by(request: HttpRequest) -> CarriedFilters:
    """What the address says, leaving out any value that cannot be used."""
    if not request.GET:
        return CarriedFilters()
    form = CarriedFiltersForm(own_query(request))
    form.is_valid()
    return form.carried
