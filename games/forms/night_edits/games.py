"""Change which games a night has, their order and how they are played."""

from django.core.exceptions import ValidationError

from games.forms.fields import SlugsField, WholeNumberField
from games.forms.games import games_named
from games.forms.night_edits.base import MOST, EditForm
from games.models.candidates import candidate
from games.planning.brief import MOST_PLAYS
from games.planning.candidates import Candidate
from games.planning.draft import Draft
from games.planning.game_key import GameKey
from games.planning.obstacles import PlanError


class GamesForm(EditForm):
    slot = WholeNumberField("Game's number", 1, MOST)
    game = SlugsField("Another game", 1)
    variation = SlugsField("Variations", 20)
    plays = WholeNumberField("Times to play", 1, MOST_PLAYS)

    def save(self) -> None:
        action, slot = self.cleaned_data["action"], self.cleaned_data["slot"]
        with self.night.editing(self.cleaned_data["revision"]) as draft:
            match action:
                case "keep" | "release":
                    draft.keep(slot, action == "keep")
                case "swap":
                    draft.swap(slot)
                case "remove":
                    draft.remove(slot)
                case "earlier":
                    draft.move(slot, -1)
                case "later":
                    draft.move(slot, 1)
                case "vary":
                    self._vary(draft, slot)
                case "add":
                    draft.add(_candidate_named(self.cleaned_data["game"][0]))
                case "fill":
                    draft.fill()
                case "shuffle":
                    draft.shuffle()
                case "suit":
                    draft.suit()

    def _vary(self, draft: Draft, number: int) -> None:
        old = draft.before.slot(number)
        game = _candidate_named(GameKey.of(old.game.slug, self.cleaned_data["variation"]))
        draft.vary(number, game, self.cleaned_data["plays"] or old.plays)


def _candidate_named(key: str) -> Candidate:
    try:
        (game,) = games_named([key])
    except ValidationError as error:
        raise PlanError(" ".join(error.messages)) from error
    return candidate(game)
