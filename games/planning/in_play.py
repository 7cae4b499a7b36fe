"""Change the plan of a night that is under way, and leave alone the games that have begun."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from random import Random

from games.engine.fours import FOUR
from games.engine.words import listed
from games.planning.brief import Brief
from games.planning.candidates import Candidate
from games.planning.draft import Draft
from games.planning.guests import Guest, GuestList
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.planning.reseating import for_later_plays, moves_in_words
from games.planning.slots import Seats, Slot
from games.text.names import isolated


@dataclass
class Progress:
    """How far play has got. Games are given by their slots' numbers."""

    has_begun: bool = False  # and is not over
    current: int | None = None  # the first game without its results
    played: set[int] = field(default_factory=set)  # have a result at some table
    over: set[int] = field(default_factory=set)  # have all their results
    begun: set[int] = field(
        default_factory=set
    )  # have a result, or are being played on paper or a phone
    scoring: set[tuple[int, int]] = field(default_factory=set)  # tables with a move or a result
    to_come: set[tuple[int, int]] = field(default_factory=set)  # tables with a play yet to begin

    def is_scored(self, number: int) -> bool:
        return any(slot == number for slot, _ in self.scoring)


class DraftInPlay(Draft):
    """A draft in which a play that has begun keeps its people and its tables."""

    def __init__(
        self, plan: Plan, games: Sequence[Candidate], chance: Random, progress: Progress
    ) -> None:
        super().__init__(plan, games, chance, progress.begun)
        self.progress = progress
        self.summary = ""  # a sentence on what was asked for, to show beside “Undo”
        self._left_alone: set[int] = set()

    def in_a_sentence(self) -> str:
        return self.summary or " ".join(self.notes) or "The plan is changed."

    def remove(self, number: int) -> None:
        self._let_go(number)
        super().remove(number)

    def swap(self, number: int) -> None:
        self._let_go(number)
        super().swap(number)

    def move(self, number: int, step: int) -> None:
        super().move(number, step)
        current = self.progress.current
        if not current or self.progress.is_scored(current):
            return
        if self._place(current) > self.before.slots.index(self.before.slot(current)):
            self._seat_afresh(current)  # a game that is put off has not been started

    def vary(self, number: int, game: Candidate, plays: int) -> None:
        held = self.before.slot(number)
        self._let_go(number)
        super().vary(number, game, plays)
        still_fits = replace(held, game=game).seats_suit_its_rules
        if number in self.progress.begun and still_fits:
            self.slots[self._place(number)] = replace(held, game=game, plays=plays, kept=True)
            self.played.add(number)

    def hold_back(self, number: int) -> None:
        """The host says that the game which is up has not started, so it is for whoever is here."""
        title = self._current(number).game.title
        if self.progress.is_scored(number):
            raise PlanError(f"{title} already has scores, so it has started.")
        self.not_started = number
        self._seat_afresh(number)

    def start(self, number: int) -> None:
        self._current(number)
        self.not_started = 0

    def invite(self, guests: GuestList) -> None:
        super().invite(guests)
        here = {guest.number for guest in guests.present}
        if here == {guest.number for guest in self.before.present}:
            return
        for place, slot in enumerate(self.slots):
            if slot.number in self.played - self._left_alone:
                self.slots[place] = self._from_the_next_play(slot, guests.present)

    def leave_alone(self, number: int) -> None:
        """Change no seat in this game, whoever comes or goes."""
        self.played.add(number)
        self._left_alone.add(number)

    def seat(self, number: int, table: int, guest: int) -> None:
        """Put a guest at one table of a game or, in fours, in the first stand-in's seat."""
        slot = self.slots[self._place(number)]

        def joined(seats: Seats) -> Seats:
            tables = [[each for each in people if each != guest] for people in seats]
            if slot.game.in_fours:
                with_room = [people for people in tables if len(people) < FOUR]
            else:
                with_room = tables[table - 1 : table]
            for people in with_room[:1]:
                people.append(guest)
            return tuple(map(tuple, tables))

        # A room of fours that is full for its next set still has this guest in its result.
        earlier = ((*chain(*slot.earlier), guest),) if slot.game.in_fours else slot.earlier
        self.slots[self._place(number)] = replace(
            slot.with_seats(joined(slot.seats)), began_with=joined(slot.began_with), earlier=earlier
        )

    def rebrief(self, brief: Brief, current: Sequence[Candidate] = ()) -> None:
        under_way = self.progress.begun - self.progress.played
        begun = [slot for slot in self.slots if slot.number in under_way]
        self.notes += [f"{slot.game.title} has begun, so it stays as it is." for slot in begun]
        super().rebrief(brief, current)

    def _current(self, number: int) -> Slot:
        slot = self.before.slot(number)
        if number != self.progress.current:
            raise PlanError(f"{slot.game.title} is not the game that is up.")
        return slot

    def _let_go(self, number: int) -> None:
        if number not in self.progress.played:
            self.played.discard(number)

    def _seat_afresh(self, number: int) -> None:
        place = self._place(number)
        slot = self.slots[place].with_seats(self.slots[place].first_seats)
        self.slots[place] = replace(slot, began_with=(), earlier=(), timed_as=0)
        self.played.discard(number)
        self._reseat()

    def _from_the_next_play(self, slot: Slot, present: Sequence[Guest]) -> Slot:
        open_tables = [table for number, table in self.progress.to_come if number == slot.number]
        after = for_later_plays(slot, [guest.number for guest in present], open_tables, self.brief)
        title, people = slot.game.title, {guest.number: guest for guest in self.guests}
        if moves := moves_in_words(slot, after, people):
            self.notes.append(f"From the next {slot.play_word} of {title}, {moves}.")
        for table in sorted(open_tables):
            if after.has_too_few_at(table) and not slot.has_too_few_at(table):
                self.notes.append(
                    f"Table {table} has too few left for another game of {title}, "
                    "so its result is for the games so far."
                )
        known = {guest.number for guest in self.before.present} | set(after.seated)
        waiting = [isolated(guest) for guest in present if guest.number not in known]
        if waiting and slot.number not in self.progress.over:
            self.notes.append(f"{title} has begun, and goes on without {listed(waiting)}.")
        return after
