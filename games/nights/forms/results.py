"""A game's results, ticked by the host: for the whole room on one page, or for one table."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django import forms
from django.db import transaction
from django.utils.functional import cached_property

from games.common.errors import StaleError
from games.common.fields import MOST_PEOPLE, WholeNumberField, WordField
from games.common.seen_values import SeenValuesForm
from games.nights.forms.edits.base import (
    MOST,
    HostsForm,
    NumbersField,
    game_conflict,
    guest_conflict,
)
from games.nights.match_results import clear_result
from games.nights.models import Night, Result, stamp_of, with_players
from games.nights.under_way import guests_who_played
from games.planning.candidates import Outcome
from games.planning.guests import Guest
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.planning.slots import Slot


class Line(NamedTuple):
    """One table, as the form shows it."""

    number: int
    ticks: list[tuple[Guest, bool]]
    result: Result | None
    named: list[Guest]  # by that result
    clashes: bool


class ResultsForm(SeenValuesForm):
    """What the two forms share. A subject is a table's number, and its value a result's stamp."""

    night: Night
    number: int  # of the game in the plan

    @property
    def planned(self) -> Slot:
        return self.night.plan.slot(self.number)

    @cached_property
    def results(self) -> dict[int, Result]:
        stored = with_players(self.night.results.filter(slot=self.number))
        return {result.table: result for result in stored}

    def winners_at(self, table: int) -> set[int] | None:
        """Who was said to have won, or None to clear the result."""
        raise NotImplementedError

    def stored_value(self, subject: str) -> str:
        result = self.results.get(int(subject))
        return result.stamp if result else ""

    def typed_value(self, subject: str) -> str:
        winners = self.winners_at(int(subject))
        return "" if winners is None else stamp_of(winners)

    def seen_value(self, subject: str) -> str:
        """A post that does not say has seen no result, and so replaces none."""
        if not self.is_bound:
            return self.stored_value(subject)
        return str(self.data.get(self.saw_field(subject), ""))

    def difference(self, subject: str) -> str:
        return f"Table {subject} has a different result, which is shown below."

    def save_tables(self, subjects: list[str]) -> None:
        """Hold the night's lock. Raises StaleError or PlanError."""
        self.refuse_unseen_changes(subjects)
        for table in map(int, subjects):
            winners = self.winners_at(table)
            if winners is None:
                clear_result(self.night, self.number, table)
            else:
                self.night.record_result(self.number, table, winners)

    def winners_from(self, ticked: set[int], table: int) -> set[int]:
        """In a game with only a loser the ticks are for that. A stranger stays, to be refused."""
        if self.planned.game.outcome == Outcome.LOSER:
            return set(self.planned.contest(table)) ^ ticked
        return ticked


class RoomResultsForm(ResultsForm):
    """Only the tables whose ticks were changed are saved, so it never undoes another phone's."""

    rest = forms.BooleanField(required=False)  # the tables with no tick had no winner

    def __init__(self, night: Night, slot: Slot, *args: Any) -> None:
        super().__init__(*args)
        self.night, self.slot, self.number = night, slot, slot.number
        self.tables = slot.contest_numbers
        for table in self.tables:
            self.fields[f"ticked-{table}"] = NumbersField(label=f"Table {table}", required=False)

    def subjects(self) -> list[str]:
        return list(map(str, self.tables))

    def stored_value(self, subject: str) -> str:
        """A result with no ticks to show counts as none."""
        return super().stored_value(subject) if self._stored(int(subject)) else ""

    def winners_at(self, table: int) -> set[int] | None:
        ticked = self._ticked(table)
        return self.winners_from(ticked, table) if ticked else None

    @property
    def lines(self) -> list[Line]:
        people, lines = self.night.plan.by_number, []
        changed = self.changed_subjects() if self.is_bound else []
        for table in self.tables:
            result = self.results.get(table)
            ticked = self._ticked(table) if str(table) in changed else self._stored(table)
            ticks = [(people[guest], guest in ticked) for guest in self.slot.contest(table)]
            named = [people[guest] for guest in result.named] if result else []
            lines.append(Line(table, ticks, result, named, str(table) in self.clashes))
        return lines

    @transaction.atomic
    def save(self) -> None:
        """Hold the night's lock, from before the form is made. Raises StaleError or PlanError."""
        changed = self.changed_subjects()
        self._check_nobody_has_moved(map(int, changed))
        self.save_tables(changed)
        if self.cleaned_data["rest"]:
            self._close_the_rest()

    def _check_nobody_has_moved(self, changed: Iterable[int]) -> None:
        is_reseated = any(
            not self._ticked(table) <= set(self.slot.contest(table)) for table in changed
        )
        sent = {name for name in self.data if name.startswith("ticked-")}
        if is_reseated or not sent <= self.fields.keys():
            raise StaleError(
                "The tables were changed in another tab or on another phone, so nothing was "
                "saved. Check the ticks against the tables as they now are, and save again."
            )

    def _close_the_rest(self) -> None:
        """Give every table a final result: whoever leads on its phone, or else nobody."""
        stored = with_players(self.night.results.filter(slot=self.slot.number))
        results = {result.table: result for result in stored}
        for table in self.tables:
            result = results.get(table)
            if not (result and result.completes(self.slot.plays)):
                self.night.record_result(self.slot.number, table, result.winners if result else ())

    def _stored(self, table: int) -> set[int]:
        """Who a table's final result names. One that its phone is still adding to has no ticks."""
        result = self.results.get(table)
        return set(result.named) if result and result.completes(self.slot.plays) else set()

    def _ticked(self, table: int) -> set[int]:
        ticked: set[int] = self.cleaned_data.get(f"ticked-{table}", set())
        return ticked


class ResultForm(HostsForm, ResultsForm):
    slot = WholeNumberField("Game's number", 1, MOST, required=True)
    table = WholeNumberField("Table", 1, MOST_PEOPLE, required=True)
    action = WordField("Action", [(word, word) for word in ("save", "nobody", "clear")])
    ticked = NumbersField(label="Players", required=False)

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
        certain = guests_who_played(self.night) & set(after.players)
        for number in sorted(given["ticked"] - certain):
            if conflict := guest_conflict(number, seen, now):
                return conflict
        return ""

    def saw_field(self, subject: str) -> str:
        return "saw"

    def apply(self) -> None:
        self.number = self.cleaned_data["slot"]
        self.save_tables([str(self.cleaned_data["table"])])

    def winners_at(self, table: int) -> set[int] | None:
        action, ticked = self.cleaned_data["action"], self.cleaned_data["ticked"]
        if action in ("clear", "nobody"):
            return None if action == "clear" else set()
        if not ticked:
            verb = "lost" if self.planned.game.outcome == Outcome.LOSER else "won"
            raise PlanError(f"Tick who {verb}, or choose “Nobody won”.")
        return self.winners_from(ticked, table)
