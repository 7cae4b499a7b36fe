"""django-htmx's view of a request. Not by its middleware, as error pages can be made before it."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


def is_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


def sent_by(request: HttpRequest) -> str:
    """The id of the element that made an htmx request."""
    return HtmxDetails(request).trigger or ""
