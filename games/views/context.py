"""What every template may ask about the request."""

from functools import partial
from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.addresses import Told
from games.forms.filters import ToldForm
from games.views import print_choices
from games.views.errors import own_query
from games.views.groups.access import held_tables, table_in_use, was_made_here


def from_request(request: HttpRequest) -> dict[str, Any]:
    return {
        "told": SimpleLazyObject(partial(told_by, request)),  # so that the masthead forgets nothing
        "print_surprises": partial(print_choices.surprises, request),
        "held_tables": partial(held_tables, request),
        "table_in_use": partial(table_in_use, request),
        "was_made_here": partial(was_made_here, request),
    }


def told_by(request: HttpRequest) -> Told:
    """What the address says, leaving out any value that cannot be used."""
    if not request.GET:
        return Told()
    form = ToldForm(own_query(request))
    form.is_valid()
    return form.told
