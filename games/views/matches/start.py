"""The two ways into a match: from a game's page, and from the match before."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST

from games.engine.rulebook import rules_for
from games.forms.seating import SeatingForm
from games.models import Game, Match
from games.models.allowance import Allowance
from games.models.invitation import by_same_link
from games.models.match import Mode
from games.models.planned_table import play_again
from games.views.cookies import ListCookie
from games.views.errors import refuse, refuse_form
from games.views.game import game_or_404
from games.views.groups.filling import count_for_table, filled_in, for_a_match
from games.views.limits import over_limit
from games.views.matches.guests import diverted
from games.views.matches.viewer import by_any_link
from games.views.private import private

NEW_MATCHES = Allowance("new games", most=600, minutes=10)
STARTED_HERE = ListCookie("matches", timedelta(days=30))
MOST_REMEMBERED = 20


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True, no_cache=True)
@filled_in(for_a_match)
def play(request: HttpRequest, slug: str) -> HttpResponse:
    is_starting = request.method == "POST"
    form = SeatingForm(game_or_404(slug), request.POST if is_starting else request.GET)
    if form.is_valid() and is_starting and not form.is_held:
        mode = Mode.SCREEN if form.is_on_screen else Mode.PAD
        if refusal := over_limit(request, NEW_MATCHES):
            return refusal
        match = Match.start(form.game, mode, form.seated, form.computers)
        return sit_down(request, count_for_table(request, match))
    if "variation" in form.errors and not is_starting:
        return refuse_form(request, form)
    is_refused = form.errors or (is_starting and form.name_list.doubt)
    status = 400 if is_refused else 200
    return render(request, "matches/start.html", _start_context(request, form), status=status)


def _start_context(request: HttpRequest, form: SeatingForm) -> dict[str, Any]:
    game = form.game
    names = dict(enumerate(form.typed_names))
    computers = form.cleaned_data.get("computer", ())
    roomy_counts = [count for count in game.head_counts if count >= form.head_count]
    unfinished = Match.objects.filter(
        key__in=STARTED_HERE.read(request), game=game.pk, finished_at=None, revision__gt=0
    )
    players = min(roomy_counts, default=game.head_counts[-1])
    return {
        "game": game,
        "form": form,
        "players": players,
        "preset": form.data.get("players_preset") if "players" in form.data else players,
        "seats": [(names.get(seat, ""), seat in computers) for seat in range(game.max_players)],
        "variations": _variation_choices(game, form["variation"].data),
        "unfinished": unfinished.prefetch_related("seats").order_by("-played_at")[:3],
    }


def _variation_choices(game: Game, asked_for: Sequence[str]) -> list[dict[str, Any]]:
    """A tick box for each variation."""
    offered = game.variations_small_first
    has_engine = (game.unvaried or game).has_engine
    choices = []
    for variation in offered:
        clashes = [
            other for other in offered if other != variation and variation.clashes_with(other)
        ]
        choices.append(
            {
                "variation": variation,
                "is_on": variation in game.chosen or variation.slug in asked_for,
                "clashes": [other.slug for other in clashes],
                "needs_real_dice": has_engine and not rules_for(game.slug).runs([variation.slug]),
            }
        )
    return choices


@private
@require_POST
def rematch(request: HttpRequest, key: str) -> HttpResponse:
    match = by_any_link(key)
    if diversion := diverted(request, match):
        return diversion
    if not match.finished_at and not match.rematch_id:
        message = "Finish it, or end it early, and then ask for a rematch."
        link = {"retry": match.get_absolute_url(), "retry_label": "Back to the game"}
        return refuse(request, 409, "This game is not over", message, **link)
    if refusal := over_limit(request, NEW_MATCHES):
        return refusal
    if match.guests_key:
        return redirect(by_same_link(play_again(match), match))
    return sit_down(request, play_again(match))


def sit_down(request: HttpRequest, match: Match) -> HttpResponse:
    """Go to the match, and have this browser remember it in case the tab is closed."""
    response = redirect(match)
    others = [key for key in STARTED_HERE.read(request) if key != match.key]
    STARTED_HERE.write(request, response, [*others, match.key][-MOST_REMEMBERED:])
    return response
