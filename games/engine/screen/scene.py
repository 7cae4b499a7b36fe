"""What everyone round the phone may see of a match, and who acts next."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from games.engine.caching import cached_property
from games.engine.dice import Dice
from games.engine.match import Position
from games.engine.questions import Choice, Question, Roll
from games.engine.screen.offers import Offer
from games.engine.table import Table, Throw

SENTENCES_IN_A_LINE = 2
LINES_IN_THE_LOG = 28
MOST_EARLIER_THROWS = 6


class Die(NamedTuple):
    face: int
    tumbles: bool = False
    was_kept: bool = False
    is_lit: bool = False


class Handful(NamedTuple):
    seat: int
    dice: list[Die]


class Before(NamedTuple):
    """How things stood before the last move, so that what it changed can be pointed out."""

    lines: int  # of the story
    scores: list[int]
    crossed: list[list[str]]
    cups: frozenset[int]  # the seats that had one

    @classmethod
    def at(cls, table: Table) -> "Before":
        crossed = [list(labels) for labels in table.crossed]
        return cls(len(table.story), list(table.scores), crossed, frozenset(table.cups))


@dataclass(frozen=True)
class Scene:
    position: Position
    computers: Collection[int]
    asked: Sequence[Question]  # the question that each answer was given to
    seen: int  # how many answers came before the last move
    before: Before

    @property
    def table(self) -> Table:
        return self.position.table

    @property
    def seat(self) -> int | None:
        return self.position.question.seat if self.position.question else None

    @property
    def waits_for_computer(self) -> bool:
        return self.seat in self.computers

    @property
    def roll(self) -> Roll | None:
        question = self.position.question
        return question if isinstance(question, Roll) and not self.waits_for_computer else None

    @cached_property
    def offer(self) -> Offer | None:
        question = self.position.question
        if isinstance(question, Choice) and not self.waits_for_computer:
            return Offer(question)
        return None

    @property
    def cup(self) -> Dice:
        """The hidden dice of the person who must choose. No other cup is ever shown."""
        return self.table.cups.get(self.offer.choice.seat, ()) if self.offer else ()

    @cached_property
    def shakes(self) -> int:
        """How many times dice have been rolled under a cup."""
        return sum(isinstance(question, Roll) and question.hidden for question in self.asked)

    @property
    def cup_stays_open(self) -> bool:
        """Whether the last move was chosen over a cup by the person who must now choose again."""
        move = self.asked[self.seen :]
        if not move or not self.cup or self.table.turn_is_new:
            return False
        chose_over_cup = isinstance(move[0], Choice) and self.seat in self.before.cups
        return chose_over_cup and all(question.seat == self.seat for question in move)

    @property
    def roller(self) -> int:
        """The seat that rolled last, or at first the seat that is to play."""
        for question in reversed(self.asked):
            if isinstance(question, Roll):
                return question.seat
        return self.seat or 0

    @property
    def is_keeping(self) -> bool:
        """Whether the dice on the felt can be ticked."""
        return bool(self.offer and self.offer.handfuls)

    @property
    def dice(self) -> list[Die]:
        """The dice on the felt. Those kept through the last roll lie still, and stay kept."""
        faces = self.offer.choice.dice if self.offer and self.is_keeping else self.table.rolled
        rolled_now = any(isinstance(question, Roll) for question in self.asked[self.seen :])
        kept = self._kept_through_last_roll(faces)
        dice = []
        for face in faces:
            was_kept = face in kept
            if was_kept:
                kept.remove(face)
            dice.append(Die(face, rolled_now and not was_kept, was_kept))
        return dice

    def _kept_through_last_roll(self, faces: Dice) -> list[int]:
        """Those of these dice that a person chose to keep, and did not roll again."""
        if not self.is_keeping or not isinstance(self.asked[-1], Roll):
            return []
        rolled = cast(Dice, self.table.answers[-1])
        return list((Counter(faces) - Counter(rolled)).elements())

    @property
    def can_undo(self) -> bool:
        """Whether the last answer was a person's own choice, with no die seen since."""
        if len(self.asked) <= self.table.settled:
            return False
        last = self.asked[-1]
        was_obvious = isinstance(last, Choice) and last.obvious == self.table.answers[-1]
        return last.seat not in self.computers and not was_obvious

    @property
    def is_early(self) -> bool:
        """Whether players may still need telling how the screen works."""
        return self.table.turns <= self.table.players

    @property
    def aside(self) -> list[Die]:
        return [Die(face) for face in self.table.aside]

    @cached_property
    def throws(self) -> list[Throw]:
        """Those of the last move. Any that joined the one before is made one with it."""
        throws: list[Throw] = []
        for throw in self.table.throws:
            if throw.joins:
                throws[-1] = throw._replace(dice=throws[-1].dice + throw.dice)
            else:
                throws.append(throw)
        return [throw for throw in throws if throw.line >= self.before.lines]

    @property
    def earlier_throws(self) -> list[Handful]:
        """What the last move rolled before the dice that now lie on the felt."""
        earlier = self.throws[:-1][-MOST_EARLIER_THROWS:]
        return [Handful(throw.seat, [Die(face) for face in throw.dice]) for throw in earlier]

    @property
    def open_cups(self) -> list[Handful]:
        """What the cups hid, once they are lifted."""
        counting = self.table.counting
        return [
            Handful(seat, [Die(face, is_lit=face in counting) for face in dice])
            for seat, dice in self.table.lifted.items()
        ]

    @property
    def facts(self) -> dict[str, int | str]:
        return {} if self.position.finished else self.table.facts | self.table.turn_facts

    @cached_property
    def changes(self) -> list[int]:
        """What the last move did to each score."""
        return [now - was for now, was in zip(self.table.scores, self.before.scores, strict=True)]

    @property
    def news(self) -> list[str]:
        return self.table.story[self.before.lines :][-LINES_IN_THE_LOG:]

    @property
    def line(self) -> str:
        """What came of the last roll, or of the choices since. The dice speak for themselves."""
        story, throws = self.table.story, self.table.throws
        after_roll = throws[-1].line + 1 if throws else 0
        since = story[max(after_roll, self.before.lines) :]
        return " ".join(since[-SENTENCES_IN_A_LINE:] or story[-1:])

    @property
    def log(self) -> list[str]:
        """Newest first."""
        return self.table.story[-LINES_IN_THE_LOG:][::-1]

    @property
    def pause(self) -> int:
        """Milliseconds before a computer plays: long enough to read what has just happened."""
        question = self.position.question
        if isinstance(question, Roll) and question.hidden and self.news:
            return 3500  # the cups have just been lifted
        if self.can_undo:
            return 2000  # or the computer would roll before Undo could be reached
        return min(600 + 200 * len(self.news), 1800)
