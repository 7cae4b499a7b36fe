"""The games ticked for printing.

They live in a cookie that static/js/selection.js updates on each tick. Without JavaScript the
ticks arrive with the page's form: `tick` for the boxes now ticked, `was` for those that were.
"""

import re
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Game
from games.views.errors import refuse

COOKIE = "selection"
LASTS = timedelta(days=30)


def selected(request: HttpRequest) -> list[str]:
    ticked, was = request.GET.getlist("tick"), request.GET.getlist("was")
    remembered = request.COOKIES.get(COOKIE, "").split(".")
    wanted = [*(key for key in remembered if key in ticked or key not in was), *ticked]
    if not any(wanted):
        return []
    offered = set(Game.objects.on_offer().values_list("slug", flat=True))
    return [
        key
        for key in dict.fromkeys(wanted)
        if re.fullmatch(r"[a-z0-9_:-]+", key) and key.partition(":")[0] in offered
    ]


def carries_ticks(request: HttpRequest) -> bool:
    return "tick" in request.GET or "was" in request.GET


def store(response: HttpResponse, keys: list[str]) -> HttpResponse:
    response.set_cookie(COOKIE, ".".join(keys), max_age=LASTS, samesite="Lax")
    return response


@require_safe
@never_cache
def selection(request: HttpRequest) -> HttpResponse:
    """Where the buttons of the selection bar lead."""
    then = request.GET.get("then")
    keys = [] if then == "clear" else selected(request)
    if then not in {"pdf", "options"}:
        back = request.headers.get("Referer", "")
        ours = url_has_allowed_host_and_scheme(back, request.get_host())
        return store(redirect(back if ours else reverse("games")), keys)
    if not keys:
        return refuse(request, 400, "No games are ticked", "Tick the games you want, then save.")
    query = {"games": ",".join(keys)}
    if players := request.GET.get("players"):
        query["players"] = players
    return store(redirect(reverse("print-save" if then == "pdf" else "print", query=query)), keys)
