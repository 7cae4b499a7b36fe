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
from games.catalogue.forms.game_keys import games_named
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game
from games.engine.chance import new_chance
from games.groups.forms import WhoIsHere
from games.groups.membership import save_new_night
from games.groups.models import Group
from games.nights.models import Night
from games.nights.next_night import next_night, returning_to
from games.planning.brief import KIT
from games.planning.draft import plan_night
from games.planning.obstacles import PlanError
from games.views.groups import access
from games.views.groups.playing import learn_time_zone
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
    return access.hold(request, _go_to(request, partial(_plan_for, group, last), group), group)


@private
@require_POST
@nights.by_hosts_link
def next_after_night(request: HttpRequest, visit: nights.Visit) -> HttpResponse:
    """“Same people, new games”, after this night.

    A night's link is no key to its group, so only a browser that holds the group plans for it.
    """
    last = visit.night
    if group := access.held_group(request, last.group_id):
        return _go_to(request, partial(_plan_for, group, last), group)
    guests, brief = returning_to(last)
    names = [guest.name for guest in guests if guest.name]
    return _go_to(request, partial(next_night, last, names, brief))


@private
@require_safe
@access.by_hosts_link
def favourites(request: HttpRequest, group: Group) -> HttpResponse:
    """Some favourites, as picks. They suit those who are here, unless none does."""
    games = Game.objects.on_offer().filter(slug__in=group.brief.history.favourites)
    suiting = group.filters.narrow(games)
    slugs = list(suiting.values_list("slug", flat=True) or games.values_list("slug", flat=True))
    if not slugs:
        message = "Mark one on a game's page, or on your group's."
        way_out = {"retry": access.hosts_address(group), "retry_label": "Back to the group"}
        return refuse(request, 404, "You have no favourites yet", message, **way_out)
    new_chance().shuffle(slugs)
    keys = [group.our_way(game).key for game in games_named(slugs[:PICKS])]
    return redirect(
        CarriedFilters(group.filters, playing_as=group.pk).link("home", games=",".join(keys))
    )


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
    learn_time_zone(request, group)
    response = redirect("night", night.host_key)
    nights.RECENT.hold(request, response, night.host_key)
    return response


def _plan_for(group: Group, last: Night | None) -> Night:
    """The next night of those who are here, not yet saved. Raises PlanError where nothing fits."""
    names, brief = [person.name for person in group.here], group.brief
    if last:  # whose wishes, such as pairs, still hold. What it left out was for that night only
        known = {name: getattr(brief, name) for name in (*KIT, "people", "minutes", "history")}
        night = next_night(last, names, replace(last.outline.brief, **known, without=()))
    else:
        night = Night.with_plan(
            plan_night(on_offer(brief.history.rules), brief, new_chance(), names), title=group.title
        )
    night.plan = night.plan.with_people(dict(enumerate((person.pk for person in group.here), 1)))
    return night
