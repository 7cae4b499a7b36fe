"""The list of all games."""

import json
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.catalogue.estimates import TIMED_BY
from games.catalogue.filters import TAG_FILTERS, Filters
from games.catalogue.forms.filters import FilterForm, ListForm
from games.catalogue.forms.game_keys import games_on_offer
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game, by_dice
from games.catalogue.near_fits import variations_that_fit
from games.catalogue.wording import list_title
from games.groups.models import Group
from games.printing.layout.rule_pages import BOOKLET_FROM
from games.views.catalogue import searching, selection
from games.views.catalogue.cards import Row, card_for, row_for
from games.views.catalogue.filter_notes import filter_context
from games.views.groups.access import group_shown
from games.views.groups.prefill import filled_in, for_finding
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.htmx import is_htmx, moving_to, sent_by
from games.views.site.renewal import renews_keys

CROWD = 9  # people, from which few games fit one table
FOLDED = [name for name in TAG_FILTERS if name != "collection"]  # under "More filters"


class Section(NamedTuple):
    heading: str
    rows: list[Row]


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
    if selection.is_sent(request) and not is_htmx(request):
        return selection.store(request, redirect(here), ticked)

    filters = carried.filters
    context = _results(carried, opened, group_shown(request))
    in_rows = {row.key for section in context["sections"] for row in section.rows}
    context |= {
        "title": list_title(filters),
        "address": CarriedFilters(Filters(collection=filters.collection, group=filters.group)).link(
            "games"
        ),
        "opened": opened_key,
        "folded_filters": [filters.describe(name) for name in filters.query if name in FOLDED],
        "unfiltered": carried.with_filters(Filters()).link("games"),
        "ticked_games": ticked,
        "ticked_keys": [game.key for game in ticked],
        "ticked_elsewhere": [game for game in ticked if game.key not in in_rows],
        "ticked_titles": json.dumps({game.key: game.title for game in ticked}),
        "is_crowd": (filters.players or 0) >= CROWD,
        "is_a_booklet": context["count"] >= BOOKLET_FROM,
    }
    if is_htmx(request):
        return moving_to(here, request, render(request, "catalogue/browse.html#update", context))
    context["form"] = FilterForm(initial=filters.query)
    return selection.store(request, render(request, "catalogue/browse.html", context), ticked)


def _just_the_card(
    request: HttpRequest, carried: CarriedFilters, opened: list[Game]
) -> HttpResponse:
    if not opened:
        return refuse(request, 404, "That game is no longer on the list", "Reload the page.")
    context = {
        "card": card_for(opened[0], carried, group_shown(request)),
        "carried": carried,
        "players": carried.filters.players,
    }
    return render(request, "catalogue/browse.html#opened", context)


def _results(carried: CarriedFilters, opened: list[Game], group: Group | None) -> dict[str, Any]:
    filters = carried.filters
    suggestions: dict[str, Any] = {}
    if filters.q:
        games = list(filters.games().prefetch_related("variations"))
        found = searching.sort_matches(games, filters.q)
        found = found._replace(named=searching.our_way(found.named, filters, group))
        headed = {"By name": found.named, "In the rules": found.in_rules}
        suggestions = searching.suggestions(carried, found)
        if len(found.named) == 1 and not opened:
            opened = found.named
    else:
        timing = TIMED_BY if filters.players else ()
        games = filters.among(Game.objects.on_offer().for_rows(*timing, *filters.reads))
        games = searching.our_way(games, filters, group)
        headed = by_dice(games)

    cards = {game.key: card_for(game, carried, group) for game in opened}
    sections = [
        Section(heading, [row_for(game, carried, cards.get(game.key)) for game in members])
        for heading, members in headed.items()
        if members
    ]
    return {
        "sections": sections,
        "count": len(games),
        "variations_that_fit": variations_that_fit(filters, [game.pk for game in games]),
        **suggestions,
        **filter_context(carried, "games", found=bool(games)),
    }
