"""Three picked games. The address holds the picks; cookies hold what was seen and ruled out."""

from datetime import timedelta
from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django_htmx.http import push_url

from games.forms.filters import PickForm
from games.models import Game
from games.planning.picking import pick, remember
from games.views import selection
from games.views.addresses import address
from games.views.browse import filter_context
from games.views.cookies import ListCookie
from games.views.errors import refuse_form
from games.views.htmx import is_htmx

PICKS = 3
ACTIONS = ("pick", "swap", "rule_out", "bring_back")
SEEN = ListCookie("seen", timedelta(days=90))  # by primary key, as hundreds of slugs would not fit
RULED_OUT = ListCookie("ruled-out", timedelta(hours=12))


@require_safe
@cache_control(private=True, no_cache=True)
def home(request: HttpRequest) -> HttpResponse:
    form = PickForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    asked, filters = form.cleaned_data, form.filters
    ruled_out = remember(RULED_OUT.read(request), asked["rule_out"])
    ruled_out = [slug for slug in ruled_out if slug not in asked["bring_back"]]
    fitting = [game for game in filters.games().defer("shipped") if game.slug not in ruled_out]
    seen = SEEN.read(request)

    acting = any(asked[action] for action in ACTIONS)
    games = _repick(asked, fitting, seen) if acting or not asked["games"] else asked["games"]
    kept = [game.slug for game in games if game.slug in asked["keep"]]
    keys = ",".join(game.key for game in games)
    here = address("home", games=keys, **filters.query, keep=",".join(kept))

    response: HttpResponse
    is_fragment = is_htmx(request)
    if not is_fragment and (acting or games != asked["games"]):
        response = redirect(here)
    else:
        pages = _variations_pages(games)
        misfits = filters.misfits(games)
        context = filter_context(request, filters, "home", found=bool(fitting)) | {
            "picks": [(game, misfits[game.slug]) for game in games],
            "keys": keys,
            "here": here,
            "plan_with_picks": address(
                "night-new", games=keys, without=",".join(ruled_out), **filters.query
            ),
            "kept": kept,
            "fresh": [game for game in games if not acting or game not in asked["games"]],
            "unchanged": games == asked["games"] and (asked["swap"] or asked["pick"] == "new"),
            "fitting": len(fitting),
            "ruled_out": Game.objects.filter(slug__in=ruled_out),
            "variations_pages": pages[-2:] if "more" in request.GET else pages[:2],
            "more_variations": len(pages) > 2,
        }
        response = render(request, "home.html#update" if is_fragment else "home.html", context)
        if is_fragment:
            push_url(response, here)

    SEEN.write(request, response, remember(seen, [str(game.pk) for game in games]))
    if asked["rule_out"] or asked["bring_back"]:
        RULED_OUT.write(request, response, ruled_out)
    if selection.carries_ticks(request):
        selection.store(response, selection.selected(request))
    return response


def _repick(asked: dict[str, Any], fitting: list[Game], seen: list[str]) -> list[Game]:
    """Refill the places of the games that are leaving. The others stay where they are."""
    shown: list[Game] = asked["games"][:PICKS]
    places = [game if _stays(game, asked, fitting) else None for game in shown]
    places += [None] * (PICKS - len(places))
    candidates = {str(game.pk): game for game in fitting if game not in places}
    history = remember(seen, [str(game.pk) for game in shown])
    drawn = iter(pick(list(candidates), history, places.count(None), Random()))
    refilled = (game or candidates.get(next(drawn, "")) for game in places)
    return [game for game in refilled if game]


def _stays(game: Game, asked: dict[str, Any], fitting: list[Game]) -> bool:
    if game.slug in asked["swap"] + asked["rule_out"]:
        return False
    if game.slug in asked["keep"] or not asked["pick"]:
        return True
    return asked["pick"] == "fit" and game in fitting


def _variations_pages(games: list[Game]) -> list[Game]:
    slugs = list(dict.fromkeys(game.variations_page for game in games if game.variations_page))
    found = Game.objects.in_bulk(slugs, field_name="slug")
    return [found[slug] for slug in slugs if slug in found]
