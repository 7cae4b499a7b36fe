"""The server's side of static/js/taps/, as matches and nights share it."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse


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
