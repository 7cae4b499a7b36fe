"""Gives every template `told`, so that even the masthead's links forget nothing."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.addresses import Told
from games.forms.filters import ToldForm


def context(request: HttpRequest) -> dict[str, Any]:
    return {"told": SimpleLazyObject(lambda: told_by(request))}


def told_by(request: HttpRequest) -> Told:
    """What the address says, leaving out any value that cannot be used."""
    if not request.GET:
        return Told()
    form = ToldForm(request.GET)
    form.is_valid()
    return form.told
