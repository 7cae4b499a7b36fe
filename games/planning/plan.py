"""A whole plan as a value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from games.engine.caching import cached_property
from games.engine.fours import FOUR, next_tables
from games.engine.words import counted, listed
from games.planning.brief import Brief
from games.planning.guests import Guest
from games.planning.kit import Kit
from games.planning.obstacles import PlanError, cautions
from games.planning.slots import Seats, Slot, total
from games.planning.stored import (
    VERSION,
    StoredPlan,
    read_brief,
    read_slot,
    write_brief,
    write_slot,
)

STAND_IN = "Stand-in"


class Table(NamedTuple):
    number: int
    guests: list[Guest]
    of: int

    @property
    def is_head(self) -> bool:
        """Whether it is the first of several."""
        return self.number == 1 and self.of > 1

    @property
    def separator(self) -> str:
        """What to put between its names: a semicolon if any has a comma, as "Moss, Ivy" does."""
        return ";" if any("," in guest.name for guest in self.guests) else ","

    @property
    def four_seats(self) -> list[str]:
        """The names in order round a table of four, with stand-ins in the empty seats."""
        names = [str(guest) for guest in self.guests]
        return names + [STAND_IN] * (FOUR - len(names))

    @property
    def partners(self) -> list[list[str]]:
        return [self.four_seats[0::2], self.four_seats[1::2]]

    @property
    def moves(self) -> str:
        winners, losers = (
            "stay" if table == self.number else f"go to table {table}"
            for table in next_tables(self.number, self.of)
        )
        return f"Winners {winners}. Losers {losers}."


@dataclass(frozen=True)
class Plan:
    brief: Brief
    guests: tuple[Guest, ...]
    slots: tuple[Slot, ...] = ()
    spare: Slot | None = None
    issued: int = 0  # the highest number that a slot has had
    passed: tuple[str, ...] = ()  # slugs swapped out or removed, latest last
    notes: tuple[str, ...] = ()  # what the last change did besides what was asked
    not_started: int = 0  # the game that is up, if the host has said that it is yet to start

    @property
    def minutes(self) -> int:
        return total(self.slots)

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.guests if not guest.away]

    @property
    def names(self) -> list[str]:
        return [guest.name for guest in self.present if guest.name]

    @property
    def most_tables(self) -> int:
        """Tables keep their numbers, so one that stands empty for a game is still needed."""
        used = {number for slot in self.slots for number, at in enumerate(slot.seats) if at}
        return max(len(used), *(len(slot.sizes) for slot in self.slots))

    @property
    def is_party(self) -> bool:
        """Whether the night is given over to one game in fours, as a Bunco night is."""
        return self.brief.only and len(self.slots) == 1 and self.slots[0].game.in_fours

    @property
    def unsuited(self) -> list[Slot]:
        """Games that the host chose, but that clash with the ages, the kit or dropping out."""
        return [slot for slot in self.slots if any(cautions(slot, self.brief))]

    @property
    def kit(self) -> Kit:
        """The most of each thing that is in use at once."""
        kits = [slot.kit for slot in self.slots]
        # With no paper, scores go on a phone, and only a sheet that must be drawn needs pencils.
        on_paper = [slot.kit for slot in self.slots if self.brief.paper or slot.game.drawn_sheet]
        return Kit(
            dice=max(kit.dice for kit in kits),
            counters=max(kit.counters for kit in kits),
            cups=max(kit.cups for kit in kits),
            pencils=max((kit.pencils for kit in on_paper), default=0),
        )

    @property
    def kit_list(self) -> list[str]:
        return _in_words(self.kit)

    @property
    def spare_kit(self) -> str:
        return listed(_in_words(replace(self.spare.kit, pencils=0))) if self.spare else ""

    @cached_property
    def by_number(self) -> dict[int, Guest]:
        return {guest.number: guest for guest in self.guests}

    @property
    def knows_everyone(self) -> bool:
        """Whether the guests agree with the head count and the seats."""
        seated = {number for slot in self.slots for number in slot.players}
        return len(self.present) == self.brief.people and seated <= self.by_number.keys()

    def find(self, number: int) -> Slot | None:
        for slot in self.slots:
            if slot.number == number:
                return slot
        return None

    def slot(self, number: int) -> Slot:
        if slot := self.find(number):
            return slot
        raise PlanError("That game is no longer in the plan.")

    def tables(self, slot: Slot) -> list[Table]:
        return self.tables_at(slot.seats)

    def tables_at(self, seats: Seats) -> list[Table]:
        return [
            Table(number, [self.by_number[guest] for guest in table], of=len(seats))
            for number, table in enumerate(seats, 1)
            if table
        ]

    def stored(self) -> StoredPlan:
        """Everything but the guests, who are stored as rows."""
        return {
            "version": VERSION,
            "brief": write_brief(self.brief),
            "slots": [write_slot(slot) for slot in self.slots],
            "spare": write_slot(self.spare) if self.spare else None,
            "issued": self.issued,
            "passed": list(self.passed),
            "notes": list(self.notes),
            "not_started": self.not_started,
        }

    @classmethod
    def read(cls, stored: StoredPlan, guests: Iterable[Guest]) -> Self:
        if stored["version"] != VERSION:
            raise ValueError(f"This plan is stored in version {stored['version']}, not {VERSION}.")
        return cls(
            brief=read_brief(stored["brief"]),
            guests=tuple(guests),
            slots=tuple(read_slot(slot) for slot in stored["slots"]),
            spare=read_slot(stored["spare"]) if stored["spare"] else None,
            issued=stored["issued"],
            passed=tuple(stored["passed"]),
            notes=tuple(stored["notes"]),
            not_started=stored.get("not_started", 0),
        )

    def to_json(self) -> dict[str, Any]:
        """The plan with its guests, as an edit keeps it."""
        guests = [
            {"number": guest.number, "name": guest.name, "away": guest.away}
            for guest in self.guests
        ]
        return {**self.stored(), "guests": guests}

    @classmethod
    def from_json(cls, whole: Any) -> Self:
        guests = [Guest(each["number"], each["name"], each["away"]) for each in whole["guests"]]
        return cls.read(whole, guests)

    def with_people(self, people: Mapping[int, int]) -> Self:
        """With these guests, by number, as these people of a group. The rest are visitors."""
        guests = (replace(guest, person=people.get(guest.number)) for guest in self.guests)
        return replace(self, guests=tuple(guests))


def _in_words(kit: Kit) -> list[str]:
    things = {"counter": kit.counters, "cup": kit.cups, "pencil": kit.pencils}
    rest = [counted(count, thing) for thing, count in things.items() if count]
    return [counted(kit.dice, "die", "dice"), *rest]
