"""The description of a score sheet, and the marks that can be made on one.

The paper, the pad, the admin and the planner all ask a `Sheet`. Its kinds are in kinds.py.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Any, ClassVar, NamedTuple, Self

STORED_VERSION = 1


class Ending(StrEnum):
    SHEET_FULL = "sheet-full"
    TARGET = "target"
    LAST_TURN = "last-turn"
    LAST_SHORT = "last-short"
    LAST_STANDING = "last-standing"
    FIRST_EMPTY = "first-empty"
    CALLED = "called"

    @property
    def label(self) -> str:
        """Follows "The game ends"."""
        return {
            Ending.SHEET_FULL: "When the sheet is complete",
            Ending.TARGET: "When someone reaches the target",
            Ending.LAST_TURN: "One turn after someone reaches the target",
            Ending.LAST_SHORT: "When only one player is short of the target",
            Ending.LAST_STANDING: "When only one player has any left",
            Ending.FIRST_EMPTY: "When someone has none left",
            Ending.CALLED: "When the table says so",
        }[self]

    @property
    def needs_target(self) -> bool:
        return self in (Ending.TARGET, Ending.LAST_TURN, Ending.LAST_SHORT)


class Counts(StrEnum):
    """What a score is a count of, whatever word a game has for it."""

    POINTS = "points"
    ROUNDS = "rounds"
    DICE = "dice"
    LIVES = "lives"

    @property
    def label(self) -> str:
        return {
            Counts.POINTS: "Points, counters or anything else",
            Counts.ROUNDS: "Rounds won",
            Counts.DICE: "The dice that a player still has",
            Counts.LIVES: "Lives",
        }[self]


class Row(NamedTuple):
    label: str
    hint: str = ""
    possible: str = ""


class Blank(NamedTuple):
    """Something other than a score that the rules ask people to write on the paper."""

    label: str
    for_each_player: bool = False


class Shape(Enum):
    """How a printed sheet is divided among its players."""

    GRID = auto()  # a column each
    LANES = auto()  # a line of squares each
    CARDS = auto()  # a card each, which the template draws


class Printed(NamedTuple):
    """How a kind of sheet goes on paper."""

    template: str  # in templates/printing/scores/
    shape: Shape
    most_players: int  # to a page
    most_players_large: int  # and in large print
    plays: int = 1  # that each player's card has room for


@dataclass(frozen=True)
class Sheet:
    """One game's score sheet. Each kind is a subclass, which says only where it differs."""

    kind: ClassVar[str]  # its name in a game's file and in a stored match
    label: ClassVar[str]
    pad_template: ClassVar[str] = "grid"  # in templates/matches/sheets/
    printed: ClassVar[Printed | None] = Printed("grid", Shape.GRID, 8, 4)
    # The endings that its pad can follow. The first is the usual one, if there is no target.
    endings: ClassVar[Sequence[Ending]] = (
        *(Ending.SHEET_FULL, Ending.CALLED),
        *(Ending.TARGET, Ending.LAST_TURN, Ending.LAST_SHORT),
    )
    keeps_score: ClassVar[bool] = True
    has_rows: ClassVar[bool] = True  # that the game must list
    has_fixed_rows: ClassVar[bool] = False  # it is drawn for one game's rows, and suits no other
    is_open_ended: ClassVar[bool] = False  # it gains a row for every turn
    holds_counters: ClassVar[bool] = False
    has_running_total: ClassVar[bool] = False  # worth showing beside each score
    scores_by_turn: ClassVar[bool] = False  # `possible` and its rows describe a whole turn
    can_be_won_alone: ClassVar[bool] = True
    in_fours: ClassVar[bool] = False  # tables of four play one game between them
    feat: ClassVar[str] = ""  # a special roll that is counted beside each score
    # Where a score from on-screen play can be written: as it is, or box by box.
    has_one_mark_each: ClassVar[bool] = False
    has_named_boxes: ClassVar[bool] = False

    rows: Sequence[Row] = ()
    possible: str = ""
    unit: str = "points"
    counts: Counts = Counts.POINTS
    low_wins: bool = False
    ending: Ending = Ending.SHEET_FULL
    target: int | None = None
    start: int = 0  # the counters that each player begins with
    wipe: str = ""
    note: str = ""
    ties: str = ""
    plays_off_ties: bool = True  # so that its paper has rows for a tie-break
    stand_ins: Sequence[int] = ()  # seats that make up a four, and cannot win
    blanks: Sequence[Blank] = ()

    def stored(self) -> dict[str, Any]:
        """The JSON that a match keeps, for `read_sheet`. Its keys outlive any renaming here."""
        return {
            "version": STORED_VERSION,
            "kind": self.kind,
            "rows": [[row.label, row.hint, row.possible] for row in self.rows],
            "possible": self.possible,
            "unit": self.unit,
            "counts": self.counts.value,
            "low_wins": self.low_wins,
            "ending": self.ending.value,
            "target": self.target,
            "start": self.start,
            "wipe": self.wipe,
            "note": self.note,
            "ties": self.ties,
            "plays_off_ties": self.plays_off_ties,
            "stand_ins": list(self.stand_ins),
            "blanks": [[blank.label, blank.for_each_player] for blank in self.blanks],
        }

    @classmethod
    def usual_ending(cls, target: int | None) -> Ending:
        """The ending for an owner who has not chosen one."""
        return Ending.TARGET if target and Ending.TARGET in cls.endings else cls.endings[0]

    def playable(self) -> Self:
        """This sheet without whatever a game gave it that its pad cannot follow."""
        ending = self.ending
        if ending not in self.endings:
            can_race = ending.needs_target and Ending.TARGET in self.endings
            ending = Ending.TARGET if can_race else self.endings[0]
        return replace(
            self,
            rows=self.rows if self.has_rows else (),
            low_wins=self.low_wins and not self.counts_wins,
            ending=ending,
            target=self.target if ending.needs_target else None,
        )

    # What is counted

    @property
    def feats(self) -> str:
        """The plural of `feat`, which also names its field on the pad."""
        return f"{self.feat}s"

    @property
    def counts_wins(self) -> bool:
        return self.counts == Counts.ROUNDS

    @property
    def only_winners(self) -> bool:
        """Whether nothing is written for a round but who won it."""
        return False

    @property
    def counts_rounds(self) -> bool:
        """Whether the best score takes each round, and a total is the rounds taken."""
        return False

    @property
    def is_one_round(self) -> bool:
        """Whether one row is a whole game, so that it needs no total."""
        return False

    @property
    def totals_are_rounds(self) -> bool:
        return self.counts_rounds or self.only_winners

    @property
    def total_unit(self) -> str:
        return "rounds won" if self.totals_are_rounds else self.unit

    @property
    def lowest_total_wins(self) -> bool:
        return self.low_wins and not self.counts_rounds

    # How the game is won

    @property
    def is_exact_race(self) -> bool:
        """Whether players stop on the target, until only one is short of it."""
        return self.ending == Ending.LAST_SHORT

    @property
    def has_one_loser(self) -> bool:
        """Whether one player loses, and everyone else shares the win."""
        return self.is_exact_race

    def puts_out(self, total: int) -> bool:
        """Whether a player with this total has lost, while the others play on."""
        return False

    @property
    def aim(self) -> str:
        """How the game is won, in the same words on paper, on the pad and in the admin."""
        if not self.target:
            return self.best_wins
        amount = f"{self.target:,} {self.total_unit}" if self.target > 1 else "1"
        if self.is_exact_race:
            return f"Target: {amount}. Reach it exactly to be safe. The last one short of it loses."
        if self.ending == Ending.LAST_TURN:
            reaching = "Once someone reaches it, the others have one more turn each."
            name = "Limit" if self.lowest_total_wins else "Target"
            return f"{name}: {amount}. {reaching} {self.best_wins}"
        if self.lowest_total_wins:
            return f"Limit: {amount}. Whoever reaches it loses, and ends the game. {self.best_wins}"
        return f"Target: {amount}. The first to reach it wins."

    @property
    def best_wins(self) -> str:
        """Who wins on the totals as they stand."""
        if self.totals_are_rounds:
            return "Highest number of rounds won takes the game."
        return f"{'Lowest' if self.low_wins else 'Highest'} score wins."

    # On paper

    @property
    def advice(self) -> str:
        """What the paper tells the scorer, after the aim."""
        sentences = [self.how_to_write, self.note]
        if self.wipe:
            roll = self.wipe[0].lower() + self.wipe[1:].rstrip(".")
            sentences.append(f"Rolling {roll} takes your score back to 0.")
        if self.best_wins not in self.aim:
            sentences.append(f"Stopping early? {self.best_wins}")
        return " ".join(filter(None, sentences))

    @property
    def how_to_write(self) -> str:
        """How to fill in the paper, where that is not plain from looking at it."""
        return ""

    @property
    def table_blanks(self) -> list[str]:
        return [blank.label for blank in self.blanks if not blank.for_each_player]

    @property
    def player_blanks(self) -> list[str]:
        return [blank.label for blank in self.blanks if blank.for_each_player]


class Mark(StrEnum):
    SCORE = "score"
    WIPE = "wipe"
    WON = "won"  # took the round, where the scores alone do not say
    FEATS = "buncos"  # how many of the sheet's `feat`; stored matches hold this word
    TURN = "turn"
    ENDED = "ended"
    CALLED = "called"  # the table's own word on whether this seat won
    TIE_BREAK = "tie-break"
    FIRST_ROLL = "first-roll"  # the pins that a frame's first roll knocked down
    STRIKE = "strike"
    SPARE = "spare"  # the frame gains the next one's first roll, if there is a next one
    TABLE = "table"  # where a round in fours was played
    NUMBER = "number"  # the total that knocks this player out
    JOINED = "joined"  # a latecomer's seat, with the first row that is theirs to play
    BACK = "back"  # the same for someone who had left
    LEFT = "left"


class Entry(NamedTuple):
    """Writes over one place on the sheet. A value of None rubs it out."""

    mark: str
    row: int = 0
    seat: int = 0
    value: int | None = 1


# What one tap wrote, and so what one undo takes back.
Move = Sequence[Entry]
