"""One game in a night's running order, as its card shows it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from django.http import QueryDict
from django.utils.functional import cached_property

from games.catalogue.models import Game
from games.matches.models import Mode
from games.nights.models import Result
from games.nights.tables import PlannedTable, seats_in_play
from games.planning.guests import Guest
from games.planning.in_play import Progress
from games.planning.obstacles import misfit
from games.planning.plan import Table
from games.planning.running_order import Entry
from games.views.nights.access import Visit

FEW_TABLES = 8
FEW_RESULTS = 2


class State(StrEnum):
    PLANNING = "planning"
    PLAYING = "playing"
    FINISHED = "finished"


class Play(NamedTuple):
    """Where the whole night stands."""

    visit: Visit
    state: State
    results: list[Result]
    under_way: dict[tuple[int, int], str]  # the mode of each unfinished match, by slot and table
    progress: Progress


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
        return [self._contest(number, results.get(number)) for number in slot.contest_numbers]

    @property
    def title(self) -> str:
        return self.entry.slot.game.title

    @property
    def is_split(self) -> bool:
        """Whether it has several results, one for each table."""
        return len(self.contests) > 1

    @property
    def is_next(self) -> bool:
        return self.play.progress.current == self.entry.slot.number

    @property
    def has_begun(self) -> bool:
        return self.entry.slot.number in self.play.progress.begun

    @property
    def is_scored(self) -> bool:
        return self.play.progress.is_scored(self.entry.slot.number)

    @property
    def is_under_way(self) -> bool:
        return any(contest.is_in_play for contest in self.contests)

    @property
    def is_played(self) -> bool:
        plays = self.entry.slot.plays
        return all(each.result and each.result.completes(plays) for each in self.contests)

    @property
    def is_brief(self) -> bool:
        """Whether only its title shows, as it does once another game is being played."""
        return not (self.play.state == State.PLANNING or self.is_next or self.shows_play)

    @property
    def shows_play(self) -> bool:
        """Whether the ways to play it are on the card, and not under “More”."""
        if not self.play.visit.is_host or self.play.state == State.FINISHED:
            return False
        if self.play.state == State.PLANNING:
            return self.is_next and not self.is_split
        return self.is_next or self.is_under_way

    @property
    def shows_results(self) -> bool:
        """Whether the way to enter its result is on the card too."""
        return self.shows_play and self.play.state == State.PLAYING

    @property
    def links_its_title(self) -> bool:
        """Whether its title leads to its rules. The host has the others' under “More”."""
        return self.is_next or not self.play.visit.is_host

    @property
    def gold(self) -> str:
        """Which of its buttons is the page's gold one: a way to play, "results", or none."""
        if not (self.is_next and self.shows_play):
            return ""
        if self.play.state == State.PLANNING and self.has_seating:
            return ""  # a room of several tables needs its pack first
        if self.is_split or not self.game:
            return "results"
        return self.play.under_way.get((self.entry.slot.number, 1), Mode.PAD)

    @property
    def is_open(self) -> bool:
        """Whether “More” starts open, because what was asked for or refused is inside it."""
        if self._is_named_by("more") or self.is_varying:
            return True
        if self.is_recording and not self.shows_results:
            return True
        return self.is_asked_to_play and not self.shows_play

    @property
    def has_seating(self) -> bool:
        return len(self.entry.slot.sizes) > 1 or bool(self.entry.slot.stand_ins)

    @property
    def shows_seating(self) -> bool:
        return self.has_seating and self.is_next

    @property
    def seating(self) -> list[tuple[Table, Contest | None]]:
        """Each table as it sits now, with its own contest unless the whole room shares one."""
        contests = {each.number: each for each in self.contests} if self.is_split else {}
        return [(table, contests.get(table.number)) for table in self._tables_now]

    @property
    def next_seating(self) -> list[tuple[Table, None]]:
        """The tables that will have other people from the next play."""
        now = {table.number: set(table.guests) for table in self._tables_now}
        changed = (each for each in self.entry.tables if set(each.guests) != now.get(each.number))
        return [(table, None) for table in changed if not self.is_played]

    @cached_property
    def _tables_now(self) -> list[Table]:
        slot = self.entry.slot
        if not slot.began_with:
            return self.entry.tables
        if self.is_played and not slot.game.in_fours:
            return self.entry.plan.tables_at(slot.contests)
        has_result = {contest.number for contest in self.contests if contest.result}
        return self.entry.plan.tables_at(seats_in_play(self.play.visit.night, slot, has_result))

    @property
    def misfit(self) -> str:
        """Why it cannot be played by those who are here, if it is still to begin."""
        return "" if self.has_begun else misfit(self.entry.slot, self.entry.plan.brief)

    @property
    def first_due(self) -> Contest | None:
        return next((contest for contest in self.contests if contest.is_due), None)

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
        was_refused = self._is_named_by("slot") and "table" in self.typed
        return was_refused or self._is_named_by("results")

    @property
    def has_results_page(self) -> bool:
        """Whether its results are entered all at once, unless each table's form is asked for."""
        return len(self.contests) > FEW_RESULTS and not self.is_recording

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
                game and PlannedTable(self.play.visit.night, slot, number, game).fits_screen
            ),
            is_in_play=(slot.number, number) in self.play.under_way,
            is_due=self.is_next and not is_finished,
            plays=slot.plays,
        )

    def _ticked(self, table: int, result: Result | None) -> list[str]:
        if self._is_named_by("slot") and self.typed.get("table") == str(table):
            return self.typed.getlist("ticked")
        return [str(number) for number in result.named] if result else []
