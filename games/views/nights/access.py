"""A night has two links: the host's, which can change it, and the guests', which cannot."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.models import Night
from games.views.cookies import ListCookie
from games.views.two_links import TwoLinks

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


def _open(key: str) -> Visit:
    return Visit(Night.objects.get(Q(host_key=key) | Q(guest_key=key)), key)


LINKS = TwoLinks(
    thing="night",
    open=_open,
    missing=Night.DoesNotExist,
    why_missing="The host may have deleted the night.",
    new_view="night-new",
    new_label="Plan a night",
    other_link="guests' link",
)
by_either_link = LINKS.by_either
by_hosts_link = LINKS.by_hosts
for_host_alone = LINKS.for_host_alone


def recent_nights(request: HttpRequest) -> list[Night]:
    keys = RECENT.read(request)
    found = Night.objects.prefetch_related("guests").in_bulk(keys, field_name="host_key")
    return [found[key] for key in reversed(keys) if key in found]


def remember(request: HttpRequest, response: HttpResponse, night: Night) -> None:
    others = [key for key in RECENT.read(request) if key != night.host_key]
    RECENT.write(request, response, [*others, night.host_key][-MOST_RECENT:])
