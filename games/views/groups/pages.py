"""Look at a remembered group, and change it."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.response import TemplateResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.catalogue.forms.filters import PickForm
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game, Variation
from games.catalogue.variations import variation_named
from games.common.qr import is_local, qr_code
from games.common.rate_limits import RateLimit
from games.groups import standings
from games.groups.forms import (
    CHANGES,
    ActionForm,
    AddPeople,
    ChangeKit,
    GroupChange,
    MarkGame,
    PersonChange,
    RememberRules,
    ViewForm,
    WhoIsHere,
)
from games.groups.history import history_page
from games.groups.models import Group, Verdict, time_zones
from games.planning.standings import POINTS_RULE
from games.views.catalogue.picks import make_picks
from games.views.groups import access
from games.views.groups.playing import learn_time_zone
from games.views.groups.prefill import way_back
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.limits import over_limit
from games.views.shared.saving import save_form

EDITS = RateLimit("changes to groups", 1000, minutes=10)
OCCASIONS_A_PAGE = 8
ALL_SEASONS = 0
ON_THE_EDIT_PAGE = (ChangeKit, AddPeople, PersonChange)


class Named(NamedTuple):
    slug: str
    name: str


class RecordRow(NamedTuple):
    game: str
    variations: str
    holder: str
    day: str
    score: str


@private
@require_safe
@access.by_either_link
def show(request: HttpRequest, visit: access.Visit) -> HttpResponse:
    group, is_host = visit
    form = ViewForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    seasons, number = standings.seasons_of(group), form.cleaned_data["season"]
    if number is not None and number > len(seasons):
        form.add_error("season", f"Give a season from 1 to {len(seasons)}, or 0 for them all.")
        return refuse_form(request, form)

    view_link = request.build_absolute_uri(group.get_absolute_url())
    history = _history(group, form.cleaned_data["page"] or 1)
    is_new = not (history["occasions"] or history["later_page"] or seasons[1:])
    context = {
        "group": group,
        "is_host": is_host,
        "is_new": is_new,
        "key": group.host_key if is_host else group.view_key,
        "view_link": view_link,
        "is_local": is_local(view_link),
        **_standings(group, seasons, len(seasons) if number is None else number),
        **_games(group),
        **history,
    }
    if is_host:
        context["own_link"] = own_link = request.build_absolute_uri(visit.address)
        context["qr_code"] = qr_code(own_link)
        context["is_in_use"] = access.group_in_use(request) == group or not access.held_groups(
            request
        )
        context["suggestions"] = _suggestions(group) if is_new else []
    # Drawn last, so that it can tell of a group that this one pushes off the browser's list.
    response = TemplateResponse(request, "groups/group.html", context)
    return access.hold(request, response, group) if is_host else response


@private
@require_safe_or_post
@access.by_hosts_link
def edit(request: HttpRequest, group: Group) -> HttpResponse:
    if request.method != "POST":
        return _edit_page(request, group)
    action = ActionForm(request.POST)
    if not action.is_valid():
        return refuse_form(request, action)
    if refusal := over_limit(request, EDITS):
        return refusal
    form = CHANGES[action.cleaned_data["action"]](group, request.POST)
    if (status := save_form(form)) != 200:
        return _refusal(request, form, status)
    notice = form.notice
    learn_time_zone(request, None if isinstance(form, ChangeKit) else group)

    back = way_back(request, group, keeps_people=isinstance(form, MarkGame | RememberRules))
    if notice and not back:  # any other page shows the change itself
        messages.info(request, notice)
    if isinstance(form, ON_THE_EDIT_PAGE):
        return redirect("group-edit", group.host_key)
    response = redirect(back or access.hosts_address(group))
    # Who is here is said in order to play, and the page that follows is filled in for them.
    return (
        access.use(request, response, group) if isinstance(form, WhoIsHere) and back else response
    )


def _refusal(request: HttpRequest, form: GroupChange, status: int) -> HttpResponse:
    if isinstance(form, ON_THE_EDIT_PAGE):
        return _edit_page(request, form.group, form, status)
    back = way_back(request, None, keeps_people=True) or access.hosts_address(form.group)
    return refuse(request, 400, "That can't be used", form=form, retry=back, retry_label="Go back")


def _edit_page(
    request: HttpRequest, group: Group, sent: GroupChange | None = None, status: int = 200
) -> HttpResponse:
    """The page of forms. The one that was `sent` comes back with what was typed."""
    unsent_kit = ChangeKit(group)
    context = {
        "group": group,
        "action": reverse("group-edit", args=[group.host_key]),
        "time_zones": time_zones(),
        "kit": sent if isinstance(sent, ChangeKit) else unsent_kit,
        "adding": sent if isinstance(sent, AddPeople) else AddPeople(group),
        "refused": sent if isinstance(sent, PersonChange) else None,
        "asked_about": sent.cleaned_data.get("person") if isinstance(sent, PersonChange) else None,
    }
    return render(request, "groups/edit.html", context, status=status)


def _suggestions(group: Group) -> list[tuple[Game, str]]:
    """Three games to begin with, and the page that starts each for this group."""
    form = PickForm(group.filters.query)
    games = make_picks(form, [], [], group).games if form.is_valid() else []
    carried = CarriedFilters(group.filters, playing_as=group.pk)
    return [(game, carried.play_link(game)) for game in games]


def _standings(group: Group, seasons: list[standings.SeasonDates], number: int) -> dict[str, Any]:
    season = standings.SeasonDates() if number == ALL_SEASONS else seasons[number - 1]
    places = standings.standings_of(group, season)
    return {
        "places": places,
        "rule": POINTS_RULE,
        "anyone_has_scored": any(place.points for place in places),
        "season": number,
        "season_count": len(seasons),
        "season_numbers": range(len(seasons), 0, -1),
        "season_start": season.start and group.on_its_clock(season.start),
        "season_end": season.end and group.on_its_clock(season.end),
    }


def _games(group: Group) -> dict[str, Any]:
    """What they have tried, their records, and their opinions."""
    names, offered = {}, []
    rows = Game.objects.order_by("sort_name").values_list("slug", "name", "hidden", "retired")
    for slug, name, hidden, retired in rows:
        names[slug] = name
        if not hidden and not retired:
            offered.append(Named(slug, name))
    played = group.last_played()
    judged: dict[str, list[Named]] = {verdict: [] for verdict in Verdict.values}
    opinions = group.opinions.order_by("game__sort_name")
    for slug, name, verdict in opinions.values_list("game__slug", "game__name", "verdict"):
        judged[verdict].append(Named(slug, name))
    return {
        "offered": offered,
        "tried": [game.name for game in offered if game.slug in played],
        "untried": [game.name for game in offered if game.slug not in played],
        "favourites": judged[Verdict.FAVOURITE],
        "never": judged[Verdict.NEVER],
        "records": _records(group, names),
    }


def _records(group: Group, names: dict[str, str]) -> list[RecordRow]:
    records = standings.records_of(group)
    varied = {record.game_key.slug for record in records if record.game_key.variations}
    variations: dict[str, dict[str, Variation]] = defaultdict(dict)
    for row in Variation.objects.filter(game__slug__in=varied).annotate(of=F("game__slug")):
        variations[row.of][row.slug] = row
    rows = []
    for record in records:
        key, day = record.game_key, group.on_its_clock(record.set_at)
        chosen = [
            str(variation_named(variations[key.slug], slug) or slug) for slug in key.variations
        ]
        rows.append(
            RecordRow(
                game=names.get(key.slug, key.slug),
                variations=", ".join(chosen),
                holder=record.holder,
                day=f"{day.day} {day:%b %Y}",
                score=f"{record.score:,}",
            )
        )
    return rows


def _history(group: Group, page: int) -> dict[str, Any]:
    one_more = history_page(group, (page - 1) * OCCASIONS_A_PAGE, OCCASIONS_A_PAGE + 1)
    return {
        "occasions": one_more[:OCCASIONS_A_PAGE],
        "later_page": page - 1,
        "earlier_page": page + 1 if len(one_more) > OCCASIONS_A_PAGE else None,
    }
