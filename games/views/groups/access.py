"""A table has two links: the host's, which can change it, and one that only shows it.

A browser holds the tables whose host's link it has opened, and has one of them in use.
"""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.urls import reverse

from games.models import Playgroup
from games.models.keys import key_from
from games.views.cookies import KEYS_LAST, KeyCookie
from games.views.private import View
from games.views.two_links import TwoLinks


def _by_key(keys: list[str]) -> dict[str, Playgroup]:
    return Playgroup.objects.in_bulk(keys, field_name="host_key")


HELD = KeyCookie("tables", KEYS_LAST, 50, "tables", "group", _by_key)  # with the one in use last
NONE_IN_USE = "none"  # comes last, when they have all been put aside


def held_tables(request: HttpRequest) -> list[Playgroup]:
    """This browser's tables, latest first. They are read once a request, and only if it has any."""
    if "held_tables" not in vars(request):
        keys = _held_keys(request)
        found = _by_key(keys)
        vars(request)["held_tables"] = [found[key] for key in reversed(keys) if key in found]
    return list(vars(request)["held_tables"])


def held_tables_read(request: HttpRequest) -> list[Playgroup]:
    """Those that this request has already read, which is all of them or none."""
    return list(vars(request).get("held_tables", ()))


def table_in_use(request: HttpRequest) -> Playgroup | None:
    for playgroup in held_tables(request):
        if playgroup.host_key == HELD.read(request)[-1]:
            return playgroup
    return None


def use(request: HttpRequest, response: HttpResponse, playgroup: Playgroup) -> HttpResponse:
    HELD.hold(request, response, playgroup.host_key, spare=NONE_IN_USE)
    return response


def put_aside(request: HttpRequest, response: HttpResponse, dropping: str = "") -> HttpResponse:
    """Use no table, and stop holding the one with this key."""
    keys = [key for key in _held_keys(request) if key != dropping]
    if keys:
        HELD.write(request, response, [*keys, NONE_IN_USE])
    else:
        response.delete_cookie(HELD.name)
    return response


def makers_key(request: HttpRequest, view_key: str) -> str:
    """A host's key for a new table, which this browser alone can work out again.

    The reply that carries the key may be lost, and the table would then have no host.
    """
    get_token(request)  # which gives the browser its secret, if it has none
    return key_from(repr((request.META["CSRF_COOKIE"], view_key)))


def was_made_here(request: HttpRequest, playgroup: Playgroup) -> bool:
    return playgroup.host_key == makers_key(request, playgroup.view_key)


def hosts_address(playgroup: Playgroup) -> str:
    return reverse("group", args=[playgroup.host_key])


class Visit(NamedTuple):
    playgroup: Playgroup
    is_host: bool

    @property
    def address(self) -> str:
        return hosts_address(self.playgroup) if self.is_host else self.playgroup.get_absolute_url()


def _open(key: str) -> Visit:
    playgroup = Playgroup.objects.get(Q(host_key=key) | Q(view_key=key))
    playgroup.note_use()
    return Visit(playgroup, key == playgroup.host_key)


LINKS = TwoLinks("table", _open, other_link="view-only link")
by_either_link = LINKS.by_either


def by_hosts_link(view: Callable[[HttpRequest, Playgroup], HttpResponse]) -> View:
    @wraps(view)
    def for_table(request: HttpRequest, visit: Visit) -> HttpResponse:
        return view(request, visit.playgroup)

    return LINKS.by_hosts(for_table)


def _held_keys(request: HttpRequest) -> list[str]:
    return [key for key in HELD.read(request) if key != NONE_IN_USE]
