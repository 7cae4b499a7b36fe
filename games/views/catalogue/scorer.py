"""What a roll is worth, for the form on a game's page."""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict
from django.utils.text import slugify

from games.catalogue.forms.rolls import RollForm
from games.catalogue.models import Game
from games.engine.rulebook import Scorer, Standing, Worth


def scorer_context(game: Game, scorer: Scorer, asked: QueryDict) -> dict[str, Any]:
    form = RollForm(asked, scorer=scorer)
    roll = form.cleaned_data["roll"] if form.is_valid() else ()
    return {
        "errors": [error for errors in form.errors.values() for error in errors],
        "typed": asked.get("roll", "")[:60] if form.errors else " ".join(map(str, roll)),
        "roll": roll,
        "to_come": scorer.dice[0] - len(roll),
        **_laid_out(game, scorer.worth(roll) if len(roll) in scorer.dice else []),
    }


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
