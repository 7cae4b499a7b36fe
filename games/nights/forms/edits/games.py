"""Change which games a night has, their order and how they are played."""

from django.core.exceptions import ValidationError

from games.catalogue.candidates import candidate
from games.catalogue.forms.game_keys import games_named
from games.common.fields import SlugsField, WholeNumberField
from games.engine.words import counted
from games.nights.editing import NextPlan, draft_of
from games.nights.forms.edits.base import MOST, ReplanForm, game_conflict
from games.planning.brief import MOST_PLAYS
from games.planning.candidates import Candidate
from games.planning.draft import Draft
from games.planning.game_key import GameKey
from games.planning.obstacles import PlanError
from games.planning.plan import Plan

SUMMARIES = {
    "keep": "{game} is kept.",
    "release": "{game} is no longer kept.",
    "swap": "{game} is swapped for {new}.",
    "remove": "{game} is removed.",
    "earlier": "{game} is moved earlier.",
    "later": "{game} is moved later.",
    "vary": "{game} is played another way.",
    "add": "{new} is added.",
    "fill": "The free time is filled.",
    "shuffle": "The games that were not kept are swapped.",
    "suit": "The games that did not suit are swapped.",
    "fit": "The games are fitted to the time.",
    "not-started": "{game} has not started, and is seated for those who are here.",
    "started": "{game} has started.",
}


class GamesForm(ReplanForm):
    slot = WholeNumberField("Game's number", 1, MOST)
    game = SlugsField("Another game", 1)
    variation = SlugsField("Variations", 30)
    plays = WholeNumberField("Times to play", 1, MOST_PLAYS)

    def conflict(self, seen: Plan, now: Plan) -> str:
        number = self.cleaned_data["slot"]
        before, after = seen.find(number), now.find(number)
        if before and after and self.cleaned_data["action"] == "vary":
            is_same = (before.game.key, before.plays) == (after.game.key, after.plays)
            plays = counted(after.plays, "play")
            return "" if is_same else f"That game was set to {plays} of {after.game.title}"
        return game_conflict(number, seen, now)

    def next_plan(self) -> NextPlan:
        action, slot = self.cleaned_data["action"], self.cleaned_data["slot"]
        draft = draft_of(self.night)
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
                key = self.cleaned_data["game"][0]
                own = {GameKey(each).slug: each for each in draft.brief.history.rules}
                draft.add(_candidate_named(own.get(key, key)))
            case "fill":
                draft.fill()
            case "shuffle":
                draft.shuffle()
            case "suit":
                draft.suit()
            case "fit":
                draft.fit()
            case "not-started":
                draft.hold_back(slot)
            case "started":
                draft.start(slot)
        summary = self._summary(draft)
        return NextPlan(draft.finished(), summary)

    def _summary(self, draft: Draft) -> str:
        action, old = self.cleaned_data["action"], draft.before.find(self.cleaned_data["slot"])
        added = [slot for slot in draft.slots if not draft.before.find(slot.number)]
        new = min(added, key=lambda slot: slot.number).game.title if added else ""
        return SUMMARIES[action].format(game=old.game.title if old else "", new=new)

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
