"""A score sheet as a match stores it, and the marks that can be made on one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple


class Row(NamedTuple):
    label: str
    hint: str = ""
    possible: str = ""


@dataclass(frozen=True)
class Sheet:
    """`kind` and `ending` take the same words as a game's file."""

    kind: str
    rows: Sequence[Row] = ()
    possible: str = ""
    unit: str = "points"
    low_wins: bool = False
    ending: str = "sheet-full"
    target: int | None = None
    start: int = 0  # the counters that each player begins with
    wipe: str = ""
    note: str = ""
    ties: str = ""
    stand_ins: Sequence[int] = ()  # seats that fill a Bunco table, and cannot win

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "Sheet":
        return cls(**{**stored, "rows": [Row(*row) for row in stored["rows"]]})

    @property
    def only_winners(self) -> bool:
        """Nothing is written for a round but who won it."""
        return self.unit == "rounds" and self.kind in ("totals", "round-wins")

    @property
    def counts_rounds(self) -> bool:
        return self.kind == "bunco" or (self.kind == "round-wins" and len(self.rows) > 1)

    @property
    def total_unit(self) -> str:
        return "rounds won" if self.counts_rounds or self.only_winners else self.unit

    @property
    def lowest_total_wins(self) -> bool:
        return self.low_wins and not self.counts_rounds

    @property
    def has_one_loser(self) -> bool:
        """Everyone else shares the win: one is left short of the target, or with the last die."""
        passes_dice = (self.kind, self.unit, self.ending) == ("counters", "dice", "called")
        return self.ending == "last-short" or (passes_dice and self.low_wins)

    @property
    def aim(self) -> str:
        """What the totals count, and what to hope for."""
        unit = self.total_unit
        if self.target:
            return f"Target: {self.target:,} {unit}.{' Lowest wins.' if self.low_wins else ''}"
        if self.kind == "counters":
            endings = {"last-standing": "The last with any", "first-empty": "The first with no"}
            if self.ending in endings:
                return f"{endings[self.ending]} {unit} wins."
            return f"{unit.capitalize()} held."
        if self.only_winners and len(self.rows) == 1:
            return "One round decides it."
        if unit == "rounds won":
            return "Most rounds wins."
        return f"{'Lowest' if self.low_wins else 'Highest'} score wins."


class Mark(StrEnum):
    SCORE = "score"
    WIPE = "wipe"
    WON = "won"  # took the round, where the scores alone do not say
    BUNCOS = "buncos"
    TURN = "turn"
    ENDED = "ended"
    CALLED = "called"  # the table's own word on whether this seat won
    TIE_BREAK = "tie-break"


class Entry(NamedTuple):
    """Writes over one place on the sheet. A value of None rubs it out."""

    mark: str
    row: int = 0
    seat: int = 0
    value: int | None = 1


# What one tap wrote, and so what one undo takes back.
Move = Sequence[Entry]
