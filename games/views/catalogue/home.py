"""Three picked games. The address holds the picks; cookies hold what was seen and ruled out."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.catalogue.filters import NUMBER_FILTERS
from games.catalogue.forms.filters import FilterForm, PickForm
from games.catalogue.models import Game
from games.catalogue.near_fits import variations_that_fit
from games.planning.picking import remember
from games.views.catalogue import selection
from games.views.catalogue.cards import card_for
from games.views.catalogue.filter_notes import filter_context
from games.views.catalogue.picks import PICKS, Picks, make_picks
from games.views.groups.access import group_in_use
from games.views.groups.prefill import filled_in, for_picking
from games.views.printing.prerender import prepare_on_screen
from games.views.shared.cookies import ListCookie
from games.views.shared.errors import refuse_form
from games.views.shared.htmx import is_htmx, moving_to
from games.views.site.renewal import renews_keys

SEEN = ListCookie("seen", timedelta(days=90))  # by primary key, as hundreds of slugs would not fit
RULED_OUT = ListCookie("ruled-out", timedelta(hours=12))
VARIATIONS_PAGES = 2  # linked at a time


@require_safe
@never_cache
@renews_keys
@filled_in(for_picking)
def home(request: HttpRequest) -> HttpResponse:
    form = PickForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    asked = form.cleaned_data
    ruled_out = remember(RULED_OUT.read(request), asked["rule_out"])
    ruled_out = [slug for slug in ruled_out if slug not in asked["bring_back"]]
    seen = remember(SEEN.read(request), _ids(form.shown))
    picks = make_picks(form, seen, ruled_out, group_in_use(request))

    response = _respond(request, form, picks)
    SEEN.write(request, response, remember(seen, _ids(picks.games)))
    if asked["rule_out"] or asked["bring_back"]:
        RULED_OUT.write(request, response, ruled_out)
    return response


def _respond(request: HttpRequest, form: PickForm, picks: Picks) -> HttpResponse:
    ticked = selection.ticked(request)
    is_settled = picks.games == form.cleaned_data["games"] and not form.acts
    if not is_htmx(request) and (not is_settled or selection.comes_from_a_box(request)):
        return selection.store(request, redirect(picks.address), ticked)

    prepare_on_screen(request, picks.games, picks.carried.filters.players)
    context = _context(request, form, picks) | selection.context(ticked, picks.address)
    if is_htmx(request):
        context["fresh"] = [game for game in picks.games if game not in form.shown]
        context["keeps_fewer"] = picks.carried.keep != form.carried.keep
        return moving_to(
            picks.address, request, render(request, "catalogue/home.html#update", context)
        )
    context |= {"fresh": picks.games, "form": FilterForm(initial=picks.carried.filters.query)}
    return selection.store(request, render(request, "catalogue/home.html", context), ticked)


def _context(request: HttpRequest, form: PickForm, picks: Picks) -> dict[str, Any]:
    asked, filters = form.cleaned_data, picks.carried.filters
    cards = [card_for(game, picks.carried) for game in picks.games]
    for card in cards:
        card.misfits = filters.misfits(card.game)

    page_slugs = [game.variations_page for game in picks.games if game.variations_page]
    named = _names([*page_slugs, *picks.ruled_out, *picks.swapped[:1]])
    pages = [named[slug] for slug in dict.fromkeys(page_slugs) if slug in named]
    shows_later_pages = "more" in request.GET

    wanted_a_change = asked["swap"] or asked["pick"] == "new"
    is_short_of_games = len(picks.fitting) < PICKS or any(card.misfits for card in cards)
    also_fitting = variations_that_fit(filters, picks.fitting) if is_short_of_games else []
    return filter_context(picks.carried, "home", found=bool(picks.fitting)) | {
        "picks": picks,
        "tucked_away": picks.carried.hidden_fields(*NUMBER_FILTERS, "keep"),
        "cards": cards,
        "fitting": len(picks.fitting),
        "unchanged": wanted_a_change and picks.games == form.shown,
        "swapped_out": named.get(picks.swapped[0]) if picks.swapped else None,
        "ruled_out": [named[slug] for slug in picks.ruled_out if slug in named],
        "variations_that_fit": also_fitting,
        "variations_pages": (
            pages[-VARIATIONS_PAGES:] if shows_later_pages else pages[:VARIATIONS_PAGES]
        ),
        "more_variations": len(pages) > VARIATIONS_PAGES,
        "shows_later_pages": shows_later_pages,
    }


def _names(slugs: list[str]) -> dict[str, Game]:
    return Game.objects.only("slug", "name").in_bulk(slugs, field_name="slug")


def _ids(games: list[Game]) -> list[str]:
    return [str(game.pk) for game in games]
