"""Who sits where for the plays still to come of a game that has begun."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from games.engine.fours import FOUR
from games.planning.brief import Brief
from games.planning.seating import adjusted
from games.planning.slots import Slot
from games.planning.tables import fours


def for_later_plays(
    slot: Slot, present: Sequence[int], open_tables: Collection[int], brief: Brief
) -> Slot:
    """The game seated for those present, as far as its rules and the dice allow.

    Only `open_tables`, counted from 0, have a play to come, and no others change.
    """
    if slot.game.in_fours:
        return _in_fours(slot, present, brief)
    room = Room(slot, brief, [list(table) for table in slot.seats], list(open_tables))
    room.standing = [guest for guest in present if guest not in slot.seated]
    for table in open_tables:
        room.let_leavers_go(table, present)
    room.open_a_table()
    for guest in room.standing:
        room.squeeze_in(guest)
    for table in open_tables:
        room.break_up(table, present)
    return slot.with_seats(room.tables)


def following_on(before: Slot, after: Slot) -> Slot:
    """`after`, with the length that `before` had, and all its players still in their contests."""
    earlier = []
    seats = (after.seated,) if after.game.in_fours else after.seats
    for players, seated in zip_longest(before.contests, seats, fillvalue=()):
        earlier.append(tuple(guest for guest in players if guest not in seated))
    return replace(after, earlier=tuple(earlier), timed_as=before.timed_for)


def has_dice_for(changed: Slot, slot: Slot, brief: Brief) -> bool:
    return not brief.dice or changed.kit.dice <= max(brief.dice, slot.kit.dice)


def _in_fours(slot: Slot, present: Sequence[int], brief: Brief) -> Slot:
    """A room of fours has one result, so it can be seated afresh between sets."""
    for sizes in fours(len(present)):
        changed = slot.with_seats(adjusted(slot.seats, present, sizes))
        if has_dice_for(changed, slot, brief):
            return changed
    # With no dice for another table, newcomers have only the seats that are empty.
    tables = [[guest for guest in table if guest in present] for table in slot.seats]
    for guest in present:
        emptiest = min(tables, key=len)
        if guest not in slot.seated and len(emptiest) < FOUR:
            emptiest.append(guest)
    return slot.with_seats(tables) if all(tables) else slot


@dataclass
class Room:
    """A game's tables between two plays, where each table has a result of its own."""

    slot: Slot
    brief: Brief
    tables: list[list[int]]
    open_tables: list[int]
    standing: list[int] = field(default_factory=list)

    @property
    def usual_size(self) -> int:
        return self.brief.table_size or max(self.slot.sizes)

    def let_leavers_go(self, table: int, present: Collection[int]) -> None:
        """Give each leaver's seat to a newcomer, or take it away if the table can play without."""
        people = self.tables[table]
        for leaver in [guest for guest in people if guest not in present]:
            if self.standing:
                people[people.index(leaver)] = self.standing.pop(0)
            elif self._can_play(len(people) - 1):
                people.remove(leaver)

    def open_a_table(self) -> None:
        """In a room of several tables, give newcomers their own if they can fill one."""
        size = self.usual_size
        while len(self.tables) > 1 and len(self.standing) >= size and self._can_play(size):
            if not self._has_dice([*self.tables, self.standing[:size]]):
                return
            self.tables.append(self.standing[:size])
            del self.standing[:size]

    def squeeze_in(self, guest: int) -> bool:
        """Seat a guest at the emptiest table with room. One over the size asked for is allowed."""
        for table in sorted(self.open_tables, key=lambda table: len(self.tables[table])):
            people = self.tables[table]
            is_crowded = bool(self.brief.table_size) and len(people) > self.usual_size
            if is_crowded or not self._can_play(len(people) + 1):
                continue
            people.append(guest)
            if self._has_dice(self.tables):
                return True
            people.pop()
        return False

    def break_up(self, table: int, present: Collection[int]) -> None:
        """Share out a table that cannot play without its leavers, if the others have room."""
        staying = [guest for guest in self.tables[table] if guest in present]
        if staying == self.tables[table]:
            return
        trial = replace(self, tables=[list(people) for people in self.tables])
        trial.tables[table] = []
        if any(trial.tables) and all(trial.squeeze_in(guest) for guest in staying):
            self.tables = trial.tables

    def _can_play(self, people: int) -> bool:
        is_left_alone = people == 1 and len(self.tables) > 1
        return people in self.slot.game.head_counts and not is_left_alone

    def _has_dice(self, tables: list[list[int]]) -> bool:
        return has_dice_for(self.slot.with_seats(tables), self.slot, self.brief)
