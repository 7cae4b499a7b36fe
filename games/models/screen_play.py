"""Replay a match's stored answers by today's engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Self

from games.engine import rulebook
from games.engine.screen.scene import Scene
from games.engine.screen.sitting import MOST_ANSWERS, OutdatedError, Sitting
from games.models.stored_match import StoredAnswer, check_version, read_answers

if TYPE_CHECKING:
    from games.models.match import Match


@dataclass(frozen=True)
class Replay:
    slug: str
    variations: Sequence[str]
    rules_version: int | None
    players: int
    computers: Sequence[int]
    stand_ins: Sequence[int]
    answers: Sequence[StoredAnswer]
    seen: int
    scores: list[int]

    @classmethod
    def of(cls, match: "Match") -> Self:
        check_version(match.stored_version)
        return cls(
            slug=match.game.slug,
            variations=match.variations,
            rules_version=match.rules_version,
            players=len(match.names),
            computers=match.computers,
            stand_ins=match.sheet.stand_ins,
            answers=match.moves,
            seen=match.seen,
            scores=match.scores,
        )

    def sitting(self) -> Sitting:
        """Raises `OutdatedError` unless the engine still plays by the rules that it began with."""
        if self.slug not in rulebook.slugs() or len(self.answers) >= MOST_ANSWERS:
            raise OutdatedError
        rules = rulebook.rules_for(self.slug)
        if rules.version != self.rules_version or not rules.runs(self.variations):
            raise OutdatedError
        play = rules.game(self.variations)
        if self.stand_ins:
            play = partial(play, stand_ins=self.stand_ins)
        answers, scores = read_answers(self.answers), self.scores or None
        return Sitting(play, self.players, self.computers, answers, self.seen, scores)

    def scene(self, is_finished: bool, winners: list[int]) -> Scene | None:
        """Where the answers lead, or None if that is no longer to this ending."""
        try:
            scene = self.sitting().scene()
        except OutdatedError:
            return None
        position = scene.position
        if position.finished != is_finished or list(position.winners) != winners:
            return None
        return scene
