"""What the planner knows about a game."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum

from games.planning.game_key import GameKey
from games.planning.kit import Kit
from games.planning.length import Length


class Outcome(StrEnum):
    """What a finished game has."""

    WINNER = "winner"
    LOSER = "loser"
    NEITHER = "neither"


@dataclass(frozen=True)
class Candidate:
    key: str
    title: str
    family: str  # near-twins share one
    head_counts: tuple[int, ...]
    lengths: tuple[Length, ...]  # for each of the head counts
    kits: tuple[Kit, ...]
    teaching: int
    style: str
    min_age: int
    arithmetic: str
    tags: frozenset[str] = frozenset()  # for the brief's wishes
    outcome: str = Outcome.WINNER
    in_fours: bool = False  # tables of four that play one game between them
    drawn_sheet: bool = False
    drops_out: bool = False
    classic: bool = False
    good_for_two: bool = False

    @property
    def slug(self) -> str:
        return GameKey(self.key).slug

    @property
    def variations(self) -> list[str]:
        return GameKey(self.key).variations

    @property
    def is_varied(self) -> bool:
        return bool(self.variations)

    @property
    def is_lively(self) -> bool:
        return self.style in {"push-your-luck", "bluffing", "race", "luck"}

    def length(self, players: int) -> Length:
        return self.lengths[self._nearest(players)]

    def kit(self, players: int) -> Kit:
        return self.kits[self._nearest(players)]

    def _nearest(self, players: int) -> int:
        """A game stays in a plan when people come or go, even if it no longer seats them."""
        return min(bisect_left(self.head_counts, players), len(self.head_counts) - 1)
