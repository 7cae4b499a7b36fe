import json
from collections.abc import Iterator
from dataclasses import asdict
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandParser

from games.catalogue.forms.simulation import SimulationForm
from games.engine.rulebook import rules_for
from games.engine.simulation import Outcome, play_many, summarise
from games.management.database import bring_up_to_date
from games.management.forms import valid_form
from games.management.progress import show_progress


class Command(BaseCommand):
    help = "Play a game many times, every seat following the advice. Seat 1 starts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="SLUG[:VARIATION]")
        parser.add_argument("--players", required=True, metavar="N")
        parser.add_argument("--games", default=1000, metavar="N", help="default: 1000")
        parser.add_argument("--seed", help="the same seed gives the same games")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        bring_up_to_date()
        asked = valid_form(SimulationForm, options).cleaned_data
        game, players, games = asked["game"], asked["players"], asked["games"]
        play = rules_for(game.slug).game([variation.slug for variation in game.chosen])
        outcomes = play_many(play, players, games, Random(options["seed"]))
        summary = summarise(self.with_progress(outcomes, games))
        if options["json"]:
            self.stdout.write(json.dumps(asdict(summary)))
            return
        self.stdout.write(
            f"{game.title}: {games:,} games of {summary.mean_turns:.1f} turns on average"
        )
        self.stdout.write("Seat  Mean score  Share of wins")
        for seat in range(players):
            score, share = summary.mean_scores[seat], summary.win_shares[seat]
            self.stdout.write(f"{seat + 1:>4}  {score:>10,.2f}  {share:>13.1%}")

    def with_progress(self, outcomes: Iterator[Outcome], games: int) -> Iterator[Outcome]:
        for done, outcome in enumerate(outcomes, 1):
            if self.stderr.isatty() and (done % 100 == 0 or done == games):
                show_progress(self.stderr, done, games, "games")
            yield outcome
