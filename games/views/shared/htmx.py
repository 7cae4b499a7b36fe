"""django-htmx's view of a request. Not by its middleware, as error pages can be made before it."""

from django.http import HttpRequest, HttpResponse
from django_htmx.http import push_url
from django_htmx.middleware import HtmxDetails


def is_htmx(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


def sent_by(request: HttpRequest) -> str:
    """The id of the element that made an htmx request."""
    return HtmxDetails(request).trigger or ""


def moving_to(address: str, request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Have the browser show this address, without a step for Back if it is there already."""
    is_there = HtmxDetails(request).current_url == request.build_absolute_uri(address)
    return push_url(response, False if is_there else address)
