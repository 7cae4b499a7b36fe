"""A tap on the score pad, turned into the marks that it makes."""

from collections.abc import Sized
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.common.fields import SwitchField, WholeNumberField, WordField, reasons
from games.engine.aids import Aid, Paying
from games.engine.fours import FOUR, HEAD_TABLE
from games.engine.pad import Pad
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Cell, Frames, Grid, KnockOut
from games.engine.pad.sheet import Entry, Mark, Move
from games.engine.pad.tokens import Counters, CrossOff, Track
from games.matches.forms.cells import CellWriter
from games.matches.forms.fours import TableResultForm, feats_field
from games.matches.forms.moves import PlacesField
from games.matches.forms.scores import ScoreField
from games.matches.forms.turns import Draft, read_draft

MOST_PAD_MOVES = 5_000
MOST_AHEAD = 60  # entries that a phone can make with no signal
LONGEST_DRAFT = 600  # characters, which is 300 dice
NOT_REACHED = "The sheet has not got that far yet. Enter the earlier turns first."
TAPS = (
    *("score", "bank", "bust", "wipe", "clear", "round", "table", "count", "pay", "cross"),
    *("number", "pass", "tie-break", "end", "reopen", "undo"),
)


def check_room(moves: Sized) -> None:
    if len(moves) >= MOST_PAD_MOVES:
        raise ValidationError(
            f"A pad holds {MOST_PAD_MOVES:,} entries. End this game, and start another."
        )


class CellForm(forms.Form):
    """A place on the sheet, and any turn that is being built for it."""

    keys = forms.CharField(label="Dice", required=False, max_length=LONGEST_DRAFT)
    key = forms.CharField(label="Dice", required=False, max_length=10)  # one more, or "back"

    def __init__(self, pad: Pad, aid: Aid | None, *args: Any) -> None:
        super().__init__(*args)
        self.pad, self.aid = pad, aid
        self.draft: Draft | None = None
        height = pad.height if isinstance(pad, Grid) else len(pad.sheet.rows)
        if pad.sheet.is_open_ended:  # a score must not be lost because an earlier one is missing
            height += MOST_AHEAD
        self.fields["row"] = WholeNumberField("Row", 0, max(height - 1, 0))
        self.fields["seat"] = WholeNumberField("Player", 0, pad.seats[-1])
        self.fields["table"] = WholeNumberField("Table", 1, max(len(pad.seats) // FOUR, 1))

    def clean(self) -> None:
        if self.has_error("row", "max_value"):
            self.errors["row"].clear()  # its range means nothing to a player
            raise ValidationError(NOT_REACHED)
        if self.errors or not self.cell or not isinstance(self.pad, Grid):
            return
        given = self.cleaned_data
        self.draft = read_draft(self.aid, self.pad, self.cell, given["keys"], given["key"])

    @property
    def cell(self) -> Cell | None:
        row, seat = self.cleaned_data.get("row"), self.cleaned_data.get("seat")
        return None if seat is None else Cell(row or 0, seat)


class PadForm(CellForm):
    """One tap. Once it is valid, `moves` is the pad's list of moves with the tap made."""

    do = WordField("Entry", [(tap, tap) for tap in TAPS])
    points = ScoreField("Score")
    quick = ScoreField("Score")
    by = ScoreField("Change")
    first_roll = WholeNumberField("First roll", 0, Frames.PINS)
    won = SwitchField("Won the round")
    anyway = SwitchField("House rule")

    def __init__(
        self, pad: Pad, aid: Aid | None, moves: list[Move], carried: int, *args: Any
    ) -> None:
        """`carried` counts the moves that came from the screen, which cannot be undone."""
        super().__init__(pad, aid, *args)
        self.fields["winner"] = PlacesField("Winners", len(pad.seats))
        self.fields["box"] = WholeNumberField("Box", 0, max(len(pad.sheet.rows) - 1, 0))
        self.fields["partner"] = WholeNumberField("Partner", 0, pad.seats[-1])
        if pad.sheet.feat:
            self.fields[pad.sheet.feats] = feats_field(pad.sheet)
        self.moves, self.carried = moves, carried
        self.doubt = ""  # a warning that must be overruled before the score is written
        self.doubted = 0  # that score

    @property
    def is_still_building(self) -> bool:
        """Whether this was only a key of the turn, pressed on a page without JavaScript."""
        return bool(self.cleaned_data.get("key"))

    def clean(self) -> None:
        super().clean()
        if self.errors or self.is_still_building:
            return
        tap = self.cleaned_data["do"]
        if tap == "undo":
            if len(self.moves) <= self.carried:
                raise ValidationError("There is nothing to take back.")
            self.moves = self.moves[:-1]
            return
        if tap != "end":  # a full pad can always be ended
            check_room(self.moves)
        move = self._move(tap)
        if not move:
            raise ValidationError("That cannot be entered on this pad.")
        self.moves = [*self.moves, move]

    @property
    def score(self) -> int:
        """The score whose button was tapped, or else the one that was typed."""
        for name in ("quick", "points"):
            if self.cleaned_data[name] is not None:
                return int(self.cleaned_data[name])
        raise ValidationError("Type a number first. For no score, enter 0.")

    def _move(self, tap: str) -> Move | None:
        """What the tap writes, or None if this pad does not take it now."""
        pad, winners = self.pad, self.cleaned_data["winner"]
        if tap == "end" and not pad.finished:
            return pad.ending(winners)
        if tap == "reopen" and pad.was_ended:
            return pad.reopening()
        if tap == "tie-break" and self._winners_are_among(pad.tied):
            return pad.marking(Mark.TIE_BREAK, 0, winners)
        if isinstance(pad, Grid):
            return self._grid_move(tap, pad)
        if tap == "count" and isinstance(pad, Counters):
            return self._count()
        if tap == "pay" and isinstance(pad, Counters) and isinstance(self.aid, Paying):
            return self._payment(pad, self.aid)
        if tap == "cross" and isinstance(pad, Track | CrossOff):
            return self._cross(pad)
        return pad.passing() if tap == "pass" else None

    def _grid_move(self, tap: str, pad: Grid) -> Move | None:
        row, winners = self.cleaned_data["row"] or 0, self.cleaned_data["winner"]
        if pad.sheet.only_winners:
            return pad.marking(Mark.SCORE, row, winners) if tap == "round" and winners else None
        if tap == "round" and self._winners_are_among(pad.level_in(row)):
            return pad.marking(Mark.WON, row, winners)
        if tap == "table" and isinstance(pad, InFours):
            return self._table_result(pad)
        if tap == "number" and isinstance(pad, KnockOut) and self.score in pad.NUMBERS:
            return [Entry(Mark.NUMBER, 0, self._place().seat, self.score)]
        return self._cell_move(tap, pad)

    def _cell_move(self, tap: str, pad: Grid) -> Move | None:
        given, draft = self.cleaned_data, self.draft
        if tap not in ("score", "bank", "bust", "wipe", "clear"):
            return None
        cell = self._place()
        if isinstance(pad, InFours) and pad.has_result(cell.row, pad.table_of(cell)):
            raise ValidationError("A table's result is corrected as a whole, for all four.")
        writer = CellWriter(pad, cell, given)
        if tap == "wipe":
            return writer.wipe() if pad.sheet.wipe else None
        if tap == "clear":
            return writer.rub_out()
        if tap == "bust":
            return writer.bust(draft) if draft and draft.bust is not None else None

        is_typed = given["points"] is not None or given["quick"] is not None
        if draft and given["box"] is not None:
            return writer.box(draft, given["box"])
        # With dice tapped and a number typed as well, the button says which is meant.
        built = draft if draft and draft.is_meant(tap == "bank", is_typed) else None
        move = writer.built(built) if built else writer.typed(self.score, draft)
        self.doubted = move[0].value or 0
        if not given["anyway"]:
            self.doubt = writer.doubt(self.doubted, draft, is_typed=not built)
        return move

    def _winners_are_among(self, seats: list[int]) -> bool:
        winners = self.cleaned_data["winner"]
        return bool(winners) and set(winners) <= set(seats)

    def _place(self) -> Cell:
        if not self.cell:
            raise ValidationError("Choose whose score this is.")
        return self.cell

    def _table_result(self, pad: InFours) -> Move:
        """A table's four cells."""
        row, number = self.cleaned_data["row"], self.cleaned_data["table"]
        if row is None:
            raise ValidationError({"row": "Say which round this result is for."})
        if number not in pad.tables_in(row):
            raise ValidationError("That table is not waiting for a result.")
        result = TableResultForm(pad.sheet, pad.tables_in(row)[number], self.data)
        if not result.is_valid():
            raise ValidationError(reasons(result))
        is_short = result.cleaned_data["winning"] < pad.HEAD_TABLE_NEEDS
        if number == HEAD_TABLE and is_short and not self.cleaned_data["anyway"]:
            self.doubt = f"It takes {pad.HEAD_TABLE_NEEDS} points to win at the head table."
        return result.move(row, number)

    def _count(self) -> Move:
        seat, change = self._place().seat, self.cleaned_data["by"]
        count = self.score if change is None else self.pad.totals[seat] + change
        if count < 0:
            raise ValidationError(f"Nobody can have fewer than 0 {self.pad.sheet.unit}.")
        return [Entry(Mark.SCORE, 0, seat, count)]

    def _payment(self, pad: Counters, paying: Paying) -> Move | None:
        taker, each = self._place().seat, self.cleaned_data["by"]
        if each not in paying.amounts:
            raise ValidationError(f"{paying.amount_question}: choose one of those on offer.")
        if pad.finished or pad.has_left(taker):
            return None
        return pad.payment(paying, taker, each)

    def _cross(self, pad: Track | CrossOff) -> Move:
        row, seat = self._place()
        if isinstance(pad, CrossOff):
            return [Entry(Mark.SCORE, row, seat, None if pad.has(row, seat) else 1)]
        passed = row + 1
        if pad.totals[seat] == passed:
            passed -= 1  # tapping the square that a player is on steps back off it
        return [Entry(Mark.SCORE, 0, seat, passed)]
