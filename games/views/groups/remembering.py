"""The ways to have a table remembered, put aside or forgotten."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from games.forms.groups import KitForm, NewTableForm
from games.models import Match, Night, Playgroup
from games.models.allowance import Allowance
from games.models.belonging import file_match, file_night, people_in
from games.models.occasions import matches_outside_nights
from games.models.roster import add_people
from games.planning.guests import told_apart
from games.views.errors import refuse
from games.views.groups import access
from games.views.groups.filling import way_back
from games.views.limits import over_limit
from games.views.matches.pages import match_or_404
from games.views.nights import access as nights
from games.views.private import private

NEW_TABLES = Allowance("new tables", 200, minutes=10)
SECOND_TAP = timedelta(seconds=15)
WELCOME = (
    "You are remembered, and this browser will fill you in from now on. "
    "Bookmark this page: its address is the only key."
)
shows_and_takes = require_http_methods(["GET", "HEAD", "POST"])


@private
@shows_and_takes
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form_page(request, NewTableForm(initial=request.GET.dict()))
    form = NewTableForm(request.POST)
    if not form.is_valid() or form.is_held:
        return _form_page(request, form, 400 if form.errors or form.name_list.doubt else 200)
    if refusal := over_limit(request, NEW_TABLES):
        return refusal
    names = told_apart(form.cleaned_data["names"])
    for held in access.held_tables(request):  # the same form, sent again after Back
        if held.title == form.kit["title"] and [person.name for person in held.members] == names:
            Playgroup.objects.filter(pk=held.pk).update(**form.kit)
            return _welcome(request, held)
    return _welcome(request, _create(names, form.kit))


@private
@require_POST
@nights.by_hosts_link
def from_night(request: HttpRequest, visit: nights.Visit) -> HttpResponse:
    if refusal := over_limit(request, NEW_TABLES):
        return refusal
    night = visit.night
    with night.locked():
        remembered = night.playgroup
        if not remembered:
            names = [str(guest) for guest in night.plan.present]
            playgroup = _held_table_of(request, names) or _create(names, _kit_at(night))
            file_night(night, playgroup)
    if remembered:
        return _already_remembered(request, remembered, visit.address)
    return _welcome(request, playgroup)


@private
@require_POST
def from_match(request: HttpRequest, key: str) -> HttpResponse:
    match = match_or_404(key)
    if refusal := over_limit(request, NEW_TABLES):
        return refusal
    playgroup = None
    with transaction.atomic():
        match.touch()  # which holds it against a second tap
        match.refresh_from_db()
        names = [seat.name for seat in people_in(match)]
        if names and match.slot is None and not match.playgroup:
            playgroup = _held_table_of(request, names) or _create(names, {})
            for each in _with_rematches(match):
                file_match(each, playgroup)
    if playgroup:
        return _welcome(request, playgroup)
    if match.playgroup:
        return _already_remembered(request, match.playgroup, match.get_absolute_url())
    message = "It is part of a night, or has only computer players."
    way_out = {"retry": match.get_absolute_url(), "retry_label": "Back to the game"}
    return refuse(request, 409, "This game has no table of its own", message, **way_out)


@private
@require_POST
def put_aside(request: HttpRequest) -> HttpResponse:
    """Stop filling in any table. With `drop`, also take that one out of this browser."""
    response = redirect(way_back(request, None) or "home")
    return access.put_aside(request, response, dropping=request.POST.get("drop", ""))


@private
@require_POST
@access.by_hosts_link
def switch(request: HttpRequest, playgroup: Playgroup) -> HttpResponse:
    return access.use(request, redirect(way_back(request, playgroup) or "home"), playgroup)


@private
@shows_and_takes
@access.by_hosts_link
def forget(request: HttpRequest, playgroup: Playgroup) -> HttpResponse:
    if request.method != "POST":
        context = {
            "playgroup": playgroup,
            "nights": playgroup.nights.count(),
            "matches": matches_outside_nights(playgroup).count(),
        }
        return render(request, "groups/forget.html", context)
    with transaction.atomic():
        playgroup.lock()
        if "keep_games" not in request.POST:
            playgroup.nights.all().delete()
            playgroup.matches.all().delete()
        playgroup.delete()
    messages.info(request, "That table is forgotten.")
    return access.put_aside(request, redirect("group-new"), dropping=playgroup.host_key)


def _form_page(request: HttpRequest, form: NewTableForm, status: int = 200) -> HttpResponse:
    context = {"form": form, "held": access.held_tables(request)}
    return render(request, "groups/new.html", context, status=status)


@transaction.atomic
def _create(names: Sequence[str], kit: dict[str, Any]) -> Playgroup:
    playgroup = Playgroup.objects.create(**kit)
    add_people(playgroup, names)
    return playgroup


def _kit_at(night: Night) -> dict[str, Any]:
    from_the_brief = KitForm.base_fields.keys() - {"title"}
    kit = {name: getattr(night.plan.brief, name) for name in from_the_brief}
    return kit | {"title": night.title}


def _held_table_of(request: HttpRequest, names: Sequence[str]) -> Playgroup | None:
    """The table that this browser already has for these people, so that it does not get two."""
    for playgroup in access.held_tables(request):
        members = {person.name.casefold() for person in playgroup.members}
        if members.issuperset(map(str.casefold, names)):
            return playgroup
    return None


def _with_rematches(match: Match) -> list[Match]:
    """A match, and those before and after it that belong to no table."""
    run = [match]
    while earlier := Match.objects.filter(rematch=run[0], playgroup=None).first():
        run.insert(0, earlier)
    while later := Match.objects.filter(previous=run[-1], playgroup=None).first():
        run.append(later)
    return run


def _welcome(request: HttpRequest, playgroup: Playgroup) -> HttpResponse:
    messages.info(request, WELCOME)
    return access.use(request, redirect(access.hosts_address(playgroup)), playgroup)


def _already_remembered(request: HttpRequest, playgroup: Playgroup, back: str) -> HttpResponse:
    """A night's or a match's link is no key to its table, but a second tap must get its answer."""
    is_second_tap = timezone.now() - playgroup.created < SECOND_TAP
    if is_second_tap or playgroup in access.held_tables(request):
        return _welcome(request, playgroup)
    message = "Ask whoever had this table remembered for its link, and open that here."
    return refuse(
        request, 409, "You are already remembered", message, retry=back, retry_label="Back"
    )
