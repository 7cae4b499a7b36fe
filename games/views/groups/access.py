"""A table has two links: the host's, which can change it, and one that only shows it.

A browser holds the tables whose host's link it has opened, and has one of them in use.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.models import Playgroup
from games.views.cookies import ListCookie
from games.views.private import View
from games.views.two_links import TwoLinks

HELD = ListCookie("tables", timedelta(days=400))  # hosts' keys, with the one in use last
NONE_IN_USE = "none"  # comes last, when they have all been put aside
MOST_HELD = 12


def held_tables(request: HttpRequest) -> list[Playgroup]:
    """This browser's tables, latest first. They are read once a request, and only if it has any."""
    if "held_tables" not in vars(request):
        keys = _held_keys(request)
        found = Playgroup.objects.in_bulk(keys, field_name="host_key")
        vars(request)["held_tables"] = [found[key] for key in reversed(keys) if key in found]
    return list(vars(request)["held_tables"])


def table_in_use(request: HttpRequest) -> Playgroup | None:
    for playgroup in held_tables(request):
        if playgroup.host_key == HELD.read(request)[-1]:
            return playgroup
    return None


def use(request: HttpRequest, response: HttpResponse, playgroup: Playgroup) -> HttpResponse:
    others = [key for key in _held_keys(request) if key != playgroup.host_key]
    HELD.write(request, response, [*others, playgroup.host_key][-MOST_HELD:])
    return response


def put_aside(request: HttpRequest, response: HttpResponse, dropping: str = "") -> HttpResponse:
    """Use no table, and stop holding the one with this key."""
    keys = [key for key in _held_keys(request) if key != dropping]
    if keys:
        HELD.write(request, response, [*keys, NONE_IN_USE])
    else:
        response.delete_cookie(HELD.name)
    return response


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


LINKS = TwoLinks(
    thing="table",
    open=_open,
    missing=Playgroup.DoesNotExist,
    why_missing="The table may have been forgotten.",
    new_view="group-new",
    new_label="Remember a table",
    other_link="view-only link",
)
by_either_link = LINKS.by_either


def by_hosts_link(view: Callable[[HttpRequest, Playgroup], HttpResponse]) -> View:
    @wraps(view)
    def for_table(request: HttpRequest, visit: Visit) -> HttpResponse:
        return view(request, visit.playgroup)

    return LINKS.by_hosts(for_table)


def _held_keys(request: HttpRequest) -> list[str]:
    return [key for key in HELD.read(request) if key != NONE_IN_USE]
