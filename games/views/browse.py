"""The list of all games."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.addresses import Told
from games.forms.filters import FilterForm, ListForm
from games.forms.games import games_on_offer
from games.models import Game
from games.models.choices import Collection, Group
from games.models.estimates import TIMED_BY
from games.models.filters import Filters
from games.models.game import by_dice
from games.models.near_fits import variations_that_fit
from games.views import searching, selection
from games.views.cards import Card, Row, card_for, row_for
from games.views.errors import refuse, refuse_form
from games.views.filter_notes import filter_context
from games.views.groups.filling import filled_in, for_finding
from games.views.htmx import is_htmx, moving_to, sent_by
from games.views.renewal import renews_keys


class Section(NamedTuple):
    heading: str
    rows: list[Row]


class Chip(NamedTuple):
    label: str
    link: str
    is_on: bool


@require_safe
@never_cache
@renews_keys
@filled_in(for_finding)
def browse(request: HttpRequest) -> HttpResponse:
    form = ListForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    told, opened = form.told, games_on_offer(form.cleaned_data["open"])
    if sent_by(request).startswith("open-"):
        return _just_the_card(request, told, opened)

    opened_key = opened[0].key if opened else ""
    here = told.link("games", open=opened_key)
    ticked = selection.ticked(request)
    if selection.comes_from_a_box(request):
        return selection.store(request, redirect(here), ticked)

    context = _results(told, opened) | selection.context(ticked, here)
    groups = context["groups"]
    context |= {
        "opened": opened_key,
        "menus": {
            "Dice groups": [_group_chip(told, group) for group in groups],
            "Collections": [_collection_chip(told, collection) for collection in Collection],
        },
        "unfiltered": told.with_filters(Filters()).link("games"),
    }
    if is_htmx(request):
        return moving_to(here, request, render(request, "browse.html#update", context))
    context["has_unseen_filter"] = bool(told.filters.without("group", "collection").wishes)
    context["form"] = FilterForm(initial=told.filters.query)
    context["form"].fields["group"].choices = [(group.value, group.label) for group in groups]
    return selection.store(request, render(request, "browse.html", context), ticked)


def _just_the_card(request: HttpRequest, told: Told, opened: list[Game]) -> HttpResponse:
    if not opened:
        return refuse(request, 404, "That game is no longer on the list", "Reload the page.")
    context = {"card": card_for(opened[0], told), "told": told, "players": told.filters.players}
    return render(request, "browse.html#opened", context)


def _results(told: Told, opened: list[Game]) -> dict[str, Any]:
    filters = told.filters
    suggestions: dict[str, Any] = {}
    if filters.q:
        games = list(filters.games().defer("shipped").prefetch_related("variations"))
        found = searching.sort_matches(games, filters.q)
        headed = {"By name": found.named, "In the rules": found.in_rules}
        suggestions = searching.suggestions(told, found)
        if len(found.named) == 1 and not opened:
            opened = found.named
    else:
        timing = TIMED_BY if filters.players else ()
        games = filters.among(Game.objects.on_offer().for_rows(*timing, *filters.reads))
        headed = by_dice(games)

    cards: dict[str, Card] = {game.key: card_for(game, told) for game in opened}
    sections = [
        Section(heading, _rows(members, told, cards))
        for heading, members in headed.items()
        if members
    ]
    return {
        "sections": sections,
        "count": len(games),
        "groups": _groups(filters, games),
        "variations_that_fit": variations_that_fit(filters, [game.pk for game in games]),
        **suggestions,
        **filter_context(told, "games", found=bool(games)),
    }


def _groups(filters: Filters, listed: list[Game]) -> list[Group]:
    """The dice groups to choose from. "Four dice" is one only where it would list a game."""
    if filters.group:
        return filters.without("group").games().dice_groups()
    return Group.shown(with_four=any(game.group == Group.FOUR for game in listed))


def _rows(games: list[Game], told: Told, cards: dict[str, Card]) -> list[Row]:
    list_link = told.link("games")
    return [row_for(game, told.filters, list_link, cards.get(game.key)) for game in games]


def _group_chip(told: Told, group: Group) -> Chip:
    """A link to just this group, or to every group if it is already the one on show."""
    is_on = told.filters.group == (group.value,)
    wanted = () if is_on else (group.value,)
    return Chip(group.label, told.changing(group=wanted).link("games"), is_on)


def _collection_chip(told: Told, collection: Collection) -> Chip:
    is_on = told.filters.collection == collection
    wanted = "" if is_on else collection.value
    return Chip(collection.label, told.changing(collection=wanted).link("games"), is_on)
