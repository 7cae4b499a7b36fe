"""The ways to have a group remembered, put aside or forgotten."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.common.keys import new_key
from games.common.rate_limits import RateLimit
from games.deleting import IN_BACKUPS, deleting, made_for
from games.groups.forms import KitForm, NewGroupForm
from games.groups.membership import add_matches_to_group, add_night_to_group, add_people, people_in
from games.groups.models import Group
from games.matches.models import Match
from games.nights.models import Night
from games.planning.guests import told_apart
from games.text.names import name_key
from games.views.groups import access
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
        return _form_page(request, NewGroupForm(initial=request.GET.dict()))
    form = NewGroupForm(request.POST)
    if not form.is_valid() or form.is_held:
        return _form_page(request, form, 400 if form.errors or form.name_list.doubt else 200)
    if refusal := over_limit(request, NEW_GROUPS):
        return refusal
    names = told_apart(form.cleaned_data["names"])
    for held in access.held_groups(request):  # the same form, sent again after Back
        if held.title == form.kit["title"] and [person.name for person in held.members] == names:
            Group.objects.filter(pk=held.pk).update(**form.kit)
            return _welcome(request, held)
    return _welcome(request, _create(names, form.kit, key_for(request)))


@private
@require_POST
@nights.by_hosts_link
def from_night(request: HttpRequest, visit: nights.Visit) -> HttpResponse:
    if refusal := over_limit(request, NEW_GROUPS):
        return refusal
    night = visit.night
    names = [str(guest) for guest in night.plan.present]
    with transaction.atomic():
        held = _held_group_of(request, names)
        night.lock()
        if not night.group_id:
            add_night_to_group(night, held or _create_here(request, names, _kit_at(night)))
    return _welcome_holder(request, night.group_id, visit.address)


@private
@require_POST
def from_match(request: HttpRequest, key: str) -> HttpResponse:
    match = match_or_404(key)
    if refusal := over_limit(request, NEW_GROUPS):
        return refusal
    names = [seat.name for seat in people_in(match)]
    with transaction.atomic():
        held = _held_group_of(request, names)
        match.touch()  # which holds it against a second tap
        match.refresh_from_db()
        if names and match.slot is None and not match.group_id:
            add_matches_to_group(_with_rematches(match), held or _create_here(request, names, {}))
    if match.group_id:
        return _welcome_holder(request, match.group_id, match.get_absolute_url())
    message = "It is part of a night, or has only computer players."
    way_out = {"retry": match.get_absolute_url(), "retry_label": "Back to the game"}
    return refuse(request, 409, "This game has no group of its own", message, **way_out)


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


@transaction.atomic
def _create(names: Sequence[str], kit: dict[str, Any], key: str) -> Group:
    group, is_new = Group.objects.get_or_create(host_key=key, defaults=kit)
    if is_new:
        add_people(group, names)
    return group


def _create_here(request: HttpRequest, names: Sequence[str], kit: dict[str, Any]) -> Group:
    view_key = new_key()
    return _create(names, kit | {"view_key": view_key}, access.makers_key(request, view_key))


def _kit_at(night: Night) -> dict[str, Any]:
    from_the_brief = KitForm.base_fields.keys() - {"title"}
    kit = {name: getattr(night.plan.brief, name) for name in from_the_brief}
    return kit | {"title": night.title}


def _held_group_of(request: HttpRequest, names: Sequence[str]) -> Group | None:
    """The group that this browser already has for these people, so that it does not get two.

    It is locked, as that must come before the lock of the night or match that is to join it.
    """
    for group in access.held_groups(request):
        members = {name_key(person.name) for person in group.members}
        if members.issuperset(map(name_key, names)):
            group.lock()
            return group
    return None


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


def _welcome_holder(request: HttpRequest, pk: int | None, back: str) -> HttpResponse:
    """A night's or a match's link is no key to its group."""
    group, held = Group.objects.filter(pk=pk or 0).first(), access.HELD.read(request)
    if group and (group.host_key in held or access.was_made_here(request, group)):
        return _welcome(request, group)
    message = "Ask whoever had this group remembered for its link, and open that here."
    return refuse(
        request, 409, "You are already remembered", message, retry=back, retry_label="Back"
    )
