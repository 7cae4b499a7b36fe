"""Carries a stored match from one tap to the next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from games.engine import chance
from games.engine.match import Player, advised, replay
from games.engine.questions import Answer, Choice, IllegalAnswerError, Kind, Question, Roll
from games.engine.rulebook import Play
from games.engine.screen.offers import Offer
from games.engine.screen.scene import Before, Scene
from games.engine.table import Table
from games.engine.words import who

MOST_ANSWERS = 20_000
# A die is rolled at the moment of the tap, so there is no seed and no coming roll to give away.


class OutdatedError(Exception):
    """The stored answers no longer lead to the stored position."""


class Tap(StrEnum):
    ROLL = "roll"
    CHOOSE = "choose"
    KEEP = "keep"
    ADVISED = "advised"
    WATCH = "watch"  # one computer turn
    SKIP = "skip"  # every computer turn before a person's
    UNDO = "undo"


@dataclass(frozen=True)
class Move:
    tap: Tap
    option: str = ""
    places: Sequence[int] = ()


@dataclass(frozen=True)
class Sitting:
    play: Play
    players: int
    computers: Collection[int] = ()
    answers: Sequence[Answer] = ()
    seen: int = 0
    scores: Sequence[int] | None = None  # what the answers should lead to, if that is known

    def scene(self) -> Scene:
        return self._run(lambda table, question: None)

    def after(self, move: Move) -> Scene:
        """Make the move, and all that follows from it without another tap."""
        if move.tap is Tap.UNDO:
            return self._undone()
        scene = replace(self, seen=len(self.answers))._run(self._carrying_out(move))
        if len(scene.asked) == len(self.answers):
            raise IllegalAnswerError("The game is over.")
        return scene

    def _undone(self) -> Scene:
        scene = self.scene()
        if not scene.can_undo:
            raise IllegalAnswerError(
                "There is nothing to take back. Undo stops at a roll, "
                "a lifted cup or a computer's move."
            )
        # One tap may have made two choices, and then both are taken back.
        before_the_tap = max(self.seen, scene.table.settled)
        answers = self.answers[: min(before_the_tap, len(self.answers) - 1)]
        return replace(self, answers=answers, seen=len(answers), scores=None).scene()

    def _carrying_out(self, move: Move) -> Player:
        by_itself = advised(chance.SOURCE)
        mover: int | None = None  # the seat that the tap was for
        given: list[Answer] = []  # by the tap, and not yet asked for

        def answer(table: Table, question: Question) -> Answer | None:
            nonlocal mover
            if mover is None:
                mover = question.seat
                given.extend(self._tapped(move, question))
                return given.pop(0) if given else by_itself(table, question)
            if given:
                return given.pop(0)
            if len(table.answers) >= MOST_ANSWERS:
                return None
            if self._needs_no_tap(table, question, move, mover):
                return by_itself(table, question)
            if isinstance(question, Choice) and question.seat == mover and not table.turn_is_new:
                return question.obvious
            return None

        return answer

    def _needs_no_tap(self, table: Table, question: Question, move: Move, mover: int) -> bool:
        """Whether a question that follows from the move is answered as part of it."""
        is_computer = question.seat in self.computers
        if is_computer and move.tap is Tap.SKIP:
            return True
        if table.turn_is_new:
            return False
        return isinstance(question, Roll) or (is_computer and question.seat == mover)

    def _tapped(self, move: Move, question: Question) -> list[Answer]:
        """The answers that a tap gives: none, if it leaves that to the dice or the advice."""
        asks_computer = question.seat in self.computers
        is_for_computer = move.tap in (Tap.WATCH, Tap.SKIP)
        if asks_computer != is_for_computer:
            raise IllegalAnswerError(f"It is {who(question.seat)}'s turn.")
        if move.tap in (Tap.CHOOSE, Tap.KEEP):
            if isinstance(question, Roll):
                raise IllegalAnswerError("There is nothing to choose yet. Roll first.")
            offer = Offer(question)
            if move.tap is Tap.CHOOSE:
                return offer.answers(move.option)
            return [offer.handful(move.places) if question.kind is Kind.KEEP else ""]
        if move.tap is Tap.ROLL and isinstance(question, Choice):
            raise IllegalAnswerError(f"There is a choice to make first. {question.prompt}")
        return []

    def _run(self, then: Player) -> Scene:
        """Replay the stored answers, and carry on for as long as `then` supplies more."""
        asked: list[Question] = []
        before: Before | None = None
        caught_up = False

        def answer(table: Table, question: Question) -> Answer | None:
            nonlocal caught_up, before
            place = len(asked)
            if place == self.seen:
                before = Before.at(table)
            if place == len(self.answers):
                self._check(table)
                caught_up = True
            reply = then(table, question) if caught_up else self.answers[place]
            if reply is not None:
                asked.append(question)
            return reply

        try:
            position = replay(self.play, self.players, then=answer)
        except IllegalAnswerError as error:
            if caught_up:
                raise
            raise OutdatedError from error
        if not caught_up:
            self._check(position.table)
        before = before or Before.at(position.table)
        return Scene(position, self.computers, asked, self.seen, before)

    def _check(self, table: Table) -> None:
        same_scores = self.scores is None or table.scores == list(self.scores)
        if not same_scores or len(table.answers) != len(self.answers):
            raise OutdatedError
