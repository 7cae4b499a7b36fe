"""A night has two links: the host's, which can change it, and the guests', which cannot."""

from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse

from games.nights.models import Night
from games.views.shared.cookies import KEYS_LAST, KeyCookie
from games.views.shared.two_links import TwoLinks


def _by_key(keys: list[str]) -> dict[str, Night]:
    return Night.objects.in_bulk(keys, field_name="host_key")


RECENT = KeyCookie("nights", KEYS_LAST, 100, "nights", "night", _by_key)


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
    night = Night.objects.get(Q(host_key=key) | Q(guest_key=key))
    night.note_use()
    return Visit(night, key)


LINKS = TwoLinks("night", _open, other_link="guests' link")
by_either_link = LINKS.by_either
by_hosts_link = LINKS.by_hosts
for_host_alone = LINKS.for_host_alone


def recent_nights(request: HttpRequest) -> list[Night]:
    keys = RECENT.read(request)
    found = _by_key(keys)
    return [found[key] for key in reversed(keys) if key in found]
