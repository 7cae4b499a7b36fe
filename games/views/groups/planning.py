"""Plan for people who have played before."""

from dataclasses import replace
from random import Random

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.addresses import Told
from games.forms.groups import Register, kit_of
from games.models import Game, Night, Playgroup
from games.models.annals import games_judged, history_of
from games.models.belonging import file_night
from games.models.candidates import on_offer
from games.models.playgroup import Verdict
from games.planning.brief import Brief
from games.planning.draft import plan_night
from games.planning.obstacles import PlanError
from games.views.errors import refuse, refuse_form
from games.views.groups import access
from games.views.groups.remembering import SECOND_TAP
from games.views.limits import over_limit
from games.views.nights import access as nights
from games.views.nights.pages import NEW_NIGHTS
from games.views.picks import PICKS
from games.views.private import private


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
    response = _plan_next(request, playgroup, last, playgroup.names_here)
    return access.use(request, response, playgroup)


@private
@require_POST
@nights.by_hosts_link
def next_after_night(request: HttpRequest, visit: nights.Visit) -> HttpResponse:
    """“Same people, new games”, for those who were at this night."""
    night = visit.night
    return _plan_next(request, night.playgroup, night, night.plan.names)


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
    Random().shuffle(slugs)
    return redirect(Told(playgroup.filters).link("home", games=",".join(slugs[:PICKS])))


def _plan_next(
    request: HttpRequest, playgroup: Playgroup | None, last: Night | None, names: list[str]
) -> HttpResponse:
    if refusal := over_limit(request, NEW_NIGHTS):
        return refusal
    try:
        night = _just_planned(playgroup, names) or _next_night(playgroup, last, names)
    except PlanError as error:
        way_out = {"retry": reverse("night-new"), "retry_label": "Change the details"}
        return refuse(request, 409, "No night can be planned", str(error), **way_out)
    response = redirect("night", night.host_key)
    nights.remember(request, response, night)
    return response


def _just_planned(playgroup: Playgroup | None, names: list[str]) -> Night | None:
    """The night that the first of two quick taps has planned, if it is still untouched."""
    if not playgroup:
        return None
    recent = playgroup.nights.filter(created__gt=timezone.now() - SECOND_TAP)
    night = recent.filter(revision=1, results=None, matches=None).order_by("created").last()
    if not night or night.created < playgroup.created:
        return None
    return night if night.plan.names == names else None


def _next_night(playgroup: Playgroup | None, last: Night | None, names: list[str]) -> Night:
    """A night like the last in all but its games. Raises PlanError where nothing fits."""
    brief = _next_brief(playgroup, last, names)
    plan = plan_night(on_offer(brief.collection), brief, Random(), names)
    night = Night(stored_plan=plan.to_json())
    if last:
        night.title, night.start, night.utc_offset = last.title, last.start, last.utc_offset
    elif playgroup:
        night.title = playgroup.title
    with transaction.atomic():
        night.save()
        if playgroup:
            file_night(night, playgroup)
    return night


def _next_brief(playgroup: Playgroup | None, last: Night | None, names: list[str]) -> Brief:
    brief = Brief(people=len(names), minutes=0)
    if last:
        before = last.plan.brief
        unnamed = 0 if playgroup and names != last.plan.names else before.people - len(names)
        history = before.history.after(slot.game.slug for slot in last.plan.slots)
        brief = replace(before, people=len(names) + unnamed, history=history)
    if not playgroup:
        return brief
    kit = kit_of(playgroup)
    del kit["title"]
    never = tuple(games_judged(playgroup, Verdict.NEVER))
    return replace(brief, **kit, without=never, history=history_of(playgroup))
