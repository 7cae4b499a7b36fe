"""Middleware that refuses what no view should meet, and words the failures that any view can."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.deprecation import MiddlewareMixin

from gamenight import database
from games.common.fields import PILE_OF_MARKS, has_pile_of_marks, quoted
from games.views.shared.errors import address_with, refuse

View = Callable[[HttpRequest], HttpResponse]

LONGEST_PARAMETER = 10_000  # characters in all its values, which leaves room for every game's slug
LONGEST_TEXT = 100_000  # for pasted names and the admin's boxes, whose forms have lower limits

logger = logging.getLogger(__name__)


def bounded_parameters(get_response: View) -> View:
    """Refuse a parameter that would be slow to read, before any form sees it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        in_address = _faults(request.GET)
        posted = _faults(request.POST, is_admin=request.path.startswith("/admin/"))
        if not (in_address or posted):
            return get_response(request)
        usable = request.GET.copy()
        for name in in_address:
            del usable[name]
        request.GET = usable  # type: ignore[assignment]  # the refusal's own page reads it
        retry = "" if request.method == "POST" else address_with(request, usable)
        name, fault = (in_address or posted).popitem()
        return refuse(request, 400, "That can't be used", f"{quoted(name)}: {fault}", retry=retry)

    return middleware


def _faults(parameters: QueryDict, is_admin: bool = False) -> dict[str, str]:
    """What is wrong with each parameter that is out of bounds, by its name."""
    faults = {}
    for name, values in parameters.lists():
        longest = LONGEST_TEXT if is_admin or name == "names" else LONGEST_PARAMETER
        text = ",".join(values)
        if len(text) > longest:
            faults[name] = f"This is too long, at over {longest:,} characters."
        elif has_pile_of_marks(text):
            faults[name] = PILE_OF_MARKS
    return faults


class DatabaseTrouble(MiddlewareMixin):
    """Say so when the disk is full or the database is away, as neither is a fault in the code."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError):
            return None
        in_use = settings.DATABASES["default"]
        if database.is_out_of_room(error, in_use):
            status, heading = 507, "The disk is full"
            message = (
                "That was not saved, as the computer that runs Game Night has no room left. "
                "What was saved before is safe. Free some space on it, then try again."
            )
        elif database.is_away(error, in_use):
            status, heading = 503, "The database is not answering"
            message = "What was saved before is safe. Try again in a moment."
        else:
            return None
        logger.error(database.explain(error, in_use))
        return refuse(request, status, heading, message)
