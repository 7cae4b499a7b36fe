"""Count what a game asks of the people at a real table, which is what takes the time."""

from collections import Counter
from typing import NamedTuple

from games.engine.match import Player
from games.engine.questions import Answer, Choice, Question, Roll
from games.engine.table import Table


class Effort(NamedTuple):
    """What happened in one game, or on average in several."""

    turns: float
    rolls: float  # rolls that several players make together count once
    dice: float  # read in those rolls
    narrow_choices: float  # between two things
    wide_choices: float
    marks: float  # changes of score: a number written, a counter moved or a part drawn

    @property
    def actions(self) -> float:
        return self.turns + self.rolls + self.narrow_choices + self.wide_choices


class Tally:
    """A player that leaves the answers to another, and counts the effort of giving them."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._rolls = self._dice = self._narrow = self._wide = self._marks = 0
        self._turns_by_seat: Counter[int] = Counter()
        self._rolling: set[int] = set()  # the seats that have a part in the latest roll
        self._scores: list[int] = []

    def __call__(self, table: Table, question: Question) -> Answer | None:
        if table.turn_is_new:
            self._turns_by_seat[question.seat] += 1
            self._rolling.clear()
            self._count_marks(table)
        if isinstance(question, Roll):
            self._count_roll(question)
        else:
            self._count_choice(question)
        return self._player(table, question)

    @property
    def most_turns(self) -> int:
        """The turns taken by whoever had most."""
        return max(self._turns_by_seat.values())

    def total(self, table: Table) -> Effort:
        """The effort of the game that has ended at this table."""
        self._count_marks(table)
        return Effort(table.turns, self._rolls, self._dice, self._narrow, self._wide, self._marks)

    def _count_roll(self, roll: Roll) -> None:
        """Different seats that roll in one turn, with no choice between, are rolling together."""
        joins_others = bool(self._rolling) and roll.seat not in self._rolling
        if not joins_others:
            self._rolling.clear()
            self._rolls += 1
            self._dice += roll.count
        self._rolling.add(roll.seat)

    def _count_choice(self, choice: Choice) -> None:
        self._rolling.clear()
        if len(choice.options) == 2:
            self._narrow += 1
        else:
            self._wide += 1

    def _count_marks(self, table: Table) -> None:
        for before, now in zip(self._scores, table.scores, strict=False):
            self._marks += before != now
        self._scores = list(table.scores)
