"""Plan a night, and look at one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from games.catalogue.models import Game
from games.common.qr import qr_code
from games.common.rate_limits import RateLimit
from games.nights.forms.details import NightFieldsForm, NightForm, details_of
from games.planning.obstacles import PlanError
from games.views.groups.prefill import filled_in, for_a_night, save_for_group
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
        if not carried.is_valid():
            return refuse_form(request, carried)
        given = {name: value for name, value in carried.given.items() if value is not None}
        return _form_page(request, NightForm(initial=given))
    if refusal := over_limit(request, NEW_NIGHTS):
        return refusal
    form = NightForm(request.POST)
    if form.is_valid() and not form.is_held:
        try:
            night = save_for_group(request, form)
        except PlanError as error:
            form.add_error(None, str(error))
        else:
            response = redirect("night", night.host_key)
            access.RECENT.hold(request, response, night.host_key)
            return response
    is_refused = form.errors or form.name_list.doubt
    return _form_page(request, form, status=400 if is_refused else 200)


@private
@require_safe
@by_hosts_link
def again(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The form for a new night, starting from this one's people and games."""
    games = visit.night.games()
    keys = [slot.game.key for slot in visit.night.plan.slots]
    initial = details_of(visit.night) | {"games": [games[key] for key in keys if key in games]}
    return _form_page(request, NightForm(initial=initial))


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


def _form_page(request: HttpRequest, form: NightForm, status: int = 200) -> HttpResponse:
    context = form_context(form) | {
        "recent": access.recent_nights(request),
        "starts_now": not form.is_bound and "start" not in request.GET,
    }
    return render(request, "nights/new.html", context, status=status)
