"""Any game's choice as things to tap, and a tap as the answer to that choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.dice import FACES, Dice
from games.engine.questions import Answer, Choice, Kind
from games.engine.shapes.bids import spoken
from games.engine.words import drawn, listed

USUAL_LABELS = {"roll": "Roll again", "liar": "Call “liar”", "dudo": "Call “dudo”"}


class Button(NamedTuple):
    value: str
    label: str


def value_of(option: Answer) -> str:
    """How a form spells an option."""
    if isinstance(option, tuple):
        return "-".join(map(str, option)) or "none"
    return str(option)


@dataclass(frozen=True)
class Offer:
    choice: Choice

    @property
    def buttons(self) -> list[Button]:
        """The options that take one tap, which is all but handfuls and bids."""
        only_words = self.choice.kind in (Kind.KEEP, Kind.BID)
        return [
            Button(value_of(option), self.label(option))
            for option in self.choice.options
            if isinstance(option, str) or not only_words
        ]

    @property
    def bids(self) -> list[list[tuple[int, ...]]]:
        """A column for each face that can be bid, lowest count first."""
        if self.choice.kind is not Kind.BID:
            return []
        columns: dict[int, list[tuple[int, ...]]] = {face: [] for face in FACES}
        for count, face in sorted(self._tuples):
            columns[face].append((count, face))
        return [column for column in columns.values() if column]

    @property
    def handfuls(self) -> list[str]:
        if self.choice.kind is not Kind.KEEP:
            return []
        return [value_of(dice) for dice in self._tuples]

    @property
    def keepable(self) -> set[int]:
        return {face for dice in self._tuples for face in dice}

    @property
    def may_keep_none(self) -> bool:
        return () in self.choice.options

    @property
    def keep_label(self) -> str:
        if self.may_keep_none:
            return "Roll the rest"
        return "Set aside" if "aside" in self.choice.prompt else "Choose these"

    @property
    def hint(self) -> str:
        return self.label(self.choice.advice())

    def label(self, option: Answer) -> str:
        if self.choice.label:
            return self.choice.label(option)
        if isinstance(option, str):
            return USUAL_LABELS.get(option, option.replace("-", " ").capitalize())
        if isinstance(option, int):
            return str(option)
        if self.choice.kind is Kind.BID:
            return f"Bid {spoken((option[0], option[1]))}"
        if self.choice.kind is Kind.KEEP:
            return f"Choose {drawn(option)}" if option else "Roll them all again"
        return listed(option) if option else "None"

    def option(self, value: str) -> Answer:
        """The option that a form's value stands for.

        An unknown value stays as it came, for the choice itself to refuse with its reason.
        """
        options: dict[str, Answer] = {value_of(option): option for option in self.choice.options}
        return options.get(value, value)

    def handful(self, places: Sequence[int]) -> Dice:
        """The dice at these places. A place with no die gives a face that no rule accepts."""
        faces = dict(enumerate(self.choice.dice))
        return tuple(faces.get(place, 0) for place in set(places))

    @property
    def _tuples(self) -> list[tuple[int, ...]]:
        return [option for option in self.choice.options if isinstance(option, tuple)]
