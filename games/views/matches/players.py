"""The page that renames a match's players, adds a latecomer and lets someone leave."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common.fields import reasons
from games.matches.forms.players import PlayersForm
from games.matches.models import Match
from games.matches.players import Players
from games.nights.players import PlayersAtANight
from games.views.groups.access import held_group
from games.views.matches.pages import match_or_404
from games.views.nights.access import RECENT
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.saving import save_form

CROSSED = "A score was entered at the same moment, so nothing was changed. Try again."


@private
@require_safe_or_post
def players(request: HttpRequest, key: str) -> HttpResponse:
    match = match_or_404(key)
    if request.method != "POST":
        return _show(request, match)
    form = PlayersForm(_players_of(request, match), _unseated(request, match), request.POST)
    status = save_form(form)
    if status == 200:
        return redirect(match)
    return _show(request, match_or_404(key), reasons(form).strip() or CROSSED, status)


def _players_of(request: HttpRequest, match: Match) -> Players:
    if not match.night:
        return Players(match)
    return PlayersAtANight(match, match.night, match.night.host_key in RECENT.read(request))


def _unseated(request: HttpRequest, match: Match) -> dict[int, str]:
    """The rest of its group, for a browser that holds that. At a night, they join the night."""
    group = None if match.night_id else held_group(request, match.group_id)
    seated = {seat.person_id for seat in match.seating}
    return {each.pk: each.name for each in group.members if each.pk not in seated} if group else {}


def _show(request: HttpRequest, match: Match, problem: str = "", status: int = 200) -> HttpResponse:
    form = PlayersForm(_players_of(request, match), _unseated(request, match))
    seats = []
    for seat, name in enumerate(match.names):
        typed = request.POST.get(f"name-{seat}", name)
        if typed == request.POST.get(f"saw-name-{seat}"):
            typed = name
        has_left = bool(form.pad and form.pad.has_left(seat))
        seats.append({"name": name, "typed": typed, "has_left": has_left})
        seats[-1]["is_a_persons"] = seat not in (*match.computers, *match.sheet.stand_ins)
    context = {
        "match": match,
        "form": form,
        "seats": seats,
        "latecomer": request.POST.get("name", ""),
        "problem": problem,
    }
    return render(request, "matches/players.html", context, status=status)
