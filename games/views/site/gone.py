"""What a link led to has been deleted, or never was.

It can go at any moment of a request, which then fails in any number of ways. So after a failure
this asks the database whether it is still there.
"""

from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from games.catalogue.models import Game
from games.groups.models import Group
from games.matches.models import Match
from games.nights.models import Night
from games.views.groups.access import held_groups_read
from games.views.shared.decorators import private
from games.views.shared.errors import not_found, refuse


class Kind(NamedTuple):
    thing: str
    why: str
    new_view: str  # where to make another
    new_label: str


NIGHT = Kind("night", "the host has deleted the night", "night-new", "Plan a night")
MATCH = Kind("game", "the game was deleted with its night or group", "home", "Pick a game")
GROUP = Kind("group", "the group has been forgotten", "group-new", "Remember a group")


class GoneMeanwhile(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        arguments = request.resolver_match.kwargs if request.resolver_match else {}
        if "slug" in arguments and not Game.objects.filter(slug=arguments["slug"]).exists():
            return not_found(request, error)
        kind = _missing(request, arguments.get("key", ""))
        if kind:
            return _gone(request, kind=kind)
        if isinstance(error, Group.DoesNotExist):  # that of a night or match, which is still there
            message = "Nothing was changed. Open the page again."
            return refuse(request, 409, "Its group has just been forgotten", message)
        return None


def _missing(request: HttpRequest, key: str) -> Kind | None:
    """Which of the things that the request opened is no longer stored, if any."""
    by_section = {
        "nights": (NIGHT, Night.objects.filter(Q(host_key=key) | Q(guest_key=key))),
        "matches": (MATCH, Match.objects.opened_by(key)),
        "groups": (GROUP, Group.objects.filter(Q(host_key=key) | Q(view_key=key))),
    }
    if key:
        kind, rows = by_section[request.path_info.split("/")[1]]
        if not rows.exists():
            return kind
    held = {group.pk for group in held_groups_read(request)}
    return GROUP if Group.objects.filter(pk__in=held).count() < len(held) else None


@private
def _gone(request: HttpRequest, kind: Kind) -> HttpResponse:
    message = f"It has gone if {kind.why}. Otherwise, check that the whole link was copied."
    way_out = {"retry": reverse(kind.new_view), "retry_label": kind.new_label}
    return refuse(request, 404, f"No {kind.thing} at this address", message, **way_out)
