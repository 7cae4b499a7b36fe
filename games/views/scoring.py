from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from games.engine.rulebook import rules_for
from games.forms.rolls import RollForm
from games.views.game import game_or_404
from games.views.htmx import is_htmx


@require_safe
def worth(request: HttpRequest, slug: str) -> HttpResponse:
    """What is this roll worth?"""
    game = game_or_404(slug)
    scorer = rules_for(game.slug).scorer if game.has_engine else None
    if not scorer:
        raise Http404
    form = RollForm(request.GET, scorer=scorer)
    roll = form.cleaned_data["roll"] if form.is_valid() else ()
    labels = {slugify(row.label): row.label for row in game.sheet_row_list}
    worths = scorer.worth(roll) if len(roll) in scorer.dice else []
    context = {
        "game": game,
        "errors": [error for errors in form.errors.values() for error in errors],
        "typed": request.GET.get("roll", "")[:60] if form.errors else " ".join(map(str, roll)),
        "roll": roll,
        "to_come": scorer.dice[0] - len(roll),
        "worths": [
            (labels.get(worth.box, worth.box), worth)
            for worth in sorted(worths, key=lambda worth: -worth.points)
        ],
    }
    template = "worth.html#update" if is_htmx(request) else "worth.html"
    return render(request, template, context, status=400 if form.errors else 200)
