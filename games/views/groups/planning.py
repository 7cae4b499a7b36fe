"""Plan for people who have played before."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.catalogue.candidates import on_offer
from games.catalogue.forms.filters import PICKS
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game
from games.engine.chance import new_chance
from games.groups.forms import WhoIsHere, kit_of
from games.groups.membership import save_new_night
from games.groups.models import Group, Verdict
from games.groups.standings import games_marked, history_of
from games.nights.models import Night
from games.nights.next_night import next_night
from games.planning.brief import Brief
from games.planning.draft import plan_night
from games.planning.obstacles import PlanError
from games.views.groups import access
from games.views.nights import access as nights
from games.views.nights.pages import NEW_NIGHTS
from games.views.shared.decorators import private
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.limits import over_limit
from games.views.shared.taps import key_for


@private
@require_POST
@access.by_hosts_link
def next_for_group(request: HttpRequest, group: Group) -> HttpResponse:
    """“Same people, new games”, for those who are ticked if the form has ticks."""
    if "register" in request.POST:
        form = WhoIsHere(group, request.POST)
        if not form.is_valid():
            return refuse_form(request, form)
        form.apply()
    last = group.nights.order_by("created").last()
    response = _go_to(request, partial(_plan_for, group, last, group.names_here), group)
    return access.use(request, response, group)


@private
@require_POST
@nights.by_hosts_link
def next_after_night(request: HttpRequest, visit: nights.Visit) -> HttpResponse:
    """“Same people, new games”, for those who were at this night.

    A night's link is no key to its group, so only a browser that holds the group plans for it.
    """
    last = visit.night
    for group in access.held_groups(request):
        if group.pk == last.group_id:
            names = [str(guest) for guest in last.plan.present]
            return _go_to(request, partial(_plan_for, group, last, names), group)
    return _go_to(request, partial(next_night, last))


@private
@require_safe
@access.by_hosts_link
def favourites(request: HttpRequest, group: Group) -> HttpResponse:
    """Some favourites, as picks. They suit those who are here, unless none does."""
    games = Game.objects.on_offer().filter(slug__in=games_marked(group, Verdict.FAVOURITE))
    suiting = group.filters.narrow(games)
    slugs = list(suiting.values_list("slug", flat=True) or games.values_list("slug", flat=True))
    if not slugs:
        message = "Mark one on a game's page, or on your group's."
        way_out = {"retry": access.hosts_address(group), "retry_label": "Back to the group"}
        return refuse(request, 404, "You have no favourites yet", message, **way_out)
    new_chance().shuffle(slugs)
    return redirect(CarriedFilters(group.filters).link("home", games=",".join(slugs[:PICKS])))


def _go_to(
    request: HttpRequest, plan: Callable[[], Night], group: Group | None = None
) -> HttpResponse:
    """Plan a night, save it and open it, or say why there is none."""
    if refusal := over_limit(request, NEW_NIGHTS):
        return refusal
    try:
        night = plan()
    except PlanError as error:
        way_out = {"retry": reverse("night-new"), "retry_label": "Change the details"}
        return refuse(request, 409, "No night can be planned", str(error), **way_out)
    night.host_key = key_for(request)
    try:
        save_new_night(night, group)
    except IntegrityError:  # the same tap has already planned it
        night = Night.objects.get(host_key=night.host_key)
    response = redirect("night", night.host_key)
    nights.RECENT.hold(request, response, night.host_key)
    return response


def _plan_for(group: Group, last: Night | None, names: list[str]) -> Night:
    """The group's next night, not yet saved. Raises PlanError where nothing fits."""
    if last:
        return next_night(last, names, _knowing(group, last.outline.brief))
    brief = _knowing(group, Brief(len(names), group.minutes))
    plan = plan_night(on_offer(), brief, new_chance(), names)
    return Night.with_plan(plan, title=group.title)


def _knowing(group: Group, brief: Brief) -> Brief:
    """The brief, with all that the group remembers."""
    kit = kit_of(group)
    del kit["title"]
    never = tuple(games_marked(group, Verdict.NEVER))
    return replace(brief, **kit, without=never, history=history_of(group))
