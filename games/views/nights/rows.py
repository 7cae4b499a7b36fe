"""One game in a night's running order, as its card shows it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.http import QueryDict

from games.models import Game, Night, Result
from games.models.planned_table import PlannedTable
from games.planning.guests import Guest
from games.planning.running_order import Entry

FEW_TABLES = 8


class Play(NamedTuple):
    """Where the whole night stands."""

    night: Night
    results: list[Result]
    under_way: list[tuple[int, int]]  # the slot and table of each unfinished match
    next_game: int | None  # its slot


class Contest(NamedTuple):
    """One table's buttons, its result, and the form for it."""

    number: int
    ticks: list[tuple[Guest, bool]]  # each player, and whether their box is ticked
    result: Result | None
    fits_screen: bool
    is_in_play: bool
    is_due: bool  # the next game, and this table has yet to finish it
    plays: int

    @property
    def progress(self) -> str:
        if self.result and not self.result.completes(self.plays):
            done = f"Played {self.result.plays} of {self.plays}"
            return f"{done}, and the next is under way" if self.is_in_play else done
        return "A game is under way" if self.is_in_play else ""


@dataclass(frozen=True)
class Row:
    entry: Entry
    game: Game | None  # None once it has been taken off the site
    play: Play
    typed: QueryDict  # a form that was refused, or else the page's address

    @cached_property
    def contests(self) -> list[Contest]:
        slot = self.entry.slot
        results = {each.table: each for each in self.play.results if each.slot == slot.number}
        numbers = range(1, len(slot.contests) + 1)
        return [self._contest(number, results.get(number)) for number in numbers]

    @property
    def title(self) -> str:
        return self.entry.slot.game.title

    @property
    def is_split(self) -> bool:
        """Whether it has several results, one for each table."""
        return len(self.contests) > 1

    @property
    def is_next(self) -> bool:
        return self.play.next_game == self.entry.slot.number

    @property
    def is_varying(self) -> bool:
        return self._is_named_by("slot") and self.typed.get("action") == "vary"

    @property
    def variations(self) -> list[str]:
        if self.is_varying:
            return self.typed.getlist("variation")
        return self.entry.slot.game.variations

    @property
    def plays(self) -> str:
        return self.typed.get("plays", "") if self.is_varying else str(self.entry.slot.plays)

    @property
    def is_asked_to_play(self) -> bool:
        return self._is_named_by("play")

    @property
    def lists_tables(self) -> bool:
        return self.is_asked_to_play or len(self.contests) <= FEW_TABLES

    @property
    def recorded(self) -> int:
        return sum(bool(contest.result) for contest in self.contests)

    @property
    def results_so_far(self) -> str:
        if not self.recorded:
            return "Enter the result"
        if self.recorded < len(self.contests):
            return f"Results from {self.recorded} of {len(self.contests)} tables"
        return "Played. Change the result"

    @property
    def is_recording(self) -> bool:
        """Whether the result forms start open."""
        is_partial = 0 < self.recorded < len(self.contests)
        was_refused = self._is_named_by("slot") and "table" in self.typed
        return is_partial or was_refused or self._is_named_by("results")

    @property
    def forms(self) -> list[Contest]:
        """The tables whose result forms are drawn. A big room's are drawn only on request."""
        return self.contests if self.is_recording or len(self.contests) <= FEW_TABLES else []

    def _is_named_by(self, field: str) -> bool:
        return self.typed.get(field) == str(self.entry.slot.number)

    def _contest(self, number: int, result: Result | None) -> Contest:
        slot, game = self.entry.slot, self.game
        players = [self.entry.plan.by_number[guest] for guest in slot.contest(number)]
        ticked = self._ticked(number, result)
        is_finished = result is not None and result.completes(slot.plays)
        return Contest(
            number=number,
            ticks=[(player, str(player.number) in ticked) for player in players],
            result=result,
            fits_screen=bool(
                game and PlannedTable(self.play.night, slot, number, game).fits_screen
            ),
            is_in_play=(slot.number, number) in self.play.under_way,
            is_due=self.is_next and not is_finished,
            plays=slot.plays,
        )

    def _ticked(self, table: int, result: Result | None) -> list[str]:
        if self._is_named_by("slot") and self.typed.get("table") == str(table):
            return self.typed.getlist("ticked")
        return [str(number) for number in result.named] if result else []
