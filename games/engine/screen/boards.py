"""What there is to draw of a match: beetles, tiles, a track or counters.

The sheet says which, and the table says how far everyone has got. Nothing here reads a cup.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar, NamedTuple

from games.engine.caching import cached_property
from games.engine.pad.kinds import BeetleSheet, CrossOffSheet, TrackSheet
from games.engine.pad.sheet import Counts, Ending, Sheet
from games.engine.screen.scene import Scene
from games.engine.words import listed

MOST_CARD_LINES_IN_A_SEAT = 2
MOST_LOOSE_TOKENS = 10
PILE = 5
POTS = ("In the pot", "In the middle")  # a game with a pot keeps one of these facts


@dataclass(frozen=True)
class Board:
    """A game with nothing to draw. Each subclass names its templates, in matches/boards/."""

    in_seat: ClassVar[str] = ""  # under each player's name
    on_felt: ClassVar[str] = ""  # above the dice
    shows_cards: ClassVar[bool] = False  # all that the players' cards say is in the drawing

    sheet: Sheet
    scene: Scene
    names: Sequence[str]

    @property
    def scores(self) -> list[int]:
        return self.scene.table.scores


class Race(Board):
    """A bar for each player, which fills on the way to the target."""

    in_seat = "race"


class Tokens(Board):
    """Counters, lives, dice or rounds won, with a gap for each that is lost or still to win."""

    in_seat = "tokens"
    on_felt = "lifted"

    @property
    def shape(self) -> str:
        if not self.sheet.holds_counters:
            return "star"
        return {Counts.LIVES: "heart", Counts.DICE: "cube"}.get(self.sheet.counts, "disc")

    @property
    def is_piled(self) -> bool:
        return max(self.sheet.start, *self.scores) > MOST_LOOSE_TOKENS

    @cached_property
    def loose(self) -> list[list[str]]:
        """For each seat, the state of each token: "held", "gap" or "gone", and perhaps "new"."""
        room = self.sheet.target or 0
        if self.sheet.ending == Ending.LAST_STANDING:
            room = self.sheet.start
        rows = []
        for held, before in zip(self.scores, self.scene.before.scores, strict=True):
            row = []
            for place in range(max(held, room, min(before, MOST_LOOSE_TOKENS))):
                state = "held" if place < held else "gap" if place < room else "gone"
                has_changed = (place < held) != (place < before)
                row.append(f"{state} new" if has_changed else state)
            rows.append(row)
        return rows

    @cached_property
    def piles(self) -> list[list[int]]:
        """For each seat, the height of each pile."""
        return [[min(PILE, left) for left in range(held, 0, -PILE)] for held in self.scores]


class TokensAndPot(Tokens):
    """Counters, with those that nobody holds in the middle of the felt."""

    on_felt = "pot"

    @property
    def pot(self) -> list[str]:
        """The state of each token in it."""
        facts = self.scene.table.facts
        held, new = next(int(facts[pot]) for pot in POTS if pot in facts), -sum(self.scene.changes)
        return ["held"] * (held - new) + ["held new"] * new


class Pawn(NamedTuple):
    seat: int
    name: str
    square: str  # the label of the one that it stands on, or "" at the start
    steps: int
    has_moved: bool


class Track(Board):
    """One track for the whole table, with a pawn for each player."""

    on_felt = "track"

    @cached_property
    def pawns(self) -> list[Pawn]:
        pawns = []
        for seat, steps in enumerate(self.scores):
            has_moved = bool(self.scene.changes[seat])
            square = self._labels[min(steps, len(self.sheet.rows))]
            pawns.append(Pawn(seat, self.names[seat], square, steps, has_moved))
        return pawns

    @property
    def squares(self) -> list[tuple[str, list[Pawn]]]:
        """Each square's label and the pawns on it, from the start."""
        return [
            (label, [pawn for pawn in self.pawns if pawn.steps == steps])
            for steps, label in enumerate(self._labels)
        ]

    @property
    def _labels(self) -> list[str]:
        return ["", *(row.label for row in self.sheet.rows)]


class Tile(NamedTuple):
    label: str
    hint: str
    is_done: bool
    is_new: bool


@dataclass(frozen=True)
class Lane:
    """One player's tiles, which are the rows of the sheet."""

    seat: int
    name: str
    tiles: list[Tile]

    @property
    def runs(self) -> list[tuple[str, list[Tile]]]:
        """The tiles in a line for each hint, such as "Up" and "Down"."""
        return [(hint, list(run)) for hint, run in groupby(self.tiles, lambda tile: tile.hint)]

    @property
    def states(self) -> dict[str, list[str]]:
        """By label in lower case, whether each of its tiles is "", "done" or "done new"."""
        states: dict[str, list[str]] = {}
        for tile in self.tiles:
            state = "done new" if tile.is_new else "done"
            states.setdefault(tile.label.lower(), []).append(state if tile.is_done else "")
        return states

    @property
    def needs(self) -> str:
        """What is not yet done, in words."""
        left = Counter(tile.label.lower() for tile in self.tiles if not tile.is_done)
        named = [label if count == 1 else f"{label} (×{count})" for label, count in left.items()]
        return listed(named) if named else "nothing"


class Tiles(Board):
    """Numbers to cross off. Where those left count against you, they are the tiles of a box."""

    on_felt = "tiles"
    shows_cards = True

    @cached_property
    def lanes(self) -> list[Lane]:
        return [self._lane(seat) for seat in self.scene.table.seats]

    @property
    def in_play(self) -> Lane:
        """The lane of the player whose dice lie on the felt, unless only another has gained."""
        lanes = [self.lanes[self.scene.roller], *self.lanes]
        is_own_move = len({throw.seat for throw in self.scene.throws}) == 1
        gained = (lane for lane in lanes if is_own_move and any(tile.is_new for tile in lane.tiles))
        return next(gained, lanes[0])

    def _lane(self, seat: int) -> Lane:
        done = Counter(self.scene.table.crossed[seat])
        before = Counter(self.scene.before.crossed[seat])
        met: Counter[str] = Counter()  # a label can be on several rows, which fill in order
        tiles = []
        for label, hint, _ in self.sheet.rows:
            met[label] += 1
            is_done = met[label] <= done[label]
            tiles.append(Tile(label, hint, is_done, is_done and met[label] > before[label]))
        return Lane(seat, self.names[seat], tiles)


class Beetles(Tiles):
    in_seat = "beetle"
    on_felt = "parts"


def board_for(sheet: Sheet, scene: Scene, names: Sequence[str]) -> Board:
    return _kind_of_board(sheet, scene)(sheet, scene, names)


def _kind_of_board(sheet: Sheet, scene: Scene) -> type[Board]:
    if isinstance(sheet, CrossOffSheet):
        if not scene.table.crossed:  # its rules keep only cards
            return Board
        return Beetles if isinstance(sheet, BeetleSheet) else Tiles
    if isinstance(sheet, TrackSheet):
        return Track
    if sheet.holds_counters or sheet.counts_rounds:
        return TokensAndPot if scene.table.facts.keys() & POTS else Tokens
    return Race if sheet.target else Board
