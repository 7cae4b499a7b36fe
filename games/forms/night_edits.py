"""The host's buttons on a night's page."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from games.forms.fields import MOST_PEOPLE, SlugsField, WholeNumberField, WordField, quoted
from games.forms.games import games_named
from games.forms.nights import utc_offset_field
from games.models import Night
from games.models.candidates import candidate, candidates
from games.models.errors import StaleError
from games.planning.brief import MOST_PLAYS
from games.planning.candidates import Outcome
from games.planning.draft import Draft
from games.planning.obstacles import PlanError

MOST = 10**9
# Each action, and the field that it cannot do without.
ACTIONS = {
    **dict.fromkeys(["keep", "release", "swap", "remove", "earlier", "later", "vary"], "slot"),
    **dict.fromkeys(["fill", "shuffle", "suit", "begin", "finish", "resume"], "action"),
    "add": "game",
    "count": "players",
    "cancel": "guest",
}


class HostsForm(forms.Form):
    """Its `save` raises PlanError or StaleError, changing nothing, if it cannot be done."""

    revision = WholeNumberField("Revision", 1, MOST, required=True)

    def __init__(self, night: Night, *args: Any) -> None:
        super().__init__(*args)
        self.night = night


class EditForm(HostsForm):
    action = WordField("Action", [(action, action) for action in ACTIONS])
    slot = WholeNumberField("Game's number", 1, MOST)
    game = SlugsField("Game to add", 1)
    variation = SlugsField("Variations", 20)
    plays = WholeNumberField("Times to play", 1, MOST_PLAYS)
    players = WholeNumberField("Players", 1, MOST_PEOPLE)
    guest = WholeNumberField("Who can't come", 1, MOST)
    utc_offset = utc_offset_field()

    def clean(self) -> None:
        needed = ACTIONS.get(self.cleaned_data.get("action", ""), "action")
        if not self.errors and not self.cleaned_data[needed]:
            self.add_error(needed, "This is needed. Fill it in and try again.")

    def save(self) -> None:
        night = self.night
        try:
            with night.editing(self.cleaned_data["revision"]) as draft:
                self._apply(night, draft, **self.cleaned_data)
        except ValidationError as error:
            raise PlanError(" ".join(error.messages)) from error

    def _apply(self, night: Night, draft: Draft, action: str, slot: int, **given: Any) -> None:
        match action:
            case "keep" | "release":
                draft.keep(slot, action == "keep")
            case "swap":
                draft.swap(slot)
            case "remove":
                draft.remove(slot)
            case "earlier" | "later":
                draft.move(slot, 1 if action == "later" else -1)
            case "vary":
                old = night.plan.slot(slot)
                (game,) = games_named([":".join([old.game.slug, *given["variation"]])])
                draft.vary(slot, candidate(game), given["plays"] or old.plays)
            case "add":
                draft.add(candidate(games_named(given["game"])[0]))
            case "fill":
                draft.fill()
            case "shuffle":
                draft.shuffle()
            case "suit":
                draft.suit()
            case "count":
                _invite(night, draft, night.plan.names, given["players"])
            case "cancel":
                _cancel(night, draft, given["guest"])
            case "begin":
                _begin(night, given["utc_offset"])
            case "finish" | "resume":
                night.called_off = action == "finish"


def _invite(night: Night, draft: Draft, names: list[str], people: int, leaving: int = 0) -> None:
    if people < len(names):
        raise PlanError(f"There are {len(names)} names for {people} players. Say who can't come.")
    brief = replace(draft.brief, people=people)
    current = candidates(night.games().values(), brief.collection)
    draft.rebrief(brief, night.guests_for(names, people, leaving), current)


def _cancel(night: Night, draft: Draft, number: int) -> None:
    staying = [guest for guest in night.plan.present if guest.number != number]
    if len(staying) == draft.brief.people:
        raise PlanError("That player is not on the list.")
    if not staying:
        raise PlanError("A night needs at least one player.")
    _invite(night, draft, [guest.name for guest in staying if guest.name], len(staying), number)
    draft.notes.insert(0, f"{night.plan.by_number[number]} is off the list.")


def _begin(night: Night, utc_offset: int | None) -> None:
    night.began = timezone.now()
    night.utc_offset = night.utc_offset if utc_offset is None else utc_offset
    if night.utc_offset is not None:
        local = night.began + timedelta(minutes=night.utc_offset)
        night.start = local.time().replace(second=0, microsecond=0)


class NumbersField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[int]:
        for number in value or ():
            if not (number.isascii() and number.isdigit() and len(number) < 10):
                raise ValidationError(f"Give players' numbers, not {quoted(number)}.")
        return set(map(int, value or ()))


class ResultForm(HostsForm):
    slot = WholeNumberField("Game's number", 1, MOST, required=True)
    table = WholeNumberField("Table", 1, MOST_PEOPLE, required=True)
    action = WordField("Action", [(word, word) for word in ("save", "nobody", "clear")])
    ticked = NumbersField(label="Players", required=False)
    saw = forms.CharField(required=False)  # the stamp of the result on show

    def save(self) -> None:
        night = self.night
        slot, table = self.cleaned_data["slot"], self.cleaned_data["table"]
        with night.locked(self.cleaned_data["revision"]):
            stored = night.results.filter(slot=slot, table=table).first()
            winners = None if self.cleaned_data["action"] == "clear" else self._winners(night)
            is_unseen = stored and stored.stamp != self.cleaned_data["saw"]
            if stored and is_unseen and set(stored.winners) != winners:
                raise StaleError(
                    "A different result for that table has just come from another tab or phone, "
                    "so yours was not saved. Check it below, and save again to replace it."
                )
            if winners is None:
                night.clear_result(slot, table)
            else:
                night.record_result(slot, table, winners)

    def _winners(self, night: Night) -> set[int]:
        slot, ticked = night.plan.slot(self.cleaned_data["slot"]), self.cleaned_data["ticked"]
        asks_loser = slot.game.outcome == Outcome.LOSER
        if self.cleaned_data["action"] == "nobody":
            return set()
        if not ticked:
            raise PlanError(f"Tick who {'lost' if asks_loser else 'won'}, or choose “Nobody won”.")
        players = dict(enumerate(slot.contests, 1)).get(self.cleaned_data["table"], ())
        # A stranger among the ticked stays in, to be refused.
        return set(players) ^ ticked if asks_loser else set(ticked)
