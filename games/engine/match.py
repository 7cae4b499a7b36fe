"""A match is its list of answers. Replaying the list rebuilds it, up to the first open question."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from games.engine.dice import FACES
from games.engine.questions import Answer, IllegalAnswerError, Question, Roll
from games.engine.rulebook import Play
from games.engine.table import Table

# Answers a question, or returns None to leave it open.
Player = Callable[[Table, Question], Answer | None]


@dataclass(frozen=True)
class Position:
    """Where a match stands: waiting on `question`, or over, with its `winners`."""

    table: Table
    question: Question | None = None
    winners: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return self.question is None


class _Waiting(Exception):  # noqa: N818
    def __init__(self, question: Question) -> None:
        self.question = question


def replay(
    play: Play, players: int, answers: Iterable[Answer] = (), then: Player | None = None
) -> Position:
    """Play the answers so far, and carry on for as long as `then` supplies more."""
    given = iter(answers)

    def answer(table: Table, question: Question) -> Any:
        reply = next(given, None)
        if reply is None and then:
            reply = then(table, question)
        if reply is None:
            raise _Waiting(question)
        return question.check(reply)

    table = Table(players, answer)
    try:
        winners = play(table)
    except _Waiting as waiting:
        return Position(table, waiting.question)
    if next(given, None) is not None:
        raise IllegalAnswerError("The game is over.")
    return Position(table, winners=tuple(sorted(winners)))


def advised(chance: Random, careless: Iterable[int] = ()) -> Player:
    """Rolls fair dice and follows the advice, but `careless` seats choose at random."""
    at_random = set(careless)

    def answer(table: Table, question: Question) -> Answer:
        if isinstance(question, Roll):
            return tuple(chance.choices(FACES, k=question.count))
        chosen: Answer = (
            chance.choice(question.options) if question.seat in at_random else question.advice()
        )
        return chosen

    return answer
