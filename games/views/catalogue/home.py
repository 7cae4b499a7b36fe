"""Three picked games. The address holds the picks; cookies hold what was seen and ruled out."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import replace_url

from games.catalogue.filters import NUMBER_FILTERS
from games.catalogue.forms.filters import PICKS, FilterForm, PickForm
from games.catalogue.models import Game
from games.catalogue.near_fits import variations_that_fit
from games.engine.words import listed
from games.groups.models import Group
from games.planning.picking import remember
from games.views.catalogue import selection
from games.views.catalogue.cards import card_for
from games.views.catalogue.filter_notes import filter_context
from games.views.catalogue.picks import Picks, make_picks
from games.views.groups.access import group_shown
from games.views.groups.prefill import filled_in, for_finding
from games.views.matches.unfinished import unfinished_on
from games.views.printing.prerender import prepare_on_screen
from games.views.shared.cookies import ListCookie
from games.views.shared.errors import refuse_form
from games.views.shared.htmx import is_htmx, moving_to
from games.views.site.renewal import renews_keys

SEEN = ListCookie("seen", timedelta(days=90))  # by primary key, as hundreds of slugs would not fit
RULED_OUT = ListCookie("ruled-out", timedelta(hours=12))

MOST_UNFINISHED = 2  # on show; a game's Play page lists the rest


@require_safe
@never_cache
@renews_keys
@filled_in(for_finding)
def home(request: HttpRequest) -> HttpResponse:
    form = PickForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    asked = form.cleaned_data
    ruled_out = remember(RULED_OUT.read(request), asked["rule_out"])
    ruled_out = [slug for slug in ruled_out if slug not in asked["bring_back"]]
    seen = remember(SEEN.read(request), _ids(form.shown))
    picks = make_picks(form, seen, ruled_out, group_shown(request))

    response = _respond(request, form, picks)
    if "tick" in request.GET:
        selection.store(request, response, selection.ticked(request))
    SEEN.write(request, response, remember(seen, _ids(picks.games)))
    if asked["rule_out"] or asked["bring_back"]:
        RULED_OUT.write(request, response, ruled_out)
    return response


def _respond(request: HttpRequest, form: PickForm, picks: Picks) -> HttpResponse:
    is_settled = picks.games == form.cleaned_data["games"] and not form.acts
    if not is_htmx(request) and not is_settled:
        return redirect(picks.address)

    prepare_on_screen(request, picks.games, picks.carried.filters.players)
    context = _context(form, picks, group_shown(request))
    if not is_htmx(request):
        context |= {"fresh": picks.games, "form": FilterForm(initial=picks.carried.filters.query)}
        context["unfinished"] = unfinished_on(request)[:MOST_UNFINISHED]
        return render(request, "catalogue/home.html", context)
    context["fresh"] = [game for game in picks.games if game not in form.shown]
    response = render(request, "catalogue/home.html#update", context)
    # Keeping a game is no step for Back to undo.
    return (
        replace_url(response, picks.address)
        if is_settled
        else moving_to(picks.address, request, response)
    )


def _context(form: PickForm, picks: Picks, group: Group | None) -> dict[str, Any]:
    asked, carried, filters = form.cleaned_data, picks.carried, picks.carried.filters
    cards = [card_for(game, carried, group) for game in picks.games]
    for card in cards:
        card.misfits = list(map(filters.describe, filters.failed_however_seated(card.game)))
    named = _names([*picks.ruled_out, *picks.swapped[:1]])
    fitting = [int(option.id) for option in picks.pool.options]
    is_short_of_games = len(fitting) < PICKS or any(card.misfits for card in cards)
    banned = group.brief.history.banned if group else ()
    variations = variations_that_fit(filters, fitting) if is_short_of_games else []
    return filter_context(carried, "home", found=bool(fitting)) | {
        "picks": picks,
        "cards": cards,
        "choice": listed((game.title for game in picks.games), "or") if cards else "",
        "fitting": len(fitting),
        "tucked_away": carried.hidden_fields(*NUMBER_FILTERS, "keep"),
        "filters_to_remove": [
            (filters.describe(name), carried.without(name).link("home"))
            for name in filters.query
            if name not in NUMBER_FILTERS
        ],
        "unchanged": (asked["swap"] or asked["pick"] == "new") and picks.games == form.shown,
        "swapped_out": named.get(picks.swapped[0]) if picks.swapped else None,
        "ruled_out": [named[slug] for slug in picks.ruled_out if slug in named],
        "variations_that_fit": [each for each in variations if each.game.slug not in banned],
    }


def _names(slugs: list[str]) -> dict[str, Game]:
    return Game.objects.only("slug", "name").in_bulk(slugs, field_name="slug")


def _ids(games: list[Game]) -> list[str]:
    return [str(game.pk) for game in games]
