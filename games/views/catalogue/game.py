"""One game's pages: its rules, its demonstration, its variations and its secret."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from games.catalogue.demonstrations import demonstration
from games.catalogue.emblems import emblem_of
from games.catalogue.forms.game_keys import RulesForm
from games.catalogue.forms.our_rules import OurRulesForm
from games.catalogue.link_picture import link_picture
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game, Variation
from games.catalogue.variations import each_variation
from games.common.qr import qr_code
from games.views.catalogue.scorer import scorer_context
from games.views.groups.access import group_shown
from games.views.printing.prerender import prepare_on_screen
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.htmx import is_htmx, moving_to
from games.views.site.context import carried_by

IN_SIGHT = 3  # variations; the rest fold away
DAY = 24 * 60 * 60


def game_or_404(slug: str) -> Game:
    return get_object_or_404(Game.objects.prefetch_related("variations"), slug=slug.lower())


@require_safe
@never_cache
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    form = RulesForm(game_or_404(slug), request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    game, players = form.game, form.cleaned_data["players"]
    carried = carried_by(request)
    prepare_on_screen(request, [game], players)
    switches = [_switch(game, variation, carried) for variation in game.variations_small_first]
    in_sight = len(switches) if len(switches) <= IN_SIGHT + 1 else IN_SIGHT
    group = group_shown(request)
    context = {
        "game": group.worded(game) if group else game,
        "carried": carried,
        "players": players,
        "play_link": carried.play_link(game),
        "is_counting": "count" in request.GET,
        "our_rules": OurRulesForm(game),
        "our_way": group.our_way(game) if group else game,
        "variations": switches,
        "in_sight": switches[:in_sight],
        "folded": switches[in_sight:],
        "unfolded": any(switch["is_on"] for switch in switches[in_sight:]),
        "variations_page": Game.objects.filter(slug=game.variations_page)
        .only("slug", "name")
        .first(),
    }
    if any(each.takes for each in game.chosen):
        address = request.build_absolute_uri(game.get_absolute_url())
        context |= {"address": address, "qr": qr_code(address)}
    if game.scorer:
        context |= scorer_context(game, game.scorer, request.GET)
    if not is_htmx(request):
        return render(request, "catalogue/game.html", context)
    response = render(request, "catalogue/game.html#update", context)
    return moving_to(carried.game_link(game), request, response)


@require_safe
@never_cache
def our_rules(request: HttpRequest, slug: str) -> HttpResponse:
    """Turn the numbers in the form into the address of the game that has them."""
    on_show = RulesForm(game_or_404(slug), request.GET)
    if not on_show.is_valid():
        return refuse_form(request, on_show)
    form = OurRulesForm(on_show.game, request.GET if "set" in request.GET else None)
    if not form.fields:
        return redirect(carried_by(request).game_link(on_show.game))
    if form.is_valid():
        return redirect(carried_by(request).game_link(form.game))
    context = {"game": on_show.game, "our_rules": form}
    return render(
        request, "catalogue/our_rules.html", context, status=400 if form.is_bound else 200
    )


@require_safe
@never_cache
def show(request: HttpRequest, slug: str) -> HttpResponse:
    """“Show me”: a picture strip, or for htmx a player to put in place."""
    form = RulesForm(game_or_404(slug), request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    game, carried = form.game, carried_by(request)
    if not (shown := demonstration(game)):
        message = f"There is no demonstration of {game.title} by these rules."
        rules = {"retry": carried.game_link(game), "retry_label": "Read the rules"}
        return refuse(request, 404, "Nothing to show", message, **rules)
    context = {
        "game": game,
        "shown": shown,
        "carried": carried,
        "play_link": carried.play_link(game),
    }
    template = "catalogue/show.html#player" if is_htmx(request) else "catalogue/show.html"
    return render(request, template, context)


@require_safe
@cache_control(public=True, max_age=DAY)
def emblem(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    return HttpResponse(link_picture(emblem_of(game), game.name), content_type="image/png")


@require_safe
def worth(request: HttpRequest, slug: str) -> HttpResponse:
    """What is this roll worth?"""
    form = RulesForm(game_or_404(slug), request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    if not (scorer := form.game.scorer):
        raise Http404
    context = {"game": form.game, **scorer_context(form.game, scorer, request.GET)}
    template = "catalogue/scorer.html#update" if is_htmx(request) else "catalogue/scorer.html"
    return render(request, template, context, status=400 if context["errors"] else 200)


@require_safe
@never_cache
def variations(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    carried = carried_by(request)
    if not game.variations_page:
        return redirect(f"{carried.game_link(game)}#variations")
    if game.variations_page != game.slug:
        return redirect(carried.link("variations", game.variations_page))
    return render(
        request, "catalogue/variations.html", {"game": game, "editions": each_variation(game)}
    )


@require_safe
@never_cache
def secret(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    if not game.secret:
        raise Http404
    template = "catalogue/secret.html#secret" if is_htmx(request) else "catalogue/secret.html"
    response = render(request, template, {"game": game})
    response["X-Robots-Tag"] = "noindex"
    return response


def _switch(game: Game, variation: Variation, carried: CarriedFilters) -> dict[str, Any]:
    """A link that turns one variation on or off, and the variations that it would turn off."""
    is_on = variation in game.chosen
    if is_on:
        wanted = [each for each in game.chosen if variation.slug not in (each.slug, each.needs)]
    else:
        wanted = _joined_by(variation, game)
    return {
        "variation": variation,
        "is_on": is_on,
        "replaces": [each for each in game.chosen if each not in wanted and not is_on],
        "address": carried.link("game", game.slug, variation=[each.slug for each in wanted]),
    }


def _joined_by(variation: Variation, game: Game) -> list[Variation]:
    """This variation, the one that it needs, and those already on that can stay."""
    joining_slugs = (variation.slug, variation.needs)
    joining = [each for each in game.offered_variations if each.slug in joining_slugs]
    together = list(joining)
    for each in game.chosen:
        if each not in joining and not any(each.clashes_with(new) for new in joining):
            together.append(each)
    present = {each.slug for each in together}
    return [each for each in together if not each.needs or each.needs in present]
