"""The server's side of a tap, which counts once however often it is sent."""

from collections.abc import Callable
from typing import Any

from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.common.keys import key_from, new_key
from games.common.taps import LONGEST_ID, Tap


def is_unchanged(request: HttpRequest, shown: QuerySet[Any]) -> bool:
    """Whether this is a poll from a page that shows the match or night as it stands."""
    seen = request.GET.get("seen", "")
    if request.method == "POST" or not seen.isalnum():
        return False
    return shown.filter(stamp=seen).exists()


def as_saved(response: HttpResponse) -> HttpResponse:
    """Tell the phone that its tap stands. A 200 alone may be a question about it."""
    response["Tap"] = "saved"
    return response


def tap_id(request: HttpRequest, *, has_revision: bool = True) -> str:
    """The id that the post came with, or else one that only a repeat of it would be given too.

    What tells a repeat from the same move made later is the revision that it was made at.
    """
    given = request.POST.get("tap", "")
    if not given:
        return _digest(request) if has_revision else new_key()
    return as_tap_id(given)


def as_tap_id(given: str) -> str:
    return given if given.isprintable() and len(given) <= LONGEST_ID else key_from(ascii(given))


def once(
    taps: QuerySet[Tap],
    key: str,
    apply: Callable[[], HttpResponse],
    repeat: Callable[[], HttpResponse],
) -> HttpResponse:
    """Apply a tap, which must save its id with its change, or else answer it as a repeat."""
    applied = taps.filter(key=key)
    if not applied.exists():
        try:
            response = apply()
            if response.status_code < 400 or not applied.exists():
                return response
        except IntegrityError:
            if not applied.exists():
                raise
    return as_saved(repeat())  # if only because its copy got in first


def key_for(request: HttpRequest) -> str:
    """The host's key for what this form makes. Only the same tap, sent again, gets the same key.

    A double tap loses its first reply, and this is how the second can find what the first made.
    """
    return _digest(request) if request.POST.get("tap") else new_key()


def _digest(request: HttpRequest) -> str:
    """Of the form, and of the browser that sent it."""
    form = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    return key_from(ascii((request.META.get("CSRF_COOKIE"), request.path, form)))
