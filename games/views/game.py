"""One game's pages: its rules, its variations and its secret."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.forms.rules import RulesForm
from games.models import Game, Variation
from games.models.variation import each_variation
from games.views import selection
from games.views.addresses import address
from games.views.errors import refuse_form
from games.views.htmx import is_htmx


def game_or_404(slug: str) -> Game:
    return get_object_or_404(Game.objects.prefetch_related("variations"), slug=slug.lower())


@require_safe
@cache_control(private=True, no_cache=True)
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    form = RulesForm(game_or_404(slug), request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    game, players = form.game, form.cleaned_data["players"]
    context = {
        "game": game,
        "players": players,
        "variations": [_switch(game, each, players) for each in game.variations.all()],
        "variations_page": Game.objects.filter(slug=game.variations_page).first(),
        "selected": selection.selected(request),
    }
    return render(request, "game.html", context)


@require_safe
def variations(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    if not game.variations_page:
        return redirect(f"{game.get_absolute_url()}#variations")
    if game.variations_page != game.slug:
        return redirect("variations", game.variations_page)
    return render(request, "variations.html", {"game": game, "editions": each_variation(game)})


@require_safe
def secret(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_or_404(slug)
    if not game.secret:
        raise Http404
    template = "secret.html#secret" if is_htmx(request) else "secret.html"
    response = render(request, template, {"game": game})
    response["X-Robots-Tag"] = "noindex"
    return response


def _switch(game: Game, variation: Variation, players: int | None) -> dict[str, Any]:
    """A link that turns one variation on or off, keeping the others that can stay."""
    is_on = variation in game.chosen
    if is_on:
        wanted = [each for each in game.chosen if variation.slug not in (each.slug, each.needs)]
    else:
        joining = [
            each for each in game.variations.all() if each.slug in (variation.slug, variation.needs)
        ]
        staying = [
            each
            for each in game.chosen
            if each not in joining and not any(map(each.clashes_with, joining))
        ]
        present = {"", *(each.slug for each in staying + joining)}
        wanted = [each for each in staying + joining if each.needs in present]
    slugs = [each.slug for each in wanted]
    return {
        "variation": variation,
        "is_on": is_on,
        "address": address("game", game.slug, variation=slugs, players=players),
    }
