"""Plan for people who have played before."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.addresses import Told
from games.engine.chance import new_chance
from games.forms.groups import Register, kit_of
from games.models import Game, Night, Playgroup
from games.models.annals import games_judged, history_of
from games.models.belonging import save_new_night
from games.models.candidates import on_offer
from games.models.next_night import next_night
from games.models.playgroup import Verdict
from games.planning.brief import Brief
from games.planning.draft import plan_night
from games.planning.obstacles import PlanError
from games.views.errors import refuse, refuse_form
from games.views.groups import access
from games.views.limits import over_limit
from games.views.nights import access as nights
from games.views.nights.pages import NEW_NIGHTS
from games.views.picks import PICKS
from games.views.private import private
from games.views.taps import key_for


@private
@require_POST
@access.by_hosts_link
def next_for_table(request: HttpRequest, playgroup: Playgroup) -> HttpResponse:
    """“Same people, new games”, for those who are ticked if the form has ticks."""
    if "register" in request.POST:
        register = Register(playgroup, request.POST)
        if not register.is_valid():
            return refuse_form(request, register)
        register.apply()
    last = playgroup.nights.order_by("created").last()
    response = _go_to(request, partial(_plan_for, playgroup, last, playgroup.names_here), playgroup)
    return access.use(request, response, playgroup)


@private
@require_POST
@nights.by_hosts_link
def next_after_night(request: HttpRequest, visit: nights.Visit) -> HttpResponse:
    """“Same people, new games”, for those who were at this night.

    A night's link is no key to its table, so only a browser that holds the table plans for it.
    """
    last = visit.night
    for playgroup in access.held_tables(request):
        if playgroup.pk == last.playgroup_id:
            names = [str(guest) for guest in last.plan.present]
            return _go_to(request, partial(_plan_for, playgroup, last, names), playgroup)
    return _go_to(request, partial(next_night, last))


@private
@require_safe
@access.by_hosts_link
def favourites(request: HttpRequest, playgroup: Playgroup) -> HttpResponse:
    """Some favourites, as picks. They suit those who are here, unless none does."""
    games = Game.objects.on_offer().filter(slug__in=games_judged(playgroup, Verdict.FAVOURITE))
    suiting = playgroup.filters.narrow(games)
    slugs = list(suiting.values_list("slug", flat=True) or games.values_list("slug", flat=True))
    if not slugs:
        message = "Mark one on a game's page, or on your table's."
        way_out = {"retry": access.hosts_address(playgroup), "retry_label": "Back to the table"}
        return refuse(request, 404, "You have no favourites yet", message, **way_out)
    new_chance().shuffle(slugs)
    return redirect(Told(playgroup.filters).link("home", games=",".join(slugs[:PICKS])))


def _go_to(
    request: HttpRequest, plan: Callable[[], Night], playgroup: Playgroup | None = None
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
        save_new_night(night, playgroup)
    except IntegrityError:  # the same tap has already planned it
        night = Night.objects.get(host_key=night.host_key)
    response = redirect("night", night.host_key)
    nights.RECENT.hold(request, response, night.host_key)
    return response


def _plan_for(playgroup: Playgroup, last: Night | None, names: list[str]) -> Night:
    """The table's next night, not yet saved. Raises PlanError where nothing fits."""
    if last:
        return next_night(last, names, _knowing(playgroup, last.outline.brief))
    brief = _knowing(playgroup, Brief(len(names), playgroup.minutes))
    plan = plan_night(on_offer(), brief, new_chance(), names)
    return Night.with_plan(plan, title=playgroup.title)


def _knowing(playgroup: Playgroup, brief: Brief) -> Brief:
    """The brief, with all that the table remembers."""
    kit = kit_of(playgroup)
    del kit["title"]
    never = tuple(games_judged(playgroup, Verdict.NEVER))
    return replace(brief, **kit, without=never, history=history_of(playgroup))
