from django import forms
from django.core.exceptions import ValidationError

from games.catalogue.forms.game_keys import games_named
from games.catalogue.models import Game
from games.common.fields import MOST_PEOPLE, SlugsField, WholeNumberField
from games.engine.words import listed

MOST_GAMES = 1_000_000


class RunningGameForm(forms.Form):
    """A game that the engine runs, with any variations."""

    game = SlugsField("Game", 1)

    def clean_game(self) -> Game:
        for game in games_named(self.cleaned_data["game"]):
            if game.has_engine:
                return game
            raise ValidationError(f"{game.title} is for paper and the score pad only.")
        raise ValidationError("Give a slug, such as pig.")


class SimulationForm(RunningGameForm):
    players = WholeNumberField("Players", 1, MOST_PEOPLE, required=True)
    games = WholeNumberField("Games", 1, MOST_GAMES, required=True)

    def clean(self) -> None:
        if self.errors:
            return
        game, players = self.cleaned_data["game"], self.cleaned_data["players"]
        if players not in game.head_counts:
            takes = listed(game.head_counts, "or")
            raise ValidationError({"players": f"{game} takes {takes} players, not {players}."})
