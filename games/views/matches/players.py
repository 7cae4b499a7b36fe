"""The page that renames a match's players, adds a latecomer and lets someone leave."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.forms.moves import reasons
from games.forms.players import PlayersForm
from games.models import Match
from games.models.errors import StaleError
from games.models.players import Players
from games.planning.obstacles import PlanError
from games.views.matches.pages import match_or_404
from games.views.nights.access import RECENT
from games.views.private import private

CROSSED = "A score was entered at the same moment, so nothing was changed. Try again."


@private
@require_http_methods(["GET", "HEAD", "POST"])
def players(request: HttpRequest, key: str) -> HttpResponse:
    match = match_or_404(key)
    if request.method != "POST":
        return _show(request, match)
    form = PlayersForm(_players_of(request, match), request.POST)
    if not form.is_valid():
        return _show(request, match, reasons(form), 400)
    try:
        form.save()
    except PlanError as error:
        return _show(request, match_or_404(key), str(error), 400)
    except StaleError:
        return _show(request, match_or_404(key), CROSSED, 409)
    return redirect(match)


def _players_of(request: HttpRequest, match: Match) -> Players:
    hosts_the_night = bool(match.night and match.night.host_key in RECENT.read(request))
    return Players(match, hosts_the_night)


def _show(request: HttpRequest, match: Match, problem: str = "", status: int = 200) -> HttpResponse:
    form = PlayersForm(_players_of(request, match))
    seats = []
    for seat, name in enumerate(match.names):
        typed = request.POST.get(f"name-{seat}", name)
        if typed == request.POST.get(f"was-{seat}"):
            typed = name
        has_left = bool(form.pad and form.pad.has_left(seat))
        seats.append({"name": name, "typed": typed, "has_left": has_left})
    context = {
        "match": match,
        "form": form,
        "seats": seats,
        "latecomer": request.POST.get("name", ""),
        "problem": problem,
    }
    return render(request, "matches/players.html", context, status=status)
