"""The totals on the guests' tally cards, typed in at the end of a game in fours."""

import hashlib
from math import ceil
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError

from games.common.fields import SwitchField, WholeNumberField
from games.common.seen_values import SeenValuesForm
from games.engine.words import counted
from games.nights.bunco import PlannedFours
from games.planning.brief import MOST_PLAYS
from games.planning.guests import Guest
from games.planning.honours import Record

MOST_ON_A_CARD = 999
MOST_FEATS_A_ROUND = 2  # over a whole card, which is far beyond any luck


class Card(NamedTuple):
    guest: Guest
    wins: forms.BoundField
    feats: forms.BoundField
    sets: forms.BoundField
    saved: Record | None


class TalliesForm(SeenValuesForm):
    sets = WholeNumberField("Sets played", 1, MOST_PLAYS, required=True)
    final = SwitchField("No more cards will come")

    def __init__(self, fours: PlannedFours, *args: Any) -> None:
        super().__init__(*args)
        self.fours, self.rounds_in_a_set = fours, max(1, len(fours.sheet.rows))
        rounds = max((each.wins + each.losses for each in fours.records.values()), default=0)
        self.initial["sets"] = rounds // self.rounds_in_a_set or fours.slot.plays
        for guest in fours.guests:
            record = fours.records.get(guest.number)
            for name, word in (("wins", "wins"), ("feats", fours.sheet.feats)):
                field = WholeNumberField(f"{guest}, {word}", 0, MOST_ON_A_CARD)
                field.initial = getattr(record, name, None)
                del field.widget.attrs["placeholder"]
                self.fields[f"{name}-{guest.number}"] = field
            own_sets = WholeNumberField(f"{guest}, sets", 1, MOST_PLAYS)
            own_sets.widget.attrs["placeholder"] = "All"
            if record and record.wins + record.losses < rounds:
                own_sets.initial = ceil((record.wins + record.losses) / self.rounds_in_a_set)
            self.fields[f"sets-{guest.number}"] = own_sets

    @property
    def cards(self) -> list[Card]:
        cards = []
        for guest in self.fours.guests:
            wins, feats, sets = (
                self[f"{name}-{guest.number}"] for name in ("wins", "feats", "sets")
            )
            cards.append(Card(guest, wins, feats, sets, self.fours.records.get(guest.number)))
        return cards

    @property
    def asks_who_missed_a_set(self) -> bool:
        """Whether people have come or gone during the sets, or any card says that it missed one."""
        slot = self.fours.slot
        has_changed = any(slot.earlier) or slot.first_seats != slot.seats
        return has_changed or any(card.sets.value() for card in self.cards)

    def subjects(self) -> list[str]:
        return ["cards"]

    def stored_value(self, subject: str) -> str:
        return self._digest(self.fours.records)

    def typed_value(self, subject: str) -> str:
        return self._digest(self.records)

    def difference(self, subject: str) -> str:
        return "The guests or their totals differ, and what is saved is under each name."

    def _digest(self, records: dict[int, Record]) -> str:
        state = [sorted(self.fours.slot.players), sorted(records.items())]
        return hashlib.sha256(repr(state).encode()).hexdigest()[:12]

    def clean(self) -> None:
        if self.errors:
            return
        self.records: dict[int, Record] = {}
        for card in self.cards:
            sets = self.cleaned_data[card.sets.name] or self.cleaned_data["sets"]
            rounds = sets * self.rounds_in_a_set
            wins, feats = self.cleaned_data[card.wins.name], self.cleaned_data[card.feats.name]
            if sets > self.cleaned_data["sets"]:
                self.add_error(card.sets.name, "That is more sets than were played.")
            elif wins is None and feats is not None:
                self.add_error(card.wins.name, "Give the wins too, even if they are 0.")
            elif wins is not None and wins > rounds:
                limit = f"That is more than the {rounds} rounds in {counted(sets, 'set')}."
                self.add_error(card.wins.name, limit)
            elif feats and feats > MOST_FEATS_A_ROUND * rounds:
                limit = f"That is too many for the {rounds} rounds in {counted(sets, 'set')}."
                self.add_error(card.feats.name, limit)
            elif wins is not None:
                self.records[card.guest.number] = Record(wins, rounds - wins, feats or 0)
        if not self.records and not self.errors:
            raise ValidationError("Type the wins from at least one card.")

    def save(self) -> None:
        """Hold the night's lock, from before the form is made."""
        self.refuse_unseen_changes(self.subjects())
        self.fours.save_records(self.records, self.cleaned_data["final"])
