"""The list of all games."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.catalogue.choices import Collection, DiceGroup
from games.catalogue.estimates import TIMED_BY
from games.catalogue.filters import Filters
from games.catalogue.forms.filters import FilterForm, ListForm
from games.catalogue.forms.game_keys import games_on_offer
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game, by_dice
from games.catalogue.near_fits import variations_that_fit
from games.views.catalogue import searching, selection
from games.views.catalogue.cards import Card, Row, card_for, row_for
from games.views.catalogue.filter_notes import filter_context
from games.views.groups.prefill import filled_in, for_finding
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.htmx import is_htmx, moving_to, sent_by
from games.views.site.renewal import renews_keys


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
    carried, opened = form.carried, games_on_offer(form.cleaned_data["open"])
    if sent_by(request).startswith("open-"):
        return _just_the_card(request, carried, opened)

    opened_key = opened[0].key if opened else ""
    here = carried.link("games", open=opened_key)
    ticked = selection.ticked(request)
    if selection.comes_from_a_box(request):
        return selection.store(request, redirect(here), ticked)

    context = _results(carried, opened) | selection.context(ticked, here)
    groups = context["groups"]
    context |= {
        "opened": opened_key,
        "menus": {
            "Dice groups": [_group_chip(carried, group) for group in groups],
            "Collections": [_collection_chip(carried, collection) for collection in Collection],
        },
        "unfiltered": carried.with_filters(Filters()).link("games"),
    }
    if is_htmx(request):
        return moving_to(here, request, render(request, "catalogue/browse.html#update", context))
    context["has_unseen_filter"] = bool(carried.filters.without("group", "collection").wishes)
    context["form"] = FilterForm(initial=carried.filters.query)
    context["form"].fields["group"].choices = [(group.value, group.label) for group in groups]
    return selection.store(request, render(request, "catalogue/browse.html", context), ticked)


def _just_the_card(
    request: HttpRequest, carried: CarriedFilters, opened: list[Game]
) -> HttpResponse:
    if not opened:
        return refuse(request, 404, "That game is no longer on the list", "Reload the page.")
    context = {
        "card": card_for(opened[0], carried),
        "carried": carried,
        "players": carried.filters.players,
    }
    return render(request, "catalogue/browse.html#opened", context)


def _results(carried: CarriedFilters, opened: list[Game]) -> dict[str, Any]:
    filters = carried.filters
    suggestions: dict[str, Any] = {}
    if filters.q:
        games = list(filters.games().defer("shipped").prefetch_related("variations"))
        found = searching.sort_matches(games, filters.q)
        headed = {"By name": found.named, "In the rules": found.in_rules}
        suggestions = searching.suggestions(carried, found)
        if len(found.named) == 1 and not opened:
            opened = found.named
    else:
        timing = TIMED_BY if filters.players else ()
        games = filters.among(Game.objects.on_offer().for_rows(*timing, *filters.reads))
        headed = by_dice(games)

    cards: dict[str, Card] = {game.key: card_for(game, carried) for game in opened}
    sections = [
        Section(heading, _rows(members, carried, cards))
        for heading, members in headed.items()
        if members
    ]
    return {
        "sections": sections,
        "count": len(games),
        "groups": _groups(filters, games),
        "variations_that_fit": variations_that_fit(filters, [game.pk for game in games]),
        **suggestions,
        **filter_context(carried, "games", found=bool(games)),
    }


def _groups(filters: Filters, listed: list[Game]) -> list[DiceGroup]:
    """The dice groups to choose from. "Four dice" is one only where it would list a game."""
    if filters.group:
        return filters.without("group").games().dice_groups()
    return DiceGroup.shown(with_four=any(game.group == DiceGroup.FOUR for game in listed))


def _rows(games: list[Game], carried: CarriedFilters, cards: dict[str, Card]) -> list[Row]:
    list_link = carried.link("games")
    return [row_for(game, carried.filters, list_link, cards.get(game.key)) for game in games]


def _group_chip(carried: CarriedFilters, group: DiceGroup) -> Chip:
    """A link to just this group, or to every group if it is already the one on show."""
    is_on = carried.filters.group == (group.value,)
    wanted = () if is_on else (group.value,)
    return Chip(group.label, carried.changing(group=wanted).link("games"), is_on)


def _collection_chip(carried: CarriedFilters, collection: Collection) -> Chip:
    is_on = carried.filters.collection == collection
    wanted = "" if is_on else collection.value
    return Chip(collection.label, carried.changing(collection=wanted).link("games"), is_on)
