"""The table that a game is played on: it supplies rolls and choices, and shows what happens."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import count as count_from
from typing import Any, NamedTuple, TypeVar

from games.engine.dice import Dice
from games.engine.questions import Answer, Choice, Kind, Question, Roll
from games.engine.words import drawn, who

Option = TypeVar("Option", bound=Answer)
Winners = Sequence[int]


class Throw(NamedTuple):
    """Dice that were rolled for all to see."""

    seat: int
    dice: Dice
    aside: Dice  # those that lay set aside as they fell
    line: int  # of the story, which tells it
    joins: bool  # they fell beside those of the throw before


class Table:
    def __init__(self, players: int, answer: Callable[["Table", Question], Any]) -> None:
        self._answer = answer
        self.players = players
        self.seats = range(players)

        # What everyone can see
        self.scores = [0] * players
        self.cards: list[dict[str, int | str]] = [{} for _ in self.seats]  # a player's own boxes
        # In a game that crosses off or draws: for each seat, the labels of the sheet's rows done
        self.crossed: list[list[str]] = []
        self.feats = [0] * players  # special rolls that its score sheet counts, such as buncos
        self.facts: dict[str, int | str] = {}  # true all round, such as the standing bid
        self.turn_facts: dict[str, int | str] = {}  # true this turn, such as the turn total
        self.rolled: Dice = ()
        self.aside: Dice = ()
        self.lifted: dict[int, Dice] = {}  # what the cups hid, from a showdown to the next shake
        self.counting: Collection[int] = ()  # the faces among them that were counted
        self.story: list[str] = []
        self.throws: list[Throw] = []

        # What only its own seat can see
        self.cups: dict[int, Dice] = {}

        self.answers: list[Answer] = []
        self.settled = 0  # answers that cannot be taken back, as dice have been seen since
        self.turns = 0
        self.turn_is_new = True
        self.before_tie_break: tuple[int, list[int]] | None = None

    def begin_turn(self) -> None:
        self.turns += 1
        self.turn_is_new = True
        self.turn_facts = {}
        self.aside = ()

    def begin_tie_break(self) -> None:
        if self.before_tie_break is None:
            self.before_tie_break = (self.turns, list(self.scores))

    def roll(self, seat: int, count: int, *, joins: bool = False) -> Dice:
        """With `joins`, the dice that were last rolled stay on the felt too."""
        dice: Dice = self._ask(Roll(seat, count))
        self.settled = len(self.answers)
        self.rolled = self.rolled + dice if joins else dice
        self.throws.append(Throw(seat, dice, self.aside, len(self.story), joins))
        self.say(f"{who(seat)} rolls {drawn(dice)}.")
        return dice

    def roll_hidden(self, seat: int, count: int) -> Dice:
        dice: Dice = self._ask(Roll(seat, count, hidden=True))
        self.rolled, self.lifted = (), {}
        self.peek(seat, dice)
        return dice

    def peek(self, seat: int, dice: Dice) -> None:
        """Let one seat, and no other, see these dice."""
        self.cups[seat] = dice
        self.settled = len(self.answers)

    def lift_cups(self) -> None:
        """Call this before telling what lay under them."""
        self.cups = {}
        self.settled = len(self.answers)

    def clear_cups(self) -> None:
        """Put the hidden dice away unseen, which leaves the last choice free to be taken back."""
        self.cups = {}

    def choose(
        self,
        seat: int,
        prompt: str,
        options: Sequence[Option],
        *,
        advice: Callable[[], Option],
        kind: Kind = Kind.BUTTONS,
        label: Callable[[Option], str] | None = None,
        rule: str = "",
        dice: Dice = (),
        headings: Callable[[Option], tuple[str, ...]] | None = None,
        obvious: Option | None = None,
        sequels: Callable[[Option], Mapping[str, str]] | None = None,
    ) -> Option:
        """Ask a player to choose. `rule` is the reason given when an answer is not an option.

        On screen, `headings` sorts a long list, and an `obvious` answer needs no tap. `sequels`
        gives the answers to the next choice, with their labels, to offer in the same tap.
        """
        if len(options) == 1:
            return options[0]
        choice = Choice(
            seat, prompt, options, advice, kind, label, rule, dice, headings, obvious, sequels
        )
        chosen: Option = self._ask(choice)
        return chosen

    def keep(
        self,
        seat: int,
        prompt: str,
        dice: Dice,
        options: Sequence[Dice],
        *,
        advice: Callable[[], Dice],
        rule: str = "",
        sequels: Callable[[Dice], Mapping[str, str]] | None = None,
    ) -> Dice:
        """Ask which of these dice to keep. Each option is a handful in rising order."""
        return self.choose(
            seat,
            prompt,
            options,
            advice=advice,
            kind=Kind.KEEP,
            rule=rule,
            dice=dice,
            sequels=sequels,
        )

    def say(self, sentence: str) -> None:
        self.story.append(sentence)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def right_of(self, seat: int) -> int:
        return (seat - 1) % self.players

    def once_round(self, first: int) -> list[int]:
        """Every seat in playing order, starting with `first`."""
        return [(first + step) % self.players for step in self.seats]

    def round_and_round(self, first: int = 0) -> Iterator[int]:
        return (place % self.players for place in count_from(first))

    def _ask(self, question: Question) -> Any:
        answer = self._answer(self, question)
        self.answers.append(answer)
        self.turn_is_new = False
        return answer
