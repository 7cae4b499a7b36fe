"""A variation that takes a number, such as `opening-600`: its limits and its wording."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.engine.words import counted

# {n} is the number, and {n counter} or {n life lives} is so many of those.
PLACE = re.compile(r"\{n(?: (\w+)(?: (\w+))?)?\}")


@dataclass(frozen=True)
class Number:
    """The `number` table of a variation in a game's file."""

    label: str  # of its box under “Our rules”
    least: int
    most: int
    step: int = 1
    usual: int = 0  # in the game's own rules. 0 if they have no such thing
    sets: Sequence[str] = ()  # fields of the game that take it as it is
    is_score: bool = False  # a line of the scoring table
    offered: int = 0  # the number with which it is listed among the variations, if it is
    is_implied: bool = False  # and its slug alone means that number
    also: Mapping[str, int] = field(default_factory=dict)  # other variations that set it, by slug

    def allows(self, value: int) -> bool:
        return self.least <= value <= self.most and not value % self.step

    @property
    def accepts(self) -> str:
        steps = f", in steps of {self.step}" if self.step > 1 else ""
        return f"Give a whole number from {self.least:,} to {self.most:,}{steps}."


def with_number(text: Any, value: int, *, is_prose: bool = True) -> Any:
    """Text, or a list or table of it, with the number in each place for it."""
    if isinstance(text, list):
        return [with_number(each, value, is_prose=is_prose) for each in text]
    if isinstance(text, dict):
        return {key: with_number(each, value, is_prose=is_prose) for key, each in text.items()}

    def written(place: re.Match[str]) -> str:
        if nouns := [noun for noun in place.groups() if noun]:
            return counted(value, *nouns)
        return f"{value:,}" if is_prose else str(value)

    return PLACE.sub(written, text) if isinstance(text, str) else text
