"""The two things that a game can ask: what did the dice show, and what does a player choose?"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from games.engine.dice import FACES, Dice, in_order

# Plain values, so that a match is stored as a JSON list.
Answer = str | int | tuple[int, ...]


class IllegalAnswerError(ValueError):
    """Its message tells the player why."""


class Kind(StrEnum):
    """How a choice is offered, and so what its options are."""

    BUTTONS = "buttons"  # a few answers of any type
    KEEP = "keep"  # handfuls of `Choice.dice`, with words such as "stop" as extra buttons
    BOX = "box"  # boxes of a score sheet, or any other long list
    BID = "bid"  # (count, face) pairs, with words such as "liar" as extra buttons
    NUMBER = "number"  # whole numbers


@dataclass(slots=True)
class Roll:
    seat: int
    count: int
    hidden: bool = False

    def check(self, answer: Answer) -> Dice:
        if not isinstance(answer, tuple) or len(answer) != self.count:
            dice = "one die" if self.count == 1 else f"{self.count} dice"
            raise IllegalAnswerError(f"It is time to roll {dice}.")
        if not all(die in FACES for die in answer):
            raise IllegalAnswerError("A die shows a number from 1 to 6.")
        return answer


@dataclass(slots=True)
class Choice:
    seat: int
    prompt: str
    options: Sequence[Any]
    advice: Callable[[], Any]
    kind: Kind
    label: Callable[[Any], str] | None
    rule: str
    dice: Dice
    # The headings that an option is found under, outermost first, where the list is long
    headings: Callable[[Any], tuple[str, ...]] | None = None
    # An option that leaves nothing to decide. The screen takes it without asking.
    obvious: Answer | None = None
    # For an option that leads straight to another choice: that one's options, each with a label
    # for the two together. The screen then offers both in one tap.
    sequels: Callable[[Any], Mapping[str, str]] | None = None

    def check(self, answer: Answer) -> Any:
        if self.kind is Kind.KEEP and isinstance(answer, tuple):
            answer = in_order(answer)
        try:
            # The game gets its own option back, which may be richer than the stored answer.
            return self.options[self.options.index(answer)]
        except ValueError:
            reason = self.rule or f"That is not one of the choices. {self.prompt}"
            raise IllegalAnswerError(reason) from None


Question = Roll | Choice
