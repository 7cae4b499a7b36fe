"""Plan a night, and look at one."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from games.catalogue.models import Game
from games.common.qr import qr_code
from games.common.rate_limits import RateLimit
from games.groups.membership import save_new_night
from games.groups.playing import PlayingForm
from games.nights.forms.details import NightFieldsForm, NightForm, details_of
from games.nights.next_night import returning_to
from games.planning.obstacles import PlanError
from games.views.groups.playing import are_valid, learn_time_zone, playing_in, ticks_for
from games.views.groups.prefill import filled_in, for_a_night
from games.views.nights import access
from games.views.nights.access import Visit, by_either_link, by_hosts_link
from games.views.nights.context import guest_link, page_context
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse_form
from games.views.shared.limits import over_limit

NEW_NIGHTS = RateLimit("new nights", 200, minutes=10)


@private
@require_safe_or_post
@filled_in(for_a_night)
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        carried = NightFieldsForm(request.GET)
        is_in_doubt = list(carried.errors) == ["names"] and carried.reading.doubts
        if carried.errors and not is_in_doubt:
            return refuse_form(request, carried)
        given = {name: value for name, value in carried.given.items() if value is not None}
        playing = playing_in(request, request.GET)
        form = NightForm(initial=given, members=playing.members)
        return _form_page(request, form, playing, list(map(str, carried["names"].errors)))
    if refusal := over_limit(request, NEW_NIGHTS):
        return refusal
    playing = playing_in(request, request.POST)
    group = playing.group
    form = NightForm(request.POST, members=playing.members, known=group.brief if group else None)
    if are_valid(form, playing) and not form.is_checking:
        try:
            night = form.new_night()
        except PlanError as error:
            form.add_error(None, str(error))
        else:
            save_new_night(night, group)
            learn_time_zone(request, group)
            response = redirect("night", night.host_key)
            access.RECENT.hold(request, response, night.host_key)
            return response
    return _form_page(request, form, playing)


@private
@require_safe
@by_hosts_link
def again(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The form for a new night, starting from this one's people and games, and for its group."""
    last, games = visit.night, visit.night.games()
    guests, brief = returning_to(last)
    ticks = ticks_for(request, last)
    banned = () if ticks else brief.history.banned  # for its group, the planner says so itself
    allowed = [slot.game for slot in last.plan.slots if slot.game.slug not in banned]
    initial = details_of(last) | {
        "games": [games[game.key] for game in allowed if game.key in games],
        "names": [guest.name for guest in guests if guest.name and not (ticks and guest.person)],
    }
    playing = playing_in(request, ticks)
    return _form_page(request, NightForm(initial=initial, members=playing.members), playing)


@private
@require_safe
@by_either_link
def night(request: HttpRequest, visit: Visit) -> HttpResponse:
    # Drawn last, so that it can tell of a night that this one pushes off the browser's list.
    response = TemplateResponse(request, "nights/night.html", page_context(request, visit))
    if visit.is_host:
        access.RECENT.hold(request, response, visit.key)
    return response


@private
@require_safe
@by_either_link
def qr(request: HttpRequest, visit: Visit) -> HttpResponse:
    return HttpResponse(qr_code(guest_link(request, visit)), "image/svg+xml")


def form_context(form: NightForm) -> dict[str, Any]:
    """The form, with its ticked games to show first and the others to wait in a list."""
    wanted, unwanted = form.wanted, form.unwanted
    offered = Game.objects.on_offer().values_list("slug", "name")
    return {
        "form": form,
        "wanted": [(game.key, game.title) for game in wanted],
        "unwanted": [(game.slug, game.name) for game in unwanted],
        "could_want": offered.exclude(slug__in=[game.slug for game in wanted]),
        "could_rule_out": offered.exclude(slug__in=[game.slug for game in unwanted]),
    }


def _form_page(
    request: HttpRequest, form: NightForm, playing: PlayingForm, faults: Sequence[str] = ()
) -> HttpResponse:
    """`faults` are those of the address that the form was filled in from."""
    banned = playing.group.brief.history.banned if playing.group and form.wanted else ()
    context = form_context(form) | {
        "banned": [game for game in form.wanted if game.slug in banned],
        "playing": playing,
        "has_visitors": playing.members and form.initial.get("players"),
        "faults": faults,
        "recent": access.recent_nights(request),
        "starts_now": not form.is_bound and "start" not in request.GET,
    }
    return render(request, "nights/new.html", context, status=400 if faults or form.errors else 200)
