import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.engine import rulebook
from games.engine.words import counted
from games.forms.fields import quoted
from games.forms.rolls import RollForm
from games.management.forms import valid_form


class Command(BaseCommand):
    help = "Say what a roll is worth, and why."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="SLUG", type=str.lower)
        parser.add_argument("roll", nargs="+", metavar="DIE", help="3 3 5, 3,3,5 or 335")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, game: str, roll: list[str], **options: Any) -> None:
        scorers = {slug: rulebook.rules_for(slug).scorer for slug in rulebook.slugs()}
        scorer = scorers.get(game)
        if not scorer:
            known = ", ".join(slug for slug in scorers if scorers[slug])
            raise CommandError(
                f"{quoted(game)} is not a game whose rolls score alone. Try: {known}."
            )
        dice = valid_form(RollForm, {"roll": " ".join(roll)}, scorer=scorer).cleaned_data["roll"]
        if not dice:
            raise CommandError("roll: Give the faces, such as 3 3 5.")
        worths = scorer.worth(dice)
        if options["json"]:
            self.stdout.write(json.dumps({worth.box or "points": worth.points for worth in worths}))
            return
        for worth in worths:
            box = f"{worth.box}: " if worth.box else ""
            self.stdout.write(f"{box}{counted(worth.points, 'point')}. {worth.why}")
