"""The unfinished matches that a browser has begun or joined, for carrying on with."""

from django.db.models import Q
from django.http import HttpRequest

from games.matches.models import Match
from games.views.shared.cookies import KEYS_LAST, KeyCookie


def _unfinished(keys: list[str]) -> dict[str, Match]:
    """Latest first, each as it opens by the key that this browser has."""
    if not keys:
        return {}
    held = Match.objects.filter(Q(key__in=keys) | Q(join_key__in=keys), revision__gt=0)
    found = {}
    for match in held.unfinished().select_related("game").order_by("-played_at"):
        match.guests_key = "" if match.key in keys else match.join_key
        found[match.link_key] = match
    return found


STARTED_HERE = KeyCookie("matches", KEYS_LAST, 50, "unfinished games", "match", _unfinished)


def unfinished_on(request: HttpRequest) -> list[Match]:
    return list(_unfinished(STARTED_HERE.read(request)).values())
