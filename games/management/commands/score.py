import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils.text import capfirst

from games.catalogue.forms.rolls import RollForm
from games.catalogue.forms.simulation import RunningGameForm
from games.common.fields import quoted
from games.engine import rulebook
from games.engine.rulebook import Scorer, Standing, Worth
from games.engine.words import counted
from games.management.database import bring_up_to_date
from games.management.forms import valid_form
from games.planning.game_key import GameKey


class Command(BaseCommand):
    help = "Say what a roll is worth, and why."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="SLUG[:VARIATION]", type=str.lower)
        parser.add_argument("roll", nargs="+", metavar="DIE", help="3 3 5, 3,3,5 or 335")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, game: str, roll: list[str], **options: Any) -> None:
        scorer = scorer_named(game)
        dice = valid_form(RollForm, {"roll": " ".join(roll)}, scorer=scorer).cleaned_data["roll"]
        if not dice:
            raise CommandError("roll: Give the faces, such as 3 3 5.")
        answers = scorer.worth(dice)
        if options["json"]:
            fields: dict[str, Any] = {}
            for answer in answers:
                fields |= as_data(answer)
            self.stdout.write(json.dumps(fields))
        else:
            self.stdout.write("\n".join(map(in_words, answers)))


def scorer_named(typed: str) -> Scorer:
    key = GameKey(typed)
    slug = key.slug
    usual = rulebook.rules_for(slug).scorer_for() if slug in rulebook.slugs() else None
    if not usual:
        known = ", ".join(each for each in rulebook.slugs() if rulebook.rules_for(each).scorer)
        raise CommandError(f"{quoted(slug)} is not a game whose rolls score alone. Try: {known}.")
    if not key.variations:
        return usual
    bring_up_to_date()  # only the catalogue knows which variations need or exclude each other
    varied: Scorer = valid_form(RunningGameForm, {"game": key}).cleaned_data["game"].scorer
    return varied


def as_data(answer: Worth | Standing) -> dict[str, Any]:
    if isinstance(answer, Worth):
        return {answer.box or "points": answer.points}
    return {"hand": answer.hand, "beats": float(answer.beats), "loses_to": float(answer.loses_to)}


def in_words(answer: Worth | Standing) -> str:
    if isinstance(answer, Standing):
        return f"{capfirst(answer.hand)}. {answer.why}"
    box = f"{answer.box}: " if answer.box else ""
    return f"{box}{counted(answer.points, 'point')}. {answer.why}"
