"""The result of a round at one table of four, which fills in all four players' cells."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator

from games.common.fields import WholeNumberField
from games.engine.fours import Four
from games.engine.pad.sheet import Entry, Mark, Move, Sheet
from games.matches.forms.moves import PlacesField
from games.matches.forms.scores import ScoreField

MOST_FEATS = 99
MOST_POINTS = 9_999


def feats_field(sheet: Sheet) -> WholeNumberField:
    return WholeNumberField(sheet.feats.capitalize(), 0, MOST_FEATS)


def points_field(label: str) -> ScoreField:
    accepts = f"Give a whole number from 0 to {MOST_POINTS}."
    return ScoreField(
        label,
        required=True,
        validators=[MinValueValidator(0, accepts), MaxValueValidator(MOST_POINTS, accepts)],
        error_messages={"required": accepts},
    )


class TableResultForm(forms.Form):
    winning = points_field("Winners' points")
    losing = points_field("Losers' points")

    def __init__(self, sheet: Sheet, four: Four, *args: Any) -> None:
        super().__init__(*args)
        self.sheet, self.four = sheet, four
        self.fields["winner"] = PlacesField("Winners", max(four) + 1)
        for seat in four:
            self.fields[f"{sheet.feats}-{seat}"] = feats_field(sheet)

    def clean_winner(self) -> list[int]:
        winners: list[int] = self.cleaned_data["winner"]
        if len(winners) != 2 or not set(winners) <= set(self.four):
            raise ValidationError("Tick the two partners who won.")
        return winners

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["winning"] <= self.cleaned_data["losing"]:
            raise ValidationError(
                "The winners must have more points. If the pairs are level, all four roll again."
            )

    def move(self, row: int, table: int) -> Move:
        given = self.cleaned_data
        entries = []
        for seat in self.four:
            won = seat in given["winner"]
            entries += [
                Entry(Mark.SCORE, row, seat, given["winning" if won else "losing"]),
                Entry(Mark.FEATS, row, seat, given[f"{self.sheet.feats}-{seat}"]),
                Entry(Mark.WON, row, seat, int(won)),
                Entry(Mark.TABLE, row, seat, table),
            ]
        return entries
