"""The two ways into a match: from a game's page, and from the match before."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST

from games.catalogue.models import Game
from games.common.rate_limits import RateLimit
from games.engine.rulebook import rules_for
from games.groups.models import Group
from games.matches.forms.seating import SeatingForm
from games.matches.invitations import by_same_link
from games.matches.models import Match, Mode
from games.nights.tables import play_again
from games.planning.obstacles import PlanError
from games.views.catalogue.game import game_or_404
from games.views.groups.playing import are_valid, learn_time_zone, playing_in
from games.views.groups.prefill import filled_in, for_a_match
from games.views.matches.redirects import diverted
from games.views.matches.unfinished import STARTED_HERE, unfinished_on
from games.views.matches.viewer import by_any_link
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.limits import over_limit
from games.views.site.context import carried_by

NEW_MATCHES = RateLimit("new games", most=600, minutes=10)


@require_safe_or_post
@cache_control(private=True, no_cache=True)
@filled_in(for_a_match)
def play(request: HttpRequest, slug: str) -> HttpResponse:
    asked = (request.POST if request.method == "POST" else request.GET).copy()
    is_starting = request.method == "POST"
    if "usual_rules" in asked:
        asked.pop("variation", None)
        asked["mode"] = Mode.SCREEN
    game, playing = game_or_404(slug), playing_in(request, asked)
    form = SeatingForm(game, asked, playing.members)
    if not is_starting and playing.members and "players" in form.errors:
        asked.pop("person")  # the game does not take so many, so the page asks who is playing
        asked.pop("names", None)
        form = SeatingForm(game, asked)
    if is_starting and are_valid(form, playing) and not form.is_checking:
        return over_limit(request, NEW_MATCHES) or _start(request, form, playing.group)
    if "variation" in form.errors and not is_starting:
        return refuse_form(request, form)
    context = _start_context(request, form) | {"playing": playing}
    return render(request, "matches/start.html", context, status=400 if form.errors else 200)


def _start(request: HttpRequest, form: SeatingForm, group: Group | None) -> HttpResponse:
    match = Match.start(
        group.worded(form.game) if group else form.game,
        Mode.SCREEN if form.is_on_screen else Mode.PAD,
        form.seated,
        form.computers,
        person_ids=form.person_ids,
        group=group,
        picked_with=carried_by(request).without("players", "q").filters.query,
    )
    learn_time_zone(request, group)
    return sit_down(request, match)


def _start_context(request: HttpRequest, form: SeatingForm) -> dict[str, Any]:
    game = form.game
    names = dict(enumerate(form.typed_names))
    computers = form.cleaned_data.get("computer", ())
    roomy_counts = [count for count in game.head_counts if count >= form.head_count]
    players = min(roomy_counts, default=game.head_counts[-1])
    return {
        "game": game,
        "form": form,
        "players": players,
        "seats": [(names.get(seat, ""), seat in computers) for seat in range(game.max_players)],
        "computer_counts": range(game.max_players),
        "has_computers": bool(computers or form.cleaned_data.get("computer_count"))
        and game.has_engine,
        "action": carried_by(request).without("players").link("play", game.slug),
        "variations": _variation_choices(game, form["variation"].data),
        "unfinished": [match for match in unfinished_on(request) if match.game_id == game.pk],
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
    try:
        following = play_again(match)
    except PlanError as error:
        link = {"retry": match.get_absolute_url(), "retry_label": "Back to the game"}
        return refuse(request, 409, "That can't be played", str(error), **link)
    if match.guests_key:
        return redirect(by_same_link(following, match))
    return sit_down(request, following)


def sit_down(request: HttpRequest, match: Match) -> HttpResponse:
    """Go to the match, and have this browser remember it in case the tab is closed."""
    response = redirect(match)
    STARTED_HERE.hold(request, response, match.key)
    return response
