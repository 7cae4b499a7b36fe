"""Type in one table's result, or clear it."""

from django import forms

from games.forms.fields import MOST_PEOPLE, WholeNumberField, WordField
from games.forms.night_edits.base import (
    MOST,
    HostsForm,
    NumbersField,
    game_conflict,
    guest_conflict,
)
from games.models.errors import StaleError
from games.planning.candidates import Outcome
from games.planning.obstacles import PlanError
from games.planning.plan import Plan


class ResultForm(HostsForm):
    slot = WholeNumberField("Game's number", 1, MOST, required=True)
    table = WholeNumberField("Table", 1, MOST_PEOPLE, required=True)
    action = WordField("Action", [(word, word) for word in ("save", "nobody", "clear")])
    ticked = NumbersField(label="Players", required=False)
    saw = forms.CharField(required=False)  # the stamp of the result on show

    def conflict(self, seen: Plan, now: Plan) -> str:
        given = self.cleaned_data
        before, after = seen.find(given["slot"]), now.find(given["slot"])
        if given["action"] == "clear":
            return ""
        if not (before and after):
            return game_conflict(given["slot"], seen, now)
        if before.game.outcome != after.game.outcome:
            return f"That game was changed to {after.game.title}"
        players = set(before.contest(given["table"]))
        if not players & set(after.players) <= set(after.contest(given["table"])):
            return f"The tables for {after.game.title} were changed"
        # Whoever has played keeps their number, even if they leave or are renamed.
        certain = self.night.guests_who_played() & set(after.players)
        for number in sorted(given["ticked"] - certain):
            if conflict := guest_conflict(number, seen, now):
                return conflict
        return ""

    def apply(self) -> None:
        night, slot, table = self.night, self.cleaned_data["slot"], self.cleaned_data["table"]
        if self.cleaned_data["action"] == "clear":
            self._check_nothing_unseen_is_lost(winners=None)
            night.clear_result(slot, table)
        else:
            winners = self._winners()
            self._check_nothing_unseen_is_lost(winners)
            night.record_result(slot, table, winners)

    def _winners(self) -> set[int]:
        slot = self.night.plan.slot(self.cleaned_data["slot"])
        ticked: set[int] = self.cleaned_data["ticked"]
        asks_loser = slot.game.outcome == Outcome.LOSER
        if self.cleaned_data["action"] == "nobody":
            return set()
        if not ticked:
            raise PlanError(f"Tick who {'lost' if asks_loser else 'won'}, or choose “Nobody won”.")
        if not asks_loser:
            return ticked
        # A stranger among the ticked stays in, to be refused.
        return set(slot.contest(self.cleaned_data["table"])) ^ ticked

    def _check_nothing_unseen_is_lost(self, winners: set[int] | None) -> None:
        given = self.cleaned_data
        stored = self.night.results.filter(slot=given["slot"], table=given["table"]).first()
        if not stored or stored.stamp == given["saw"] or set(stored.winners) == winners:
            return
        raise StaleError(
            "A different result for that table has just come from another tab or phone, "
            "so yours was not saved. Check it below, and save again to replace it."
        )
