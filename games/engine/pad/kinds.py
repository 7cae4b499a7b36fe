"""Every kind of score sheet.

To add one, write its class and put it in `PADS`. It names its own two templates, unless those of
another kind will do.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Self

from games.engine.pad.base import Pad
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Boxes, Frames, Grid, KnockOut, RoundWins, ThirteenBoxes
from games.engine.pad.sheet import Blank, Counts, Ending, Move, Printed, Row, Shape, Sheet
from games.engine.pad.tokens import Counters, CrossOff, Track

MOST_OF_A_BODY_PART = 12


class NoScoreSheet(Sheet):
    kind = "none"
    label = "No score is kept"
    pad_template = "none"
    printed = None
    endings = (Ending.CALLED, Ending.SHEET_FULL)
    keeps_score = False
    has_rows = False
    has_one_mark_each = True

    @property
    def aim(self) -> str:
        return "This game keeps no score. When it is over, end the game and say who won."


class TotalsSheet(Sheet):
    kind = "totals"
    label = "Running totals"
    endings = (Ending.CALLED, *Sheet.endings)
    has_rows = False
    is_open_ended = True
    scores_by_turn = True
    has_running_total = True

    @property
    def only_winners(self) -> bool:
        return self.counts_wins

    @property
    def how_to_write(self) -> str:
        return "" if self.only_winners else "Write each new total under the last."


class KnockOutSheet(TotalsSheet):
    kind = "knock-out"
    label = "Running totals, until a number from 6 to 9 knocks you out"
    endings = (Ending.CALLED,)


class RoundsSheet(Sheet):
    kind = "rounds"
    label = "Rounds, added up"
    scores_by_turn = True
    has_running_total = True


class RoundWinsSheet(Sheet):
    kind = "round-wins"
    label = "Rounds, each with a winner"
    endings = (Ending.SHEET_FULL, Ending.CALLED, Ending.TARGET)

    @property
    def only_winners(self) -> bool:
        return self.counts_wins

    @property
    def counts_rounds(self) -> bool:
        return len(self.rows) > 1

    @property
    def is_one_round(self) -> bool:
        return len(self.rows) == 1

    @property
    def best_wins(self) -> str:
        if self.only_winners and self.is_one_round:
            return "One round decides it."
        if self.only_winners or self.is_one_round:
            return super().best_wins
        best = "Lowest" if self.low_wins else "Highest"
        return f"{best} score takes the round. Whoever takes most rounds wins."


class BoxesSheet(Sheet):
    kind = "boxes"
    label = "Boxes filled in any order"
    printed = Printed("grid", Shape.GRID, 8, 3)
    endings = (Ending.SHEET_FULL, Ending.CALLED, Ending.TARGET)
    can_be_won_alone = False
    has_named_boxes = True


class ThirteenBoxesSheet(BoxesSheet):
    kind = "thirteen-boxes"
    label = "Thirteen boxes, with bonuses"
    pad_template = "thirteen_boxes"
    printed = Printed("thirteen_boxes", Shape.CARDS, 2, 1, plays=4)
    has_fixed_rows = True
    feat = "extra"  # a five of a kind, after that box is full


class FramesSheet(Sheet):
    kind = "frames"
    label = "Bowling frames"
    printed = Printed("frames", Shape.GRID, 8, 3)
    has_fixed_rows = True
    has_running_total = True
    has_named_boxes = True


class CrossOffSheet(Sheet):
    kind = "cross-off"
    label = "Numbers to cross off"
    pad_template = "lanes"
    printed = Printed("lanes", Shape.LANES, 6, 4)
    endings = (Ending.SHEET_FULL, Ending.CALLED, Ending.TARGET)

    def playable(self) -> Self:
        sheet = super().playable()
        if sheet.low_wins and sheet.target:
            # A score is what is left, so it only ever falls.
            return replace(sheet, ending=Ending.CALLED, target=None)
        return sheet

    @property
    def aim(self) -> str:
        if self.low_wins:
            return f"{self.best_wins} Cross off every number to win at once."
        if self.target and self.target < len(self.rows):
            return f"The first to cross off {self.target} of the numbers wins."
        return "The first to cross off every number wins."

    @property
    def best_wins(self) -> str:
        if self.low_wins:
            return "Lowest total left wins."
        return "Highest count of crosses wins."

    @property
    def player_blanks(self) -> list[str]:
        return [*super().player_blanks, "Score"] if self.low_wins else super().player_blanks


class TrackSheet(Sheet):
    kind = "track"
    label = "A track to move along"
    pad_template = "lanes"
    printed = Printed("track", Shape.LANES, 6, 4)
    endings = (Ending.SHEET_FULL, Ending.CALLED, Ending.TARGET)
    has_one_mark_each = True

    @property
    def aim(self) -> str:
        finish = "the end of the track"
        if self.target and self.target < len(self.rows):
            finish = f"square {self.target}"
        if self.low_wins:
            return f"Whoever reaches {finish} loses, and ends the game. {self.best_wins}"
        return f"The first to reach {finish} wins."

    @property
    def best_wins(self) -> str:
        return f"{'Lowest' if self.low_wins else 'Highest'} count of squares wins."


class CountersSheet(Sheet):
    kind = "counters"
    label = "Lives or counters"
    pad_template = "counters"
    printed = None
    endings = (
        *(Ending.LAST_STANDING, Ending.FIRST_EMPTY, Ending.CALLED, Ending.SHEET_FULL),
        *(Ending.TARGET, Ending.LAST_SHORT),
    )
    has_rows = False
    holds_counters = True
    has_one_mark_each = True

    @classmethod
    def usual_ending(cls, target: int | None) -> Ending:
        return Ending.LAST_STANDING

    def playable(self) -> Self:
        sheet = super().playable()
        if sheet.ending == Ending.LAST_STANDING:
            return replace(sheet, low_wins=False)
        return sheet

    @property
    def counts_dice(self) -> bool:
        return self.counts == Counts.DICE

    @property
    def runs_out(self) -> bool:
        return self.ending in (Ending.LAST_STANDING, Ending.FIRST_EMPTY)

    @property
    def last_die_loses(self) -> bool:
        return self.counts_dice and self.low_wins and self.ending == Ending.CALLED

    @property
    def has_one_loser(self) -> bool:
        return self.is_exact_race or self.last_die_loses

    def puts_out(self, total: int) -> bool:
        return self.ending == Ending.LAST_STANDING and not total

    @property
    def best_wins(self) -> str:
        if self.ending == Ending.LAST_STANDING:
            return f"The last player with any {self.unit} wins."
        if self.ending == Ending.FIRST_EMPTY:
            return f"The first player with no {self.unit} wins."
        if self.last_die_loses:
            return "Whoever is left with the last die loses."
        if self.low_wins:
            return f"Whoever has fewest {self.unit} wins."
        return f"Keep count of everyone's {self.unit}, and end the game to say who won."


class BuncoSheet(Sheet):
    kind = "bunco"
    label = "Bunco cards"
    pad_template = "fours"
    printed = Printed("fours", Shape.CARDS, 4, 1)
    endings = (Ending.SHEET_FULL, Ending.CALLED, Ending.TARGET)
    has_fixed_rows = True
    in_fours = True
    feat = "bunco"

    @property
    def counts_rounds(self) -> bool:
        return True


class BeetleSheet(CrossOffSheet):
    """A game lists each body part once, with how many are needed. The sheet has a row for each."""

    kind = "beetle"
    label = "Beetle drawings"
    pad_template = "beetle"
    printed = Printed("beetle", Shape.CARDS, 1, 1)
    has_fixed_rows = True

    def playable(self) -> Self:
        rows = []
        for row in self.rows:
            needed = int(row.possible) if row.possible.isdecimal() else 1
            rows += [Row(row.label, row.hint)] * max(1, min(needed, MOST_OF_A_BODY_PART))
        return replace(super().playable(), rows=rows)

    @property
    def aim(self) -> str:
        if self.low_wins or not self.target or self.target >= len(self.rows):
            return "The first to draw a whole beetle wins."
        return f"The first to draw {self.target} of the beetle's parts wins."

    @property
    def best_wins(self) -> str:
        return "Highest count of parts wins."


PADS: dict[type[Sheet], type[Pad]] = {
    NoScoreSheet: Pad,
    TotalsSheet: Grid,
    KnockOutSheet: KnockOut,
    RoundsSheet: Grid,
    RoundWinsSheet: RoundWins,
    BoxesSheet: Boxes,
    ThirteenBoxesSheet: ThirteenBoxes,
    FramesSheet: Frames,
    CrossOffSheet: CrossOff,
    TrackSheet: Track,
    CountersSheet: Counters,
    BuncoSheet: InFours,
    BeetleSheet: CrossOff,
}
KINDS: dict[str, type[Sheet]] = {sheet.kind: sheet for sheet in PADS}


def tally(sheet: Sheet, players: int, moves: Iterable[Move]) -> Pad:
    return PADS[type(sheet)](sheet, players, moves)


def read_sheet(stored: Mapping[str, Any]) -> Sheet:
    """The sheet that `Sheet.stored` wrote. Earlier releases stored fewer keys."""
    before_counts = stored["unit"] if stored["unit"] in list(Counts) else Counts.POINTS
    return KINDS[stored["kind"]](
        rows=[Row(label, hint, possible) for label, hint, possible in stored["rows"]],
        possible=stored["possible"],
        unit=stored["unit"],
        counts=Counts(stored.get("counts", before_counts)),
        low_wins=stored["low_wins"],
        ending=Ending(stored["ending"]),
        target=stored["target"],
        start=stored["start"],
        wipe=stored["wipe"],
        note=stored["note"],
        ties=stored["ties"],
        plays_off_ties=stored.get("plays_off_ties", True),
        stand_ins=stored.get("stand_ins", ()),
        blanks=[Blank(label, each) for label, each in stored.get("blanks", ())],
    )
