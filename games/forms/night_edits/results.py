"""Type in one table's result, or clear it."""

from django import forms

from games.forms.fields import MOST_PEOPLE, WholeNumberField, WordField
from games.forms.night_edits.base import MOST, HostsForm, NumbersField
from games.models.errors import StaleError
from games.planning.candidates import Outcome
from games.planning.obstacles import PlanError


class ResultForm(HostsForm):
    slot = WholeNumberField("Game's number", 1, MOST, required=True)
    table = WholeNumberField("Table", 1, MOST_PEOPLE, required=True)
    action = WordField("Action", [(word, word) for word in ("save", "nobody", "clear")])
    ticked = NumbersField(label="Players", required=False)
    saw = forms.CharField(required=False)  # the stamp of the result on show

    def save(self) -> None:
        night, slot, table = self.night, self.cleaned_data["slot"], self.cleaned_data["table"]
        with night.locked(self.cleaned_data["revision"]):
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
