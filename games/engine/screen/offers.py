"""Any game's choice as things to tap, and a tap as the answer to that choice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.caching import cached_property
from games.engine.dice import FACES, Dice
from games.engine.questions import Answer, Choice, Kind
from games.engine.shapes.bids import spoken
from games.engine.words import drawn, listed

COUNTS_IN_VIEW = 5
LONGEST_PLAIN_LIST = 8
THEN = "+"  # joins the two answers that one button gives
USUAL_LABELS = {"roll": "Roll again", "liar": "Call “liar”", "dudo": "Call “dudo”"}


class Button(NamedTuple):
    value: str
    label: str
    faces: str = ""  # dice to draw in place of the label

    @property
    def rolls(self) -> bool:
        return self.value.rpartition(THEN)[2] == "roll"


class Onward(NamedTuple):
    """The buttons that take a handful and answer the choice that follows it."""

    handful: str
    says: str
    buttons: list[Button]


class Count(NamedTuple):
    """One number of dice to bid."""

    number: int
    faces: list[tuple[int, bool]]  # each of the six, and whether it can be bid
    is_usual: bool
    in_view: list[int]  # the counts that are shown with it
    fewer: int | None  # the nearest that are not
    more: int | None


@dataclass
class Group:
    """The options under one heading, or the headings under it."""

    heading: str
    buttons: list[Button] = field(default_factory=list)
    groups: list["Group"] = field(default_factory=list)

    def under(self, heading: str) -> "Group":
        for group in self.groups:
            if group.heading == heading:
                return group
        self.groups.append(Group(heading))
        return self.groups[-1]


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
        """The options that are all in view and take one tap: all but handfuls, bids and claims."""
        if self._is_long:
            return []
        only_words = self.choice.kind is Kind.BID or bool(self.handfuls)
        return [
            self._button(option)
            for option in self.choice.options
            if isinstance(option, str) or not only_words
        ]

    @property
    def has_gold_buttons(self) -> bool:
        """Whether the buttons are a plain either-or, or a call."""
        return self.choice.kind in (Kind.BUTTONS, Kind.BID) and not self.has_several_buttons

    @property
    def has_several_buttons(self) -> bool:
        return self.choice.kind in (Kind.BUTTONS, Kind.KEEP) and len(self.buttons) > 2

    @property
    def bids(self) -> list[Count]:
        """Each count that can be bid, lowest first."""
        bids = self._tuples if self.choice.kind is Kind.BID else []
        if not bids:
            return []
        # Where 1s count double, the lowest count has no other face, and is seldom wanted.
        usual = next((count for count, face in bids if face != 1), bids[0][0])
        numbers = sorted({count for count, _ in bids})
        counts = []
        for number in numbers:
            first = number - (number - usual) % COUNTS_IN_VIEW
            in_view = [each for each in numbers if first <= each < first + COUNTS_IN_VIEW]
            fewer = max((each for each in numbers if each < first), default=None)
            more = min((each for each in numbers if each > in_view[-1]), default=None)
            faces = [(face, (number, face) in bids) for face in FACES]
            counts.append(Count(number, faces, number == usual, in_view, fewer, more))
        return counts

    @property
    def groups(self) -> list[Group]:
        """A long list of options, sorted under the game's headings."""
        if not self._is_long or not self.choice.headings:
            return []
        top = Group("")
        for option in self.choice.options:
            group = top
            for heading in self.choice.headings(option):
                group = group.under(heading)
            faces = drawn(option) if isinstance(option, tuple) else ""
            group.buttons.append(self._button(option)._replace(faces=faces))
        return top.groups

    @property
    def handfuls(self) -> list[str]:
        """Those that are chosen by ticking dice. Where it is always one die, each is a button."""
        if self.choice.kind is not Kind.KEEP or all(len(dice) == 1 for dice in self._tuples):
            return []
        return [value_of(dice) for dice in self._tuples]

    @property
    def shortcut(self) -> Button | None:
        """The biggest handful in one tap, unless a word such as "stop" already does that."""
        if not self.handfuls or self.buttons:
            return None
        *_, next_biggest, biggest = sorted(self._tuples, key=len)
        if len(biggest) == len(next_biggest) or self._buttons_after(biggest):
            return None
        if len(biggest) < len(self.choice.dice):
            return Button(value_of(biggest), f"Take {drawn(biggest)}")
        return Button(value_of(biggest), "Keep all" if self.may_keep_none else "Take all")

    @cached_property
    def onward(self) -> list[Onward]:
        """For each handful that another choice follows, biggest first."""
        found = []
        for dice in sorted(self._tuples, key=len, reverse=True):
            if buttons := self._buttons_after(dice):
                found.append(Onward(value_of(dice), f"Take {drawn(dice)}", buttons))
        return found

    @property
    def after_words(self) -> list[Button]:
        """The buttons that give a word such as "stop", and answer the choice that follows it."""
        buttons = []
        for option in self.choice.options:
            if isinstance(option, str):
                buttons += self._buttons_after(option)
        return buttons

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

    def answers(self, value: str) -> list[Answer]:
        """What a form's value stands for: an option, or an option and one of its sequels."""
        first, _, second = value.partition(THEN)
        option = self.option(first)
        if option in self.choice.options and second in self._sequels(option):
            return [option, second]
        return [self.option(value)]

    def handful(self, places: Sequence[int]) -> Dice:
        """The dice at these places. A place with no die gives a face that no rule accepts."""
        faces = dict(enumerate(self.choice.dice))
        return tuple(faces.get(place, 0) for place in set(places))

    def _button(self, option: Answer) -> Button:
        return Button(value_of(option), self.label(option))

    def _sequels(self, option: Answer) -> Mapping[str, str]:
        return self.choice.sequels(option) if self.choice.sequels else {}

    def _buttons_after(self, option: Answer) -> list[Button]:
        sequels = self._sequels(option).items()
        return [Button(f"{value_of(option)}{THEN}{then}", label) for then, label in sequels]

    @property
    def _is_long(self) -> bool:
        return bool(self.choice.headings) and len(self.choice.options) > LONGEST_PLAIN_LIST

    @property
    def _tuples(self) -> list[tuple[int, ...]]:
        return [option for option in self.choice.options if isinstance(option, tuple)]
