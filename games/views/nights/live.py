"""How a night's open pages follow it."""

import hashlib
import threading
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.cache import cache
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe
from django_htmx.http import reswap, retarget

from games.common.keys import new_key
from games.nights.models import Night
from games.views.nights.access import Visit, by_either_link
from games.views.nights.context import page_context
from games.views.shared.decorators import private
from games.views.shared.taps import is_unchanged

FRAGMENT = "nights/night.html#night"
SHARED_FOR_SECONDS = 30  # how late the night is running changes with the time
STAND_IN_TOKEN = new_key()
# By fragment, so that guests who ask together wait for one drawing, and nobody else does.
DRAWINGS: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()


@private
@require_safe
def poll(request: HttpRequest, key: str) -> HttpResponseBase:
    """Nothing while the page's stamp is the night's, and otherwise the night as it stands."""
    if is_unchanged(request, Night.objects.filter(Q(host_key=key) | Q(guest_key=key))):
        return HttpResponse(status=204)
    return by_either_link(redrawn)(request, key=key)


def redrawn(request: HttpRequest, visit: Visit) -> HttpResponse:
    fragment: str
    if visit.is_host:
        fragment = render_to_string(FRAGMENT, page_context(request, visit), request)
    else:
        fragment = _shared_by_guests(request, visit)
    return reswap(retarget(HttpResponse(fragment), "#night"), "innerHTML")


def _shared_by_guests(request: HttpRequest, visit: Visit) -> str:
    """The guests' fragment, drawn once for all whose requests differ only by their CSRF token."""
    cookies = {**request.COOKIES, settings.CSRF_COOKIE_NAME: ""}
    query = {**request.GET, "seen": ""}
    language = request.headers.get("Accept-Language")
    asked = (request.build_absolute_uri(request.path), query, sorted(cookies.items()), language)
    name = f"night-{visit.night.stamp}-{hashlib.sha256(repr(asked).encode()).hexdigest()}"
    with DRAWINGS.setdefault(name, threading.Lock()):
        fragment: str | None = cache.get(name)
        if fragment is None:
            context = page_context(request, visit) | {"csrf_token": STAND_IN_TOKEN}
            fragment = render_to_string(FRAGMENT, context, request)
            cache.set(name, fragment, SHARED_FOR_SECONDS)
    return fragment.replace(STAND_IN_TOKEN, get_token(request))
