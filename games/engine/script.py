"""What a game's rules declare for “Show me”: chosen answers, with a caption for each few."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.engine.dice import Dice
from games.engine.questions import Answer


@dataclass(frozen=True)
class Step:
    """One frame. Its caption may name a keyword argument of the game's `play`, as in {target}."""

    caption: str
    answers: Sequence[Answer]
    lit: Dice = ()  # the faces that matter, looked for from the last roll backwards
    after: Sequence[Answer] = ()  # played first, and not shown


class Script:
    """An ordinary turn, the game's catch, and how it is won.

    Unless the steps finish the game, the computer plays the rest, and `ending` is the caption for
    its last move. That may also name the {winner}.
    """

    def __init__(
        self,
        *steps: Step,
        ending: str = "",
        players: int = 2,
        facts: Collection[str] = (),
        follows: Collection[str] = (),
        seed: int = 0,
    ) -> None:
        self.steps = steps
        self.ending = ending
        self.players = players
        self.facts = facts  # those of the table's that are worth showing
        self.follows = follows  # arguments of `play` that may change and leave the captions true
        self.seed = seed  # the first to try for the rest of the game
