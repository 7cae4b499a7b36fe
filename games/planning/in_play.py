"""Change the plan of a night that is under way, and leave alone the games that have begun."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from random import Random

from games.engine.fours import FOUR
from games.engine.words import listed
from games.planning.brief import Brief
from games.planning.candidates import Candidate
from games.planning.draft import Draft
from games.planning.guests import Guest, GuestList
from games.planning.later_plays import following_on, for_later_plays, has_dice_for
from games.planning.plan import Plan
from games.planning.slots import Slot, total


@dataclass
class Progress:
    """How far play has got. Games are given by their slots' numbers."""

    played: set[int] = field(default_factory=set)  # have a result at some table
    begun: set[int] = field(default_factory=set)  # have none yet, but have been started
    scoring: set[tuple[int, int]] = field(default_factory=set)  # tables with a move or a result
    to_come: set[tuple[int, int]] = field(default_factory=set)  # tables with a play yet to begin
    up_next: int | None = None  # which may have begun on paper, for all that the site can tell


class DraftInPlay(Draft):
    """A draft in which a game that has begun changes only if it is swapped, removed or varied.

    A play that is being scored keeps exactly its players. At other tables, and for the plays still
    to come, leavers give up their seats and newcomers take any that there is room for.
    """

    def __init__(
        self, plan: Plan, games: Sequence[Candidate], chance: Random, progress: Progress
    ) -> None:
        super().__init__(plan, games, chance, progress.played | progress.begun)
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

    def vary(self, number: int, game: Candidate, plays: int) -> None:
        held = self.before.slot(number)
        self._let_go(number)
        super().vary(number, game, plays)
        place = self._place_of(number)
        varied = self.slots[place]
        still_fits = set(held.sizes) <= set(game.head_counts) or game.in_fours
        if number in self.progress.begun and still_fits:
            self.slots[place] = replace(varied, sizes=held.sizes, earlier=held.earlier)
            self.played.add(number)

    def invite(self, guests: GuestList) -> None:
        super().invite(guests)
        for place, slot in enumerate(self.slots):
            if slot.number in self._left_alone:
                continue
            if self._tables_to_come(slot):
                self.slots[place] = self._from_the_next_play(slot, guests)
            elif slot.number in self.progress.begun:
                self.slots[place] = self._with_nobody_moved(slot, guests)
                self._note_who_waits(self.slots[place])

    def leave_alone(self, number: int) -> None:
        """Change no seat in this game, whoever comes or goes."""
        self.played.add(number)
        self._left_alone.add(number)

    def rebrief(
        self, brief: Brief, guests: Sequence[Guest], current: Sequence[Candidate] = ()
    ) -> None:
        was = self.brief
        is_only_people = replace(brief, people=was.people, fixed_tables=was.fixed_tables) == was
        if is_only_people:
            self._hold_the_next_game(guests)
        else:
            begun = [slot for slot in self.slots if slot.number in self.progress.begun]
            self.notes += [f"{slot.game.title} has begun, so it stays as it is." for slot in begun]
        super().rebrief(brief, guests, current)

    def _let_go(self, number: int) -> None:
        if number in self.progress.begun:
            self.played.discard(number)

    def _place_of(self, number: int) -> int:
        return [slot.number for slot in self.slots].index(number)

    def _hold_the_next_game(self, guests: Sequence[Guest]) -> None:
        """Keep the tables of the game that is up, if they can seat just those who are here."""
        number = self.progress.up_next
        if number is None or number in self.played or self.brief.keep_seats:
            return
        place, here = self._place_of(number), GuestList(guests)
        held = self._with_nobody_moved(self.slots[place], here)
        if set(held.seated) == {guest.number for guest in here.present}:
            self.slots[place] = held
            self.played.add(number)

    def _tables_to_come(self, slot: Slot) -> list[int]:
        """The contests of a begun game that have another play to come, counted from 0."""
        contests = range(len(slot.contests))
        return [each for each in contests if (slot.number, each + 1) in self.progress.to_come]

    def _from_the_next_play(self, slot: Slot, guests: GuestList) -> Slot:
        present = [guest.number for guest in guests.present]
        if set(slot.seated) == set(present):
            return slot
        open_tables, changed = self._tables_to_come(slot), slot
        if not slot.game.in_fours:
            for table in open_tables:
                people = [guests.successors.get(guest, guest) for guest in slot.seats[table]]
                changed = _with_table(changed, table, people)
        changed = following_on(slot, for_later_plays(changed, present, open_tables, self.brief))
        fixed = [each for each in self.slots if each.number in self.played - {slot.number}]
        if total([*fixed, changed]) > self.brief.minutes:
            changed = slot
        self._note_new_seats(slot, changed)
        self._note_who_waits(changed)
        return changed

    def _note_new_seats(self, before: Slot, after: Slot) -> None:
        names = {guest.number: guest for guest in self.guests}
        when = f"From the next {'set' if after.game.in_fours else 'game'} of {after.game.title}"
        tables = zip_longest(before.seats, after.seats, fillvalue=())
        for number, (then, now) in enumerate(tables, 1):
            arrivals = [names[guest] for guest in now if guest not in then]
            if arrivals:
                who = f"{listed(arrivals)} {'plays' if len(arrivals) == 1 else 'play'}"
                where = f"at table {number}" if len(after.seats) > 1 else "too"
                self.notes.append(f"{when}, {who} {where}.")

    def _with_nobody_moved(self, slot: Slot, guests: GuestList) -> Slot:
        present = [guest.number for guest in guests.present]
        open_tables = [table for table in range(len(slot.seats)) if self._is_open(slot, table)]
        for table in open_tables:
            people = [guests.successors.get(guest, guest) for guest in slot.seats[table]]
            slot = _with_table(slot, table, people)
        for guest in present:
            if guest not in slot.seated:
                slot = self._with_newcomer(slot, guest, open_tables, present)
        for table in open_tables:
            staying = [guest for guest in slot.seats[table] if guest in present]
            slot = self._if_playable(slot, table, staying) or slot
        return slot

    def _with_newcomer(
        self, slot: Slot, guest: int, tables: Collection[int], present: Collection[int]
    ) -> Slot:
        """The game with this guest at the emptiest of these tables that has room, if one has."""
        staying = {
            table: [each for each in slot.seats[table] if each in present] for table in tables
        }
        for table in sorted(staying, key=lambda table: len(staying[table])):
            if larger := self._if_playable(slot, table, [*staying[table], guest]):
                return larger
        return slot

    def _if_playable(self, slot: Slot, table: int, people: Sequence[int]) -> Slot | None:
        """The game with these people at one table, if its rules, the dice and the time allow."""
        sizes = range(1, FOUR + 1) if slot.game.in_fours else slot.game.head_counts
        is_left_alone = len(people) == 1 and len(slot.seats) > 1 and not slot.game.in_fours
        is_crowded = len(people) > max(self.brief.table_size or len(people), *slot.sizes)
        if len(people) not in sizes or is_left_alone or is_crowded:
            return None
        changed = _with_table(slot, table, people)
        if not has_dice_for(changed, slot, self.brief):
            return None
        fixed = [each for each in self.slots if each.number in self.played - {slot.number}]
        return changed if total([*fixed, changed]) <= self.brief.minutes else None

    def _is_open(self, slot: Slot, table: int) -> bool:
        contest = 1 if slot.game.in_fours else table + 1
        return (slot.number, contest) not in self.progress.scoring

    def _note_who_waits(self, slot: Slot) -> None:
        known = {guest.number for guest in self.before.present} | set(slot.seated)
        waiting = [guest for guest in self.guests if not guest.away and guest.number not in known]
        if waiting:
            self.notes.append(
                f"{slot.game.title} has begun, and goes on without {listed(waiting)}."
            )


def _with_table(slot: Slot, table: int, people: Sequence[int]) -> Slot:
    return slot.with_seats([*slot.seats[:table], people, *slot.seats[table + 1 :]])
