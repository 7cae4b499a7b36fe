"""A tap on the score pad, turned into the marks that it makes."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.engine.fours import FOUR
from games.engine.pad import Pad
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Cell, Grid
from games.engine.pad.sheet import Entry, Mark, Move
from games.engine.pad.tokens import Counters, CrossOff, Track
from games.engine.words import who
from games.forms.fields import SwitchField, WholeNumberField, WordField
from games.forms.fours import TableResultForm, feats_field
from games.forms.moves import PlacesField, reasons
from games.forms.scores import ScoreField, doubt_about

MOST_PAD_MOVES = 5_000
TAPS = (
    *("score", "wipe", "clear", "round", "table", "count", "cross"),
    *("pass", "tie-break", "end", "reopen", "undo"),
)


class CellForm(forms.Form):
    """A place on the sheet."""

    def __init__(self, pad: Pad, *args: Any) -> None:
        super().__init__(*args)
        self.pad = pad
        height = pad.height if isinstance(pad, Grid) else len(pad.sheet.rows)
        self.fields["row"] = WholeNumberField("Row", 0, max(height - 1, 0))
        self.fields["seat"] = WholeNumberField("Player", 0, pad.seats[-1])
        self.fields["table"] = WholeNumberField("Table", 1, max(len(pad.seats) // FOUR, 1))

    @property
    def cell(self) -> Cell | None:
        row, seat = self.cleaned_data.get("row"), self.cleaned_data.get("seat")
        return None if seat is None else Cell(row or 0, seat)


class PadForm(CellForm):
    """One tap. Once it is valid, `moves` is the pad's list of moves with the tap made."""

    do = WordField("Entry", [(tap, tap) for tap in TAPS])
    points = ScoreField("Score")
    quick = ScoreField("Score")
    won = SwitchField("Won the round")
    anyway = SwitchField("House rule")

    def __init__(self, pad: Pad, moves: list[Move], carried: int, *args: Any) -> None:
        """`carried` counts the moves that came from the screen, which cannot be undone."""
        super().__init__(pad, *args)
        self.fields["winner"] = PlacesField("Winners", len(pad.seats))
        if pad.sheet.feat:
            self.fields[pad.sheet.feats] = feats_field(pad.sheet)
        self.moves, self.carried = moves, carried
        self.doubt = ""  # a warning that must be overruled before the score is written

    def clean(self) -> None:
        if self.errors:
            return
        tap = self.cleaned_data["do"]
        if tap == "undo":
            if len(self.moves) <= self.carried:
                raise ValidationError("There is nothing to take back.")
            self.moves = self.moves[:-1]
            return
        # A full pad still has room to be ended.
        room = MOST_PAD_MOVES + 1 if tap == "end" else MOST_PAD_MOVES
        if len(self.moves) >= room:
            raise ValidationError(
                f"A pad holds {MOST_PAD_MOVES:,} entries. End this game, and start another."
            )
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
        if tap == "wipe" and pad.sheet.wipe:
            return self._write(0, wiped=1)
        if tap == "score":
            return self._score(pad)
        return self._write(None) if tap == "clear" else None

    def _winners_are_among(self, seats: list[int]) -> bool:
        winners = self.cleaned_data["winner"]
        return bool(winners) and set(winners) <= set(seats)

    def _place(self) -> Cell:
        if not self.cell:
            raise ValidationError("Choose whose score this is.")
        return self.cell

    def _score(self, pad: Grid) -> Move:
        cell, score, target = self._place(), self.score, pad.sheet.target
        doubt = doubt_about(score, pad.row(cell.row).possible)
        total = pad.totals[cell.seat] - pad.scores.get(cell, 0) + score
        if not doubt and pad.sheet.is_exact_race and target and total > target:
            doubt = f"That takes {who(cell.seat)} to {total:,}, past the target of {target:,}."
        self.doubt = "" if self.cleaned_data["anyway"] else doubt
        return self._write(score)

    def _write(self, score: int | None, wiped: int | None = None) -> Move:
        values = {Mark.SCORE: score}
        if self.pad.sheet.wipe:
            values[Mark.WIPE] = wiped
        if self.pad.sheet.feat:
            values[Mark.FEATS] = None if score is None else self.cleaned_data[self.pad.sheet.feats]
        if self.pad.sheet.in_fours:
            values[Mark.WON] = None if score is None else int(self.cleaned_data["won"])
        return [Entry(mark, *self._place(), value) for mark, value in values.items()]

    def _table_result(self, pad: InFours) -> Move:
        number = self.cleaned_data["table"]
        if number not in pad.waiting_tables:
            raise ValidationError("That table is not waiting for a result.")
        result = TableResultForm(pad.sheet, pad.tables[number], self.data)
        if not result.is_valid():
            raise ValidationError(reasons(result))
        return result.move(pad.round_in_play)

    def _count(self) -> Move:
        if self.score < 0:
            raise ValidationError(f"Nobody can have fewer than 0 {self.pad.sheet.unit}.")
        return [Entry(Mark.SCORE, 0, self._place().seat, self.score)]

    def _cross(self, pad: Track | CrossOff) -> Move:
        row, seat = self._place()
        if isinstance(pad, CrossOff):
            return [Entry(Mark.SCORE, row, seat, None if pad.has(row, seat) else 1)]
        passed = row + 1
        if pad.totals[seat] == passed:
            passed -= 1  # tapping the square that a player is on steps back off it
        return [Entry(Mark.SCORE, 0, seat, passed)]
