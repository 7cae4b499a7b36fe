import json
from datetime import time
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.catalogue.filters import TAG_FILTERS
from games.engine.words import counted, listed
from games.management.database import bring_up_to_date
from games.management.forms import add_list_flags, valid_form
from games.nights.forms.details import NightForm
from games.nights.models import USUAL_START
from games.planning.brief import MOODS
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.planning.running_order import Entry, running_order

FLAGS = {
    "players": "the head count",
    "names": "the players, in place of a head count",
    "minutes": "the time you have",
    "start": "the start time, such as 19:30",
    "dice": "how many dice you have",
    "age": "the youngest player's age",
    "mood": listed(MOODS, "or"),
    "games": "games that you want, as SLUG[:VARIATION]",
    "without": "games that you don't want",
    **{name: f"pick only games of this {row.subject}" for name, row in TAG_FILTERS.items()},
    "table-size": "the most people at one table; 2 gives pairs",
}


class Command(BaseCommand):
    help = "Plan a night and print its running order. Nothing is stored."

    def add_arguments(self, parser: CommandParser) -> None:
        for name, meaning in FLAGS.items():
            parser.add_argument(f"--{name}", action="append", help=meaning)
        add_list_flags(parser)
        for name in ("paper", "counters", "cups"):
            parser.add_argument(
                f"--no-{name}", dest=name, action="store_false", help=f"you have no {name}"
            )
        parser.add_argument("--nobody-out", action="store_true", help="nobody drops out of a game")
        parser.add_argument("--keep-seats", action="store_true", help="nobody changes table")
        parser.add_argument(
            "--only",
            action="store_true",
            help="plan only --games, repeated to fill the time; with none, one game is picked",
        )
        parser.add_argument("--seed", help="the same seed gives the same plan")
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        bring_up_to_date()
        form = valid_form(NightForm, options)
        try:
            plan = form.plan(Random(options["seed"]))
        except PlanError as error:
            raise CommandError(error) from error
        for note in plan.notes:
            self.stderr.write(note, style_func=str)
        if options["json"]:
            self.stdout.write(json.dumps(_as_json(plan)))
        else:
            self.write_running_order(plan, form.cleaned_data["start"] or USUAL_START)

    def write_running_order(self, plan: Plan, start: time) -> None:
        for entry in running_order(plan, start):
            for line in _entry_lines(entry):
                self.stdout.write(line.replace("\N{NO-BREAK SPACE}", " "))
        self.stdout.write(f"\n{plan.minutes} of {plan.brief.minutes} minutes, teaching included.")
        self.stdout.write(f"Kit: {listed(plan.kit_list)}.")
        if plan.spare:
            self.stdout.write(f"Spare: {plan.spare.game.title}, {plan.spare.minutes} minutes.")


def _as_json(plan: Plan) -> dict[str, Any]:
    games = [
        {
            "slug": slot.game.slug,
            "key": slot.game.key,
            "minutes": slot.minutes,
            "teaching": slot.teaching,
            "plays": slot.plays,
            "tables": list(slot.sizes),
            "seats": [[str(guest) for guest in table.guests] for table in plan.tables(slot)],
            "dice": slot.kit.dice,
        }
        for slot in plan.slots
    ]
    return {"minutes": plan.minutes, "games": games}


def _entry_lines(entry: Entry) -> list[str]:
    slot = entry.slot
    details = [
        f"{entry.role}: {entry.reason}.",
        f"{entry.table_words}, {counted(slot.kit.dice, 'die', 'dice')}.",
        *entry.how_to_play,
        *entry.warnings,
    ]
    if entry.plan.names and len(slot.sizes) > 1:
        details += [f"Table {table.number}: {listed(table.guests)}" for table in entry.tables]
    lines = [f"{entry.starts:>8}  {slot.game.title}, {slot.minutes} minutes"]
    lines += [f"{'':10}{line}" for line in details]
    if entry.break_after:
        lines.append(f"{entry.ends:>8}  Break, {entry.break_after} minutes")
    return lines
