"""A night has two links: the host's, which can change it, and the guests', which cannot."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.models import Night
from games.views.cookies import ListCookie
from games.views.errors import refuse
from games.views.private import View

RECENT = ListCookie("nights", timedelta(days=365))  # hosts' keys, latest last
MOST_RECENT = 12


class Visit(NamedTuple):
    night: Night
    key: str

    @property
    def is_host(self) -> bool:
        return self.key == self.night.host_key

    @property
    def address(self) -> str:
        return reverse("night", args=[self.key])


def by_either_link(view: View) -> View:
    @wraps(view)
    def visit(request: HttpRequest, key: str, **numbers: int) -> HttpResponse:
        try:
            night = Night.objects.get(Q(host_key=key) | Q(guest_key=key))
            return view(request, Visit(night, key), **numbers)
        except Night.DoesNotExist:  # also when it is deleted while the view is at work
            message = "Check that the whole link was copied. The host may have deleted the night."
            way_out = {"retry": reverse("night-new"), "retry_label": "Plan a night"}
            return refuse(request, 404, "No night at this address", message, **way_out)

    return visit


def by_hosts_link(view: Callable[[HttpRequest, Visit], HttpResponse]) -> View:
    @wraps(view)
    def for_host(request: HttpRequest, visit: Visit) -> HttpResponse:
        if not visit.is_host:
            return for_host_alone(request, visit)
        return view(request, visit)

    return by_either_link(for_host)


def for_host_alone(request: HttpRequest, visit: Visit) -> HttpResponse:
    message = "This is the guests' link, which shows the night but cannot change it."
    way_out = {"retry": visit.address, "retry_label": "Back to the night"}
    return refuse(request, 403, "Only the host can do that", message, **way_out)


def recent_nights(request: HttpRequest) -> list[Night]:
    keys = RECENT.read(request)
    found = Night.objects.prefetch_related("guests").in_bulk(keys, field_name="host_key")
    return [found[key] for key in reversed(keys) if key in found]


def remember(request: HttpRequest, response: HttpResponse, night: Night) -> None:
    others = [key for key in RECENT.read(request) if key != night.host_key]
    RECENT.write(request, response, [*others, night.host_key][-MOST_RECENT:])
