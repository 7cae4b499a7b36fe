"""The results of every table of one game, ticked on one page."""

from typing import Any, NamedTuple

from django import forms
from django.utils.functional import cached_property

from games.engine.words import listed
from games.forms.night_edits.base import NumbersField
from games.models import Night, Result
from games.models.errors import StaleError
from games.models.result import with_players
from games.planning.candidates import Outcome
from games.planning.guests import Guest
from games.planning.slots import Slot


class Line(NamedTuple):
    """One table, as the form shows it."""

    number: int
    ticks: list[tuple[Guest, bool]]
    result: Result | None
    named: list[Guest]  # by that result
    stamp: str
    clashes: bool


class RoomResultsForm(forms.Form):
    """Only the tables whose ticks were changed are saved, so it never undoes another phone's."""

    rest = forms.BooleanField(required=False)  # the tables with no tick had no winner

    def __init__(self, night: Night, slot: Slot, *args: Any) -> None:
        super().__init__(*args)
        self.night, self.slot = night, slot
        self.tables = range(1, len(slot.contests) + 1)
        self.clashes: list[int] = []
        for table in self.tables:
            self.fields[f"ticked-{table}"] = NumbersField(label=f"Table {table}", required=False)
            self.fields[f"saw-{table}"] = forms.CharField(required=False)

    @cached_property
    def results(self) -> dict[int, Result]:
        stored = with_players(self.night.results.filter(slot=self.slot.number))
        return {result.table: result for result in stored}

    @property
    def lines(self) -> list[Line]:
        people, lines = self.night.plan.by_number, []
        for table in self.tables:
            result = self.results.get(table)
            ticked = self._ticked(table) if self._is_changed(table) else self._stored(table)
            ticks = [(people[guest], guest in ticked) for guest in self.slot.contest(table)]
            named = [people[guest] for guest in result.named] if result else []
            stamp = _stamp(self._stored(table))
            lines.append(Line(table, ticks, result, named, stamp, table in self.clashes))
        return lines

    def save(self) -> None:
        """Hold the night's lock, from before the form is made. Raises StaleError or PlanError."""
        changed = [table for table in self.tables if self._is_changed(table)]
        self._check_nothing_has_moved(changed)
        for table in changed:
            ticked = self._ticked(table)
            if not ticked:
                self.night.clear_result(self.slot.number, table)
            elif self.slot.game.outcome == Outcome.LOSER:
                self._record(table, set(self.slot.contest(table)) - ticked)
            else:
                self._record(table, ticked)
        if self.cleaned_data["rest"]:
            self._close_the_rest()

    def _check_nothing_has_moved(self, changed: list[int]) -> None:
        is_reseated = any(
            not self._ticked(table) <= set(self.slot.contest(table)) for table in changed
        )
        sent = {name for name in self.data if name.startswith("ticked-")}
        if is_reseated or not sent <= self.fields.keys():
            raise StaleError(
                "The tables were changed in another tab or on another phone, so nothing was "
                "saved. Check the ticks against the tables as they now are, and save again."
            )
        for table in changed:
            seen, stored = self.cleaned_data[f"saw-{table}"], self._stored(table)
            if _stamp(stored) != seen and stored != self._ticked(table):
                self.clashes.append(table)
        if self.clashes:
            raise StaleError(
                f"A different result for table {listed(self.clashes)} has come from another tab "
                "or phone, so nothing was saved. Check it below, and save again to replace it."
            )

    def _close_the_rest(self) -> None:
        """Give every table a final result: whoever leads on its phone, or else nobody."""
        stored = with_players(self.night.results.filter(slot=self.slot.number))
        results = {result.table: result for result in stored}
        for table in self.tables:
            result = results.get(table)
            if not (result and result.completes(self.slot.plays)):
                self._record(table, set(result.winners) if result else set())

    def _record(self, table: int, winners: set[int]) -> None:
        self.night.record_result(self.slot.number, table, winners)

    def _stored(self, table: int) -> set[int]:
        """Who a table's final result names. One that its phone is still adding to has no ticks."""
        result = self.results.get(table)
        return set(result.named) if result and result.completes(self.slot.plays) else set()

    def _ticked(self, table: int) -> set[int]:
        ticked: set[int] = self.cleaned_data.get(f"ticked-{table}", set())
        return ticked

    def _is_changed(self, table: int) -> bool:
        if not self.is_bound:
            return False
        seen: str = self.cleaned_data.get(f"saw-{table}", "")
        return _stamp(self._ticked(table)) != seen


def _stamp(guests: set[int]) -> str:
    return "-".join(map(str, sorted(guests)))
