from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandParser
from django.db import DataError, IntegrityError

from games.engine.words import counted, listed
from games.management.asking import add_yes_flag, ask_first
from games.management.backups.files import read_heading, read_rows, refusal
from games.management.backups.rows import replace_everything
from games.management.database import bring_up_to_date, one_at_a_time
from games.models import Game, Match, Night

UNFIT = (DataError, IntegrityError, LookupError, TypeError, ValidationError, ValueError)


class Command(BaseCommand):
    help = "Replace everything stored with a backup's contents."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        add_yes_flag(parser)

    def handle(self, *args: Any, file: Path, yes: bool, **options: Any) -> None:
        heading = read_heading(file)
        bring_up_to_date()
        if not yes and (existing := stored()):
            ask_first(f"replace {existing} with the backup of {heading.made}")
        with one_at_a_time():
            try:
                replace_everything(heading.migrations, read_rows(file))
            except UNFIT as error:
                raise refusal(file, "holds data that this database cannot take") from error
        if options["verbosity"]:
            contents = stored() or "the shipped games alone"
            self.stdout.write(f"Restored the backup of {heading.made}: {contents}.")


def stored() -> str:
    """What people have added, in words. Empty for a new installation."""
    theirs = [
        game
        for game in Game.objects.all()
        if game.shipped is None or game.edited_fields or game.house_rules or game.hidden
    ]
    counts = [
        (Match.objects.count(), "match", "matches"),
        (Night.objects.count(), "night", "nights"),
        (len(theirs), "added or changed game", "added or changed games"),
        (User.objects.count(), "account", "accounts"),
    ]
    words = [counted(*count) for count in counts if count[0]]
    return listed(words) if words else ""
