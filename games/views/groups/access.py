"""A group has two links: the host's, which can change it, and one that only shows it.

A browser holds the groups whose host's link it has opened, and has one of them in use. Only a
button changes which that is.
"""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.urls import reverse

from games.common.keys import key_from
from games.groups.models import Group
from games.views.shared.cookies import KEYS_LAST, KeyCookie
from games.views.shared.decorators import View
from games.views.shared.two_links import TwoLinks


def _by_key(keys: list[str]) -> dict[str, Group]:
    return Group.objects.in_bulk(keys, field_name="host_key")


HELD = KeyCookie("tables", KEYS_LAST, 50, "groups", "group", _by_key)  # with the one in use last
NONE_IN_USE = "none"  # comes last, when they have all been put aside


def held_groups(request: HttpRequest) -> list[Group]:
    """This browser's groups, latest first. They are read once a request, and only if it has any."""
    if "held_groups" not in vars(request):
        keys = _held_keys(request)
        found = _by_key(keys)
        vars(request)["held_groups"] = [found[key] for key in reversed(keys) if key in found]
    return list(vars(request)["held_groups"])


def held_groups_read(request: HttpRequest) -> list[Group]:
    """Those that this request has already read, which is all of them or none."""
    return list(vars(request).get("held_groups", ()))


def held_group(request: HttpRequest, pk: object) -> Group | None:
    """The group with this id, if this browser has it. An id alone opens nothing."""
    held = held_groups(request) if pk else []
    return next((group for group in held if str(group.pk) == str(pk)), None)


def group_shown(request: HttpRequest) -> Group | None:
    """The group that this page is for: the one that its form names, or else the one in use."""
    if "group_shown" in vars(request):
        return held_group(request, vars(request)["group_shown"])
    return held_group(request, request.GET.get("playing_as")) or group_in_use(request)


def show_as(request: HttpRequest, group: Group | None) -> None:
    vars(request)["group_shown"] = group and group.pk


def group_in_use(request: HttpRequest) -> Group | None:
    for group in held_groups(request):
        if group.host_key == HELD.read(request)[-1]:
            return group
    return None


def use(request: HttpRequest, response: HttpResponse, group: Group) -> HttpResponse:
    HELD.hold(request, response, group.host_key, spare=NONE_IN_USE)
    return response


def hold(request: HttpRequest, response: HttpResponse, group: Group) -> HttpResponse:
    """Keep a group's key. It is put in use only if this browser has no other."""
    keys = HELD.read(request)
    if group.host_key not in keys:
        in_use = keys[-1:] if held_groups(request) else []
        HELD.hold(request, response, group.host_key, *in_use, spare=NONE_IN_USE)
    return response


def put_aside(request: HttpRequest, response: HttpResponse, dropping: str = "") -> HttpResponse:
    """Use no group, and stop holding the one with this key."""
    keys = [key for key in _held_keys(request) if key != dropping]
    if keys:
        HELD.write(request, response, [*keys, NONE_IN_USE])
    else:
        response.delete_cookie(HELD.name)
    return response


def makers_key(request: HttpRequest, view_key: str) -> str:
    """A host's key for a new group, which this browser alone can work out again.

    The reply that carries the key may be lost, and the group would then have no host.
    """
    get_token(request)  # which gives the browser its secret, if it has none
    return key_from(repr((request.META["CSRF_COOKIE"], view_key)))


def was_made_here(request: HttpRequest, group: Group) -> bool:
    return group.host_key == makers_key(request, group.view_key)


def hosts_address(group: Group) -> str:
    return reverse("group", args=[group.host_key])


class Visit(NamedTuple):
    group: Group
    is_host: bool

    @property
    def address(self) -> str:
        return hosts_address(self.group) if self.is_host else self.group.get_absolute_url()


def _open(key: str) -> Visit:
    group = Group.objects.get(Q(host_key=key) | Q(view_key=key))
    group.note_use()
    return Visit(group, key == group.host_key)


LINKS = TwoLinks("group", _open, other_link="view-only link")
by_either_link = LINKS.by_either


def by_hosts_link(view: Callable[[HttpRequest, Group], HttpResponse]) -> View:
    @wraps(view)
    def for_group(request: HttpRequest, visit: Visit) -> HttpResponse:
        return view(request, visit.group)

    return LINKS.by_hosts(for_group)


def _held_keys(request: HttpRequest) -> list[str]:
    return [key for key in HELD.read(request) if key != NONE_IN_USE]
