"""The ways to have a group remembered, put aside or forgotten."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.common.keys import new_key
from games.common.rate_limits import RateLimit
from games.deleting import IN_BACKUPS, deleting, made_for
from games.groups.forms import NewGroupForm
from games.groups.membership import add_matches_to_group, add_night_to_group, add_people, people_in
from games.groups.models import Group
from games.groups.playing import WhoIsWhoForm
from games.matches.models import Match
from games.nights.models import Night
from games.planning.brief import KIT
from games.planning.guests import told_apart
from games.views.groups import access
from games.views.groups.playing import learn_time_zone
from games.views.groups.prefill import way_back
from games.views.matches.pages import match_or_404
from games.views.nights import access as nights
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse
from games.views.shared.limits import over_limit
from games.views.shared.taps import key_for

NEW_GROUPS = RateLimit("new groups", 200, minutes=10)
WELCOME = (
    "You are remembered. From now on, your names are filled in for you on this device. "
    "To be safe, keep a copy of your link, which is on this page."
)


@private
@require_safe_or_post
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        lists = {name: request.GET.getlist(name) for name in ("names_from", "names_rows")}
        form = NewGroupForm(initial=request.GET.dict() | lists)
        return _form_page(request, form, 400 if form.reading.doubts else 200)
    form = NewGroupForm(request.POST)
    if not form.is_valid() or form.is_checking:
        return _form_page(request, form, 400 if form.errors else 200)
    if refusal := over_limit(request, NEW_GROUPS):
        return refusal
    names = told_apart(form.cleaned_data["names"])
    for held in access.held_groups(request):  # the same form, sent again after Back
        if held.title == form.kit["title"] and [person.name for person in held.members] == names:
            Group.objects.filter(pk=held.pk).update(**form.kit)
            return _welcome(request, held)
    kit = form.kit | {"time_zone": form.cleaned_data["time_zone"]}
    with transaction.atomic():
        group, is_new = Group.objects.get_or_create(host_key=key_for(request), defaults=kit)
        if is_new:
            add_people(group, names)
    return _welcome(request, group)


@private
@require_safe_or_post
@nights.by_hosts_link
def from_night(request: HttpRequest, visit: nights.Visit) -> HttpResponse:
    night = visit.night

    def count_for(group: Group, people: dict[int, int]) -> None:
        night.lock()
        if not night.group_id:
            add_night_to_group(night, group, people)

    names = {guest.number: str(guest) for guest in night.plan.present}
    kit = {name: getattr(night.plan.brief, name) for name in (*KIT, "minutes")}
    return _remember(request, night, visit.address, names, kit | {"title": night.title}, count_for)


@private
@require_safe_or_post
def from_match(request: HttpRequest, key: str) -> HttpResponse:
    match = match_or_404(key)
    back, names = match.get_absolute_url(), {seat.position: seat.name for seat in people_in(match)}
    if not match.group_id and (match.slot is not None or not names):
        message = "It is part of a night, or has only computer players."
        way_out = {"retry": back, "retry_label": "Back to the game"}
        return refuse(request, 409, "This game has no group of its own", message, **way_out)

    def count_for(group: Group, people: dict[int, int]) -> None:
        match.touch()  # which holds it against a second tap
        match.refresh_from_db()
        if not match.group_id:
            by_name = {names[seat]: person for seat, person in people.items()}
            add_matches_to_group(_with_rematches(match), group, by_name)

    return _remember(request, match, back, names, {}, count_for)


def _remember(
    request: HttpRequest,
    played: Night | Match,
    back: str,
    names: dict[int, str],
    kit: dict[str, Any],
    count_for: Callable[[Group, dict[int, int]], None],
) -> HttpResponse:
    """Ask whose it is, and then have it count for that group, or for a new one with this kit."""
    is_asking = request.method != "POST"
    held = access.held_groups(request)
    form = WhoIsWhoForm(held, request.GET if is_asking else request.POST, names)
    if not played.group_id and not is_asking and form.is_valid():
        if refusal := over_limit(request, NEW_GROUPS):
            return refusal
        try:
            with transaction.atomic():
                group = form.group or _create_here(request, kit)
                group.lock()
                count_for(group, form.people(group))
                if played.group_id != group.pk:  # an earlier tap got there first
                    transaction.set_rollback(True)
        except ValidationError as error:
            form.add_error(None, error)
    if played.group_id:
        return (
            redirect(back) if is_asking else _welcome_holder(request, played.group_id, back, form)
        )
    context = {"form": form, "held": held, "back": back, "names": names.values()}
    context["shows_errors"] = not is_asking
    return render(request, "groups/remember.html", context, status=200 if is_asking else 400)


@private
@require_POST
def put_aside(request: HttpRequest) -> HttpResponse:
    """Stop filling in any group. With `drop`, also take that one out of this browser."""
    response = redirect(way_back(request, None) or "home")
    return access.put_aside(request, response, dropping=request.POST.get("drop", ""))


@private
@require_POST
@access.by_hosts_link
def switch(request: HttpRequest, group: Group) -> HttpResponse:
    return access.use(request, redirect(way_back(request, group) or "home"), group)


@private
@require_safe_or_post
@access.by_hosts_link
def forget(request: HttpRequest, group: Group) -> HttpResponse:
    if request.method != "POST":
        nights = Night.objects.filter(made_for(group))
        matches = Match.objects.filter(made_for(group), night=None).finished()
        context = {
            "group": group,
            "nights": nights.count(),
            "matches": matches.count(),
            "taken_out": sum(rows.filter(group=None).count() for rows in (nights, matches)),
            "in_backups": IN_BACKUPS,
        }
        return render(request, "groups/forget.html", context)
    with deleting() as deletion:
        row = Group.objects.filter(pk=group.pk)
        deletion.groups(row, keep_games="keep_games" in request.POST)
    messages.info(request, f"That group is forgotten. {IN_BACKUPS}")
    return access.put_aside(request, redirect("group-new"), dropping=group.host_key)


def _form_page(request: HttpRequest, form: NewGroupForm, status: int = 200) -> HttpResponse:
    context = {"form": form, "held": access.held_groups(request)}
    return render(request, "groups/new.html", context, status=status)


def _create_here(request: HttpRequest, kit: dict[str, Any]) -> Group:
    view_key = new_key()
    return Group.objects.create(
        view_key=view_key, host_key=access.makers_key(request, view_key), **kit
    )


def _with_rematches(match: Match) -> list[Match]:
    """A match, and those before and after it that belong to no group."""
    run = [match]
    while earlier := Match.objects.filter(rematch=run[0], group=None).first():
        run.insert(0, earlier)
    while later := Match.objects.filter(previous=run[-1], group=None).first():
        run.append(later)
    return run


def _welcome(request: HttpRequest, group: Group) -> HttpResponse:
    messages.info(request, WELCOME)
    return access.use(request, redirect(access.hosts_address(group)), group)


def _welcome_holder(request: HttpRequest, pk: int, back: str, form: WhoIsWhoForm) -> HttpResponse:
    """A night's or a match's link is no key to its group."""
    group, held = Group.objects.filter(pk=pk).first(), access.HELD.read(request)
    if group and (group.host_key in held or access.was_made_here(request, group)):
        learn_time_zone(request, group)
        return redirect(access.hosts_address(group)) if form.group else _welcome(request, group)
    message = "Ask whoever had this group remembered for its link, and open that here."
    return refuse(
        request, 409, "You are already remembered", message, retry=back, retry_label="Back"
    )
