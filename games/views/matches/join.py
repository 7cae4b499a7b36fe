"""A guest's way to a seat: a short code or the players' link, and then their name."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.common.rate_limits import RateLimit
from games.matches import invitations
from games.matches.forms.joining import CodeForm, SeatForm
from games.matches.models import Match, Mode
from games.views.matches.pages import go_to
from games.views.matches.unfinished import STARTED_HERE
from games.views.matches.viewer import Viewer, by_any_link
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.htmx import is_htmx
from games.views.shared.limits import client_of, over_limit
from games.views.shared.taps import as_saved, is_unchanged

WRONG_CODES = RateLimit("wrong codes", most=30, minutes=10)
NO_SUCH_CODE = (
    f"No game has that code. A code lasts {invitations.CODE_MINUTES} minutes, "
    "so check it, or ask the host to open Invite again."
)
CHANGES = {
    "free": invitations.free_seat,
    "ask": invitations.ask_to_free,
}


@private
@require_safe_or_post
def by_code(request: HttpRequest) -> HttpResponse:
    """A code is only ever posted, which keeps it out of addresses and so out of logs."""
    if request.method != "POST":
        return render(request, "matches/code.html", {"form": CodeForm()})
    if refusal := over_limit(request, WRONG_CODES):
        return refusal
    form = CodeForm(request.POST)
    if form.is_valid():
        if match := invitations.match_with_code(form.cleaned_data["code"]):
            WRONG_CODES.give_back(client_of(request))  # a whole class may share one address
            return redirect("match", match.join_key)
        form.add_error("code", NO_SUCH_CODE)
    return render(request, "matches/code.html", {"form": form}, status=400)


@private
@require_safe_or_post
def seat(request: HttpRequest, key: str) -> HttpResponse:
    """Take a seat, or give up the one that this phone has. The names page polls here."""
    if is_unchanged(request, Match.objects.opened_by(key)):
        return HttpResponse(status=204)
    opened = by_any_link(key)
    match = invitations.by_same_link(invitations.latest_rematch(opened), opened)
    viewer = Viewer.of(request, match)
    if request.method != "POST":
        is_still_choosing = match == opened and not (viewer.seats or viewer.is_watching)
        if is_still_choosing and is_htmx(request) and not viewer.is_host:
            return names_page(request, match)
        return go_to(request, match)
    if viewer.is_watching:
        return refuse_bystander(request, viewer)
    if match != opened:  # the seats have moved round since this name was shown
        return go_to(request, match)
    form = SeatForm(len(match.names), request.POST)
    if not form.is_valid():
        return refuse_form(request, form)
    position = form.cleaned_data["seat"]
    if change := CHANGES.get(form.cleaned_data["do"]):
        return _change(request, viewer, change, position)
    try:
        invitations.take_seat(match, position, viewer.token)
    except invitations.SeatError as error:
        return names_page(request, by_any_link(key), str(error), 409)
    response = viewer.remember(request, as_saved(go_to(request, match)))
    STARTED_HERE.hold(request, response, match.link_key)
    return response


def names_page(
    request: HttpRequest, match: Match, problem: str = "", status: int = 200
) -> HttpResponse:
    """A button for each free seat."""
    viewer = Viewer.of(request, match)
    people = [seat for seat in match.seating if not seat.is_computer]
    if match.mode == Mode.PAD:
        present = match.pad().present
        people = [seat for seat in people if seat.position in present]
    held_back = invitations.held_back(match, invitations.covered_scene(match))
    free = [seat for seat in people if not seat.claim]
    context = {
        "match": match,
        "viewer": viewer,
        "address": reverse("seat", args=[match.link_key]),
        "problem": problem,
        "people": people,
        "has_free_seat": bool(free),
        "has_taken_seat": any(seat.claim for seat in people),
        "held_back": [seat for seat in free if seat.position in held_back],
        "handed_over": [seat for seat in free if held_back and seat.position not in held_back],
    }
    template = "matches/join.html#table" if is_htmx(request) else "matches/join.html"
    # The token is given out now, so that both halves of a double tap on a name carry the same one.
    return viewer.remember(request, render(request, template, context, status=status))


def refuse_bystander(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The refusal for a phone that tries to change a match in which it has no seat."""
    heading, message = "This phone has no seat", "The host may have freed it. Nothing was changed."
    if viewer.is_watching:
        heading, message = "This link only watches", "To play, ask the host to tap Invite."
    way_out = {"retry": viewer.match.get_absolute_url(), "retry_label": "Back to the game"}
    return refuse(request, 403, heading, message, **way_out)


def _change(
    request: HttpRequest, viewer: Viewer, change: Callable[[Match, int, str], None], position: int
) -> HttpResponse:
    match = viewer.match
    try:
        change(match, position, viewer.token)
    except invitations.SeatError as error:
        way_out = {"retry": match.get_absolute_url(), "retry_label": "Back to the game"}
        return refuse(request, 409, "You can't change seats just now", str(error), **way_out)
    return redirect(match)
