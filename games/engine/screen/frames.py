"""“Show me”: a game's script, replayed through its rules into scenes like those of real play."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from importlib import import_module
from inspect import signature
from itertools import count
from random import Random
from typing import Any, NamedTuple

from games.engine.caching import cached_property
from games.engine.dice import Dice
from games.engine.match import Position, advised, replay
from games.engine.questions import Answer, Choice, Roll
from games.engine.rulebook import Play, Rules, rules_for
from games.engine.screen.scene import Die, Handful, Scene
from games.engine.screen.sitting import OutdatedError, Sitting
from games.engine.script import Script
from games.engine.table import Winners
from games.engine.words import who

KEYS_REMEMBERED = 256  # house numbers make the keys endless


class Felt(NamedTuple):
    earlier_throws: list[Handful]
    dice: list[Die]
    aside: list[Die]
    open_cups: list[Handful]


@dataclass(frozen=True)
class Frame(Scene):
    """A scene for an onlooker, who sees under the cups, and sees the dice just as they fell."""

    caption: str
    lit: Dice
    facts_shown: Iterable[str]
    cards_before: Sequence[dict[str, int | str]]
    is_ending: bool = False  # the computer has played on to it

    @property
    def actor(self) -> int:
        return self.throws[-1].seat if self.throws else self.asked[-1].seat

    @property
    def is_keeping(self) -> bool:
        return False

    @property
    def dice(self) -> list[Die]:
        return self._felt.dice

    @property
    def aside(self) -> list[Die]:
        return self._felt.aside

    @property
    def earlier_throws(self) -> list[Handful]:
        return self._felt.earlier_throws

    @property
    def open_cups(self) -> list[Handful]:
        return self._felt.open_cups

    @property
    def facts(self) -> dict[str, int | str]:
        return {name: fact for name, fact in super().facts.items() if name in self.facts_shown}

    @property
    def written(self) -> list[list[tuple[str, int | str]]]:
        """For each seat, what this frame wrote on its card."""
        return [
            [line for line in card.items() if line not in before.items()]
            for card, before in zip(self.table.cards, self.cards_before, strict=True)
        ]

    @property
    def outline(self) -> tuple[Any, ...]:
        """What a caption rests on: who acted, what that did, and whether it ended the game."""
        seats = [question.seat for question in self.asked]
        return seats, self.changes, self.position.finished

    @property
    def _winner_scored(self) -> bool:
        [winner] = self.position.winners
        return bool(self.throws and self.actor == winner and self.changes[winner])

    @cached_property
    def _felt(self) -> Felt:
        unlit = Counter(self.lit)

        def draw(faces: Dice, tumbles: bool = False) -> list[Die]:
            dice = []
            for face in faces:
                dice.append(Die(face, tumbles, is_lit=unlit[face] > 0))
                unlit[face] -= 1
            return dice

        if cups := self.table.cups:
            return Felt([], [], [], [Handful(seat, draw(cup)) for seat, cup in cups.items()])
        if self.table.lifted:
            return Felt([], [], [], super().open_cups)
        if self.is_ending and not self._winner_scored:
            return Felt([], [], [], [])  # any other last roll would only mislead
        if not self.throws:
            return Felt([], draw(self.table.rolled), [], [])
        *earlier, last = self.throws
        dice = draw(last.dice, tumbles=True)
        before = [Handful(throw.seat, draw(throw.dice)) for throw in reversed(earlier)][::-1]
        # Whatever was set aside from this frame's earlier throws is seen in them.
        return Felt(before, dice, [] if earlier else draw(last.aside), [])


@lru_cache(KEYS_REMEMBERED)
def can_show(slug: str, variations: tuple[str, ...] = ()) -> bool:
    """Whether every caption still holds with these variations on."""
    if not variations:
        return True
    play = rules_for(slug).game(variations)
    script = _script_for(play)
    if not script or not play.keywords.keys() <= set(script.follows):
        return False
    usual = [frame.outline for frame in _scripted(partial(play.func), script)]
    try:
        return [frame.outline for frame in _scripted(play, script)] == usual
    except OutdatedError:  # the answers are no longer legal
        return False


@lru_cache(KEYS_REMEMBERED)
def frames_for(slug: str, variations: tuple[str, ...] = ()) -> tuple[Frame, ...]:
    """Ask `can_show` first."""
    play = rules_for(slug).game(variations)
    script = _script_for(play)
    assert script
    frames = _scripted(play, script)
    return (*frames, _ending(play, script, frames[-1])) if script.ending else tuple(frames)


def _script_for(play: partial[Winners]) -> Script | None:
    """A variation that is really another game has that game's script."""
    rules: Rules | None = getattr(import_module(play.func.__module__), "RULES", None)
    return rules.script if rules and rules.play is play.func else None


def _scripted(play: partial[Winners], script: Script) -> list[Frame]:
    frames = []
    answers: list[Answer] = []
    for step in script.steps:
        answers = [*answers, *step.after, *step.answers]
        caption = step.caption.format(**_settings(play))
        frames.append(_frame(play, script, answers, len(step.answers), caption, step.lit))
    return frames


def _ending(play: partial[Winners], script: Script, last: Frame) -> Frame:
    """The last move of the first seeded game that one player wins with no tie-break."""
    for seed in count(script.seed):
        end = replay(play, script.players, last.table.answers, advised(Random(seed)))
        if _is_clear_win(end):
            break
    answers = end.table.answers
    asked = Sitting(play, script.players, answers=answers).scene().asked
    shown = 1
    while isinstance(asked[-shown], Choice) and _is_open_roll_before(asked[:-shown]):
        shown += 1
    caption = script.ending.format(winner=who(end.winners[0]), **_settings(play))
    return replace(_frame(play, script, answers, shown, caption), is_ending=True)


def _is_clear_win(end: Position) -> bool:
    if len(end.winners) != 1 or end.table.before_tie_break:
        return False
    scores = end.table.scores
    return scores.count(scores[end.winners[0]]) == 1 or not any(scores)


def _is_open_roll_before(asked: Sequence[Roll | Choice]) -> bool:
    """Whether the last dice rolled were not under a cup."""
    return not next(each.hidden for each in reversed(asked) if isinstance(each, Roll))


def _frame(
    play: Play, script: Script, answers: Sequence[Answer], shown: int, caption: str, lit: Dice = ()
) -> Frame:
    """The frame for the last few of these answers."""
    seen = len(answers) - shown
    scene = Sitting(play, script.players, answers=answers, seen=seen).scene()
    cards = replay(play, script.players, answers[:seen]).table.cards
    return Frame(
        scene.position, (), scene.asked, seen, scene.before, caption, lit, script.facts, cards
    )


def _settings(play: partial[Winners]) -> dict[str, Any]:
    return {name: each.default for name, each in signature(play).parameters.items()}
