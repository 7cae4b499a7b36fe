from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from games.catalogue.models import Game
from games.engine.words import counted, listed
from games.groups.models import Group
from games.management.asking import add_yes_flag, ask_first
from games.management.backups.files import read_heading, read_rows, refusal
from games.management.backups.rows import FLEETING, replace_everything
from games.management.backups.saving import back_up_before
from games.management.database import bring_up_to_date, one_at_a_time
from games.matches.models import Match
from games.nights.models import Night

# Made by `migrate`, or not worth keeping. The owner's changes to games are counted apart.
NOT_PEOPLES = {"auth.permission", "contenttypes.contenttype", "games.game", "games.variation"}
NOT_PEOPLES |= FLEETING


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
            if stored():
                self.stdout.write(back_up_before("restore", spare=file))
            try:
                replace_everything(heading.migrations, read_rows(file))
            except (CommandError, OperationalError, OSError):  # which name their own cause
                raise
            except Exception as error:  # a row of the wrong shape can fail in any way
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
        (Group.objects.count(), "remembered group", "remembered groups"),
        (len(theirs), "added or changed game", "added or changed games"),
        (User.objects.count(), "account", "accounts"),
    ]
    words = [counted(*count) for count in counts if count[0]]
    if words:
        return listed(words)
    # Any model counts unless it is known not to, so that a new one cannot be overlooked.
    others = [model for model in apps.get_models() if model._meta.label_lower not in NOT_PEOPLES]
    rows = sum(model._base_manager.count() for model in others)
    return counted(rows, "other record") if rows else ""
