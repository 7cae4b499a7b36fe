"""The server's side of a tap, which counts once however often it is sent."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.models.keys import key_from, new_key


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


def key_for(request: HttpRequest) -> str:
    """The host's key for what this form makes. Only the same tap, sent again, gets the same key.

    A double tap loses its first reply, and this is how the second can find what the first made.
    """
    if not request.POST.get("tap"):
        return new_key()
    form = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    return key_from(repr((request.META.get("CSRF_COOKIE"), request.path, form)))
