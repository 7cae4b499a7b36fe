"""The marks that fill in one cell of a written sheet."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError

from games.engine.pad.fours import InFours
from games.engine.pad.grids import Cell, Frames, Grid, ThirteenBoxes
from games.engine.pad.sheet import Entry, Mark, Move
from games.engine.words import who
from games.matches.forms.scores import doubt_about
from games.matches.forms.turns import Draft

NO_FIRST_ROLL = "The spare before this frame adds its first roll. How many pins was that?"


class CellWriter:
    """Each way to fill a cell gives a move whose first entry is its score."""

    def __init__(self, pad: Grid, cell: Cell, given: Mapping[str, Any]) -> None:
        self.pad, self.cell, self.given = pad, cell, given

    def doubt(self, score: int, draft: Draft | None, is_typed: bool) -> str:
        """Why the rules would not give this score. The pad's doubts.js asks the same."""
        pad, cell = self.pad, self.cell
        if is_typed and (doubt := doubt_about(score, pad.row(cell.row).possible)):
            return doubt
        if (
            isinstance(pad, ThirteenBoxes)
            and self.given[pad.sheet.feats]
            and not pad.could_be_extra(cell, score)
        ):
            return f"A later five of a kind cannot give {score:,} here. Take that tick off."
        total = pad.totals[cell.seat] - pad.scores.get(cell, 0) + score
        if pad.sheet.is_exact_race and pad.sheet.target and total > pad.sheet.target:
            past = f"past the target of {pad.sheet.target:,}"
            return f"That takes {who(cell.seat)} to {total:,}, {past}."
        return draft.aid.doubt(score, draft.turn) if draft else ""

    def typed(self, score: int, draft: Draft | None) -> Move:
        if isinstance(self.pad, Frames):
            return self._typed_frame(self.pad, score)
        return self._write(score or (draft and draft.bust) or 0)  # no score is a bust

    def _typed_frame(self, pad: Frames, score: int) -> Move:
        first = self.given["first_roll"]
        if first is None:
            first = pad.get(Mark.FIRST_ROLL, *self.cell)
        if first is None and pad.follows_a_spare(self.cell):
            raise ValidationError({"first_roll": NO_FIRST_ROLL})
        is_strike = first == pad.PINS
        is_spare = score == pad.PINS and not is_strike
        return self._write(score, first_roll=first, is_strike=is_strike, is_spare=is_spare)

    def built(self, draft: Draft) -> Move:
        reading = draft.reading
        if reading.points is None:
            raise ValidationError(f"There is nothing to write down yet. {reading.says}")
        if reading.wipes:
            return self.wipe()
        return self._write(
            reading.points,
            first_roll=reading.first_roll,
            is_strike=reading.is_strike,
            is_spare=reading.is_spare,
        )

    def bust(self, draft: Draft) -> Move:
        return self.wipe() if draft.reading.wipes else self._write(draft.bust)

    def box(self, draft: Draft, row: int) -> Move:
        box = self.pad.row(row)
        points = draft.worth_in(box)
        if points is None:
            raise ValidationError(f"{box.label} cannot be scored yet. {draft.reading.says}")
        self.cell = Cell(row, self.cell.seat)
        if self.cell in self.pad.scores:
            raise ValidationError(f"{who(self.cell.seat)} has already filled {box.label}.")
        return self._write(points, is_feat=draft.reading.is_feat)

    def wipe(self) -> Move:
        return self._write(0, wiped=1)

    def rub_out(self) -> Move:
        return self._write(None)

    def _write(
        self,
        score: int | None,
        wiped: int | None = None,
        first_roll: int | None = None,
        is_strike: bool = False,
        is_spare: bool = False,
        is_feat: bool = False,
    ) -> Move:
        sheet = self.pad.sheet
        values = {Mark.SCORE: score}
        if sheet.wipe:
            values[Mark.WIPE] = wiped
        if sheet.feat:
            values[Mark.FEATS] = None if score is None else int(is_feat) or self.given[sheet.feats]
        if sheet.in_fours:
            values[Mark.WON] = None if score is None else int(self.given["won"])
        if isinstance(self.pad, Frames):
            values[Mark.FIRST_ROLL] = first_roll
            values[Mark.STRIKE] = int(is_strike)
            values[Mark.SPARE] = int(is_spare)
        entries = [Entry(mark, *self.cell, value) for mark, value in values.items()]
        return entries + self._for_partner(values)

    def _for_partner(self, values: Mapping[Mark, int | None]) -> list[Entry]:
        """The same points and outcome. A feat belongs to whoever rolled it."""
        partner = self.given["partner"]
        if partner is None or not self.pad.sheet.in_fours:
            return []
        if partner == self.cell.seat:
            raise ValidationError("Partner: Choose another player.")
        row, score = self.cell.row, values[Mark.SCORE]
        if isinstance(self.pad, InFours) and self.pad.has_partners:
            won = [Entry(Mark.WON, row, partner, values[Mark.WON])]
        else:
            # At one table the scores say who won, and this mark only spares partners a play-off.
            won = [Entry(Mark.WON, row, seat, 1) for seat in (self.cell.seat, partner)]
        return [Entry(Mark.SCORE, row, partner, score), *won]
