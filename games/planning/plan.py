"""A whole plan as a value, and how it is stored."""

from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from games.engine.words import counted, listed
from games.planning.brief import Brief
from games.planning.candidates import Candidate
from games.planning.guests import Guest
from games.planning.kit import Kit
from games.planning.length import Length
from games.planning.obstacles import PlanError, cautions
from games.planning.slots import Slot, total
from games.planning.tables import FOUR, bunco_moves

STAND_IN = "Stand-in"


class Table(NamedTuple):
    number: int
    guests: list[Guest]
    of: int

    @property
    def four_seats(self) -> list[str]:
        """In order round a Bunco table."""
        return [*map(str, self.guests), *[STAND_IN] * (FOUR - len(self.guests))]

    @property
    def partners(self) -> list[list[str]]:
        return [self.four_seats[0::2], self.four_seats[1::2]]

    @property
    def moves(self) -> str:
        winners, losers = (
            "stay" if table == self.number else f"go to table {table}"
            for table in bunco_moves(self.number, self.of)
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
        return max(len(slot.sizes) for slot in self.slots)

    @property
    def unsuited(self) -> list[Slot]:
        """Games that the host chose, but that clash with the ages, the kit or dropping out."""
        return [slot for slot in self.slots if any(cautions(slot, self.brief))]

    @property
    def kit(self) -> Kit:
        """The most of each thing that is in use at once."""
        kits = [slot.kit for slot in self.slots]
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

    def slot(self, number: int) -> Slot:
        for slot in self.slots:
            if slot.number == number:
                return slot
        raise PlanError("That game is no longer in the plan.")

    def tables(self, slot: Slot) -> list[Table]:
        return [
            Table(number, [self.by_number[person] for person in table], len(slot.seats))
            for number, table in enumerate(slot.seats, 1)
        ]

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = _plain(self)
        return stored

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        return cls(
            **_with_tuples(stored)
            | {
                "brief": Brief(**_with_tuples(stored["brief"])),
                "guests": tuple(Guest(**guest) for guest in stored["guests"]),
                "slots": tuple(map(_slot, stored["slots"])),
                "spare": stored["spare"] and _slot(stored["spare"]),
            }
        )


def _in_words(kit: Kit) -> list[str]:
    things = {"counter": kit.counters, "cup": kit.cups, "pencil": kit.pencils}
    rest = [counted(count, thing) for thing, count in things.items() if count]
    return [counted(kit.dice, "die", "dice"), *rest]


def _plain(value: Any) -> Any:
    """As `asdict`, but without its deep copies, which would take longer than the planning."""
    if isinstance(value, int | str):
        return value
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def _with_tuples(stored: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(each) if isinstance(each, list) else each for name, each in stored.items()}


def _slot(stored: dict[str, Any]) -> Slot:
    game = _with_tuples(stored["game"])
    game["lengths"] = tuple(Length(*length) for length in game["lengths"])
    game["kits"] = tuple(Kit(**kit) for kit in game["kits"])
    seats = tuple(map(tuple, stored["seats"]))
    return Slot(**_with_tuples(stored) | {"game": Candidate(**game), "seats": seats})
