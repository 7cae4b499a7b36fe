"""The games ticked for printing.

They live in a cookie, which static/js/catalogue/selection.js updates on each tick. Without
JavaScript each box is a link to its own page: `tick` adds a game, and `was` takes one away.
"""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.catalogue.forms.game_keys import games_on_offer
from games.catalogue.models import Game
from games.views.shared.errors import refuse
from games.views.site.context import carried_by

COOKIE = "selection"
LASTS = timedelta(days=30)
MOST_READ = 200  # keys; more than a cookie can hold or a PDF can take


def ticked(request: HttpRequest) -> list[Game]:
    """The ticked games that can still be printed, in the order that they were ticked."""
    added, removed = request.GET.getlist("tick"), request.GET.getlist("was")
    if request.GET.get("then") == "clear":
        return []
    staying = [key for key in _remembered(request) if key in added or key not in removed]
    return games_on_offer([*staying, *added][:MOST_READ])


def context(games: list[Game], here: str) -> dict[str, Any]:
    """What the selection bar and the tick boxes need, on the page at this address."""
    return {"here": here, "ticked_games": games, "ticked_keys": [game.key for game in games]}


def comes_from_a_box(request: HttpRequest) -> bool:
    """Whether a page without JavaScript sent this, so that the address needs tidying."""
    return any(name in request.GET for name in ("tick", "was", "ticks", "then"))


def store(request: HttpRequest, response: HttpResponse, games: list[Game]) -> HttpResponse:
    keys = [game.key for game in games]
    if keys != _remembered(request):
        response.set_cookie(COOKIE, ".".join(keys), max_age=LASTS, samesite="Lax")
    return response


@require_safe
@never_cache
def selection(request: HttpRequest) -> HttpResponse:
    """Where the buttons of the selection bar lead."""
    then = request.GET.get("then")
    games = ticked(request)
    if then not in {"pdf", "options"}:
        return store(request, HttpResponseRedirect(_page_before(request)), games)

    # A page without JavaScript cannot follow another tab, so it says which boxes it shows.
    on_screen = request.GET.get("ticks")
    printing = games_on_offer(on_screen.split(",")[:MOST_READ]) if on_screen else games
    if not printing:
        return refuse(request, 400, "No games are ticked", "Tick the games you want, then save.")
    keys = ",".join(game.key for game in printing)
    view = "print-save" if then == "pdf" else "print"
    onward = carried_by(request).link(view, games=keys, players=request.GET.get("players"))
    return store(request, redirect(onward), games)


def _remembered(request: HttpRequest) -> list[str]:
    return [key for key in request.COOKIES.get(COOKIE, "").split(".") if key]


def _page_before(request: HttpRequest) -> str:
    back = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
    return back if is_ours else reverse("games")
