from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from games.catalogue.forms.game_keys import RulesForm
from games.catalogue.forms.rolls import RollForm
from games.catalogue.models import Game
from games.engine.rulebook import Standing, Worth
from games.views.catalogue.game import game_or_404
from games.views.shared.errors import refuse_form
from games.views.shared.htmx import is_htmx


@require_safe
def worth(request: HttpRequest, slug: str) -> HttpResponse:
    """What is this roll worth?"""
    rules = RulesForm(game_or_404(slug), request.GET)
    if not rules.is_valid():
        return refuse_form(request, rules)
    if not (scorer := rules.game.scorer):
        raise Http404
    form = RollForm(request.GET, scorer=scorer)
    roll = form.cleaned_data["roll"] if form.is_valid() else ()
    context = {
        "game": rules.game,
        "errors": [error for errors in form.errors.values() for error in errors],
        "typed": request.GET.get("roll", "")[:60] if form.errors else " ".join(map(str, roll)),
        "roll": roll,
        "to_come": scorer.dice[0] - len(roll),
        **_laid_out(rules.game, scorer.worth(roll) if len(roll) in scorer.dice else []),
    }
    template = "catalogue/scorer.html#update" if is_htmx(request) else "catalogue/scorer.html"
    return render(request, template, context, status=400 if form.errors else 200)


def _laid_out(game: Game, answers: Sequence[Worth | Standing]) -> dict[str, Any]:
    labels = {slugify(row.label): row.label for row in game.sheet_row_list}
    worths = [answer for answer in answers if isinstance(answer, Worth)]
    return {
        "standings": [answer for answer in answers if isinstance(answer, Standing)],
        "worths": [
            (labels.get(worth.box, worth.box.replace("-", " ").capitalize()), worth)
            for worth in sorted(worths, key=lambda worth: -worth.points)
            if worth.points or not worth.box
        ],
        "has_zeros": any(worth.box and not worth.points for worth in worths),
    }
