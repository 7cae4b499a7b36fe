"""A tap on the score pad, turned into the marks that it makes."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.engine.pad import Pad
from games.engine.pad.bunco import Bunco
from games.engine.pad.grids import Cell, Grid
from games.engine.pad.sheet import Entry, Mark, Move
from games.engine.pad.tokens import Counters, CrossOff, Track
from games.engine.words import who
from games.forms.bunco import MOST_BUNCOS, TableResultForm
from games.forms.fields import SwitchField, WholeNumberField, WordField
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
        self.fields["table"] = WholeNumberField("Table", 1, max(len(pad.seats) // 4, 1))

    @property
    def cell(self) -> Cell | None:
        row, seat = self.cleaned_data.get("row"), self.cleaned_data.get("seat")
        return None if seat is None else Cell(row or 0, seat)


class PadForm(CellForm):
    do = WordField("Entry", [(tap, tap) for tap in TAPS])
    points = ScoreField("Score")
    quick = ScoreField("Score")
    buncos = WholeNumberField("Buncos", 0, MOST_BUNCOS)
    won = SwitchField("Won the round")
    anyway = SwitchField("House rule")

    def __init__(self, pad: Pad, moves: list[Move], carried: int, *args: Any) -> None:
        """The first `carried` moves were not made on the pad, and cannot be undone."""
        super().__init__(pad, *args)
        self.fields["winner"] = PlacesField("Winners", len(pad.seats))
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
        elif len(self.moves) >= MOST_PAD_MOVES + (tap == "end"):
            raise ValidationError(
                f"A pad holds {MOST_PAD_MOVES:,} entries. End this game, and start another."
            )
        elif tap in self._taps():
            self.moves = [*self.moves, self._taps()[tap]()]
        else:
            raise ValidationError("That cannot be entered on this pad.")

    @property
    def score(self) -> int:
        given = (self.cleaned_data["quick"], self.cleaned_data["points"])
        score: int | None = next((each for each in given if each is not None), None)
        if score is None:
            raise ValidationError("Type a number first. For no score, enter 0.")
        return score

    def _taps(self) -> dict[str, Callable[[], Move]]:
        pad, winners = self.pad, self.cleaned_data["winner"]
        taps: dict[str, Callable[[], Move]] = {}
        if not pad.finished:
            taps["end"] = lambda: pad.ending(winners)
        if pad.was_ended:
            taps["reopen"] = pad.reopening
        if winners and set(winners) <= set(pad.tied):
            taps["tie-break"] = lambda: pad.marking(Mark.TIE_BREAK, 0, winners)
        if isinstance(pad, Grid):
            return taps | self._grid_taps(pad, winners)
        if isinstance(pad, Counters):
            taps["count"] = self._count
        if isinstance(pad, Track | CrossOff):
            taps["cross"] = lambda: self._cross(pad)
        return taps | {"pass": pad.passing}

    def _grid_taps(self, pad: Grid, winners: list[int]) -> dict[str, Callable[[], Move]]:
        taps: dict[str, Callable[[], Move]] = {}
        row = self.cleaned_data["row"] or 0
        if pad.sheet.only_winners:
            return {"round": lambda: pad.marking(Mark.SCORE, row, winners)} if winners else {}
        if winners and set(winners) <= set(pad.level_in(row)):
            taps["round"] = lambda: pad.marking(Mark.WON, row, winners)
        if isinstance(pad, Bunco):
            taps["table"] = lambda: self._table_result(pad)
        if pad.sheet.wipe:
            taps["wipe"] = lambda: self._write(0, wiped=1)
        return taps | {"score": lambda: self._score(pad), "clear": lambda: self._write(None)}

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
        if isinstance(self.pad, Bunco):
            values[Mark.BUNCOS] = None if score is None else self.cleaned_data["buncos"]
            values[Mark.WON] = None if score is None else int(self.cleaned_data["won"])
        return [Entry(mark, *self._place(), value) for mark, value in values.items()]

    def _table_result(self, pad: Bunco) -> Move:
        number = self.cleaned_data["table"]
        if number not in pad.waiting_tables:
            raise ValidationError("That table is not waiting for a result.")
        result = TableResultForm(pad.tables[number], self.data)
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
        # Tapping the square that a player is on steps back off it.
        return [Entry(Mark.SCORE, 0, seat, row if pad.totals[seat] == row + 1 else row + 1)]
