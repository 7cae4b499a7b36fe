"""The games ticked in the list, to be saved as one PDF.

They live in a cookie, which static/js/catalogue/selection.js updates on each tick. Without
JavaScript the list's form sends its ticks in `tick`, and those that it was drawn with in `was`.
"""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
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
    """The ticked games that can still be printed, in the order that they were ticked.

    Only what a form changes is applied, so that it cannot undo another tab's ticks.
    """
    if request.GET.get("then") == "clear":
        return []
    now, before = _sent(request, "tick"), _sent(request, "was")
    staying = [key for key in _remembered(request) if key in now or key not in before]
    return games_on_offer([*staying, *(key for key in now if key not in before)][:MOST_READ])


def is_sent(request: HttpRequest) -> bool:
    return any(name in request.GET for name in ("tick", "was", "then"))


def store(request: HttpRequest, response: HttpResponse, games: list[Game]) -> HttpResponse:
    keys = [game.key for game in games]
    if keys != _remembered(request):
        response.set_cookie(COOKIE, ".".join(keys), max_age=LASTS, samesite="Lax")
    return response


@require_safe
@never_cache
def selection(request: HttpRequest) -> HttpResponse:
    """Where the buttons of the selection bar lead."""
    printing = games = ticked(request)
    if "was" in request.GET:  # the page could not follow other tabs, so print what it showed
        shown = _sent(request, "tick")
        in_order = [*(game.key for game in games if game.key in shown), *shown]
        printing = games_on_offer(in_order)
    if not printing:
        return refuse(request, 400, "No games are ticked", "Tick the games you want, then save.")
    view = "print" if request.GET.get("then") == "options" else "print-save"
    onward = carried_by(request).link(view, games=",".join(game.key for game in printing))
    return store(request, redirect(onward), games)


def _sent(request: HttpRequest, name: str) -> list[str]:
    return ",".join(request.GET.getlist(name)).split(",")[:MOST_READ]


def _remembered(request: HttpRequest) -> list[str]:
    return [key for key in request.COOKIES.get(COOKIE, "").split(".") if key]
