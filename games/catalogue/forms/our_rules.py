"""“Our rules”: a box for each number that a game lets people set."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.catalogue.models import Game, Variation
from games.catalogue.numbers import Number
from games.catalogue.variations import usual_value, vary


class NumberField(forms.IntegerField):
    widget = forms.TextInput

    def __init__(self, number: Number, usual: int, initial: int) -> None:
        super().__init__(
            label=number.label, required=False, initial=f"{initial:,}" if initial else ""
        )
        self.number, self.usual = number, usual
        self.error_messages["invalid"] = number.accepts
        self.widget.attrs |= {"inputmode": "numeric", "placeholder": usual or "None"}

    def to_python(self, value: Any) -> int | None:
        """As people write it, such as 1,500 or 10 000. A 0 turns off what is not usual."""
        figures = re.sub(r"(?<=\d)[,.\s](?=\d{3}\b)", "", (value or "").strip())
        number = super().to_python(figures)
        return number if number or self.usual else None

    def validate(self, value: int | None) -> None:
        if value is not None and not self.number.allows(value):
            raise ValidationError(self.number.accepts)


class OurRulesForm(forms.Form):
    """It starts from a game as it is on show, and keeps that game's other variations."""

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(data, auto_id="our-%s")
        self.game, self.usual = game, game.unvaried or game
        self.rows = [row for row in self.usual.variations.all() if self._can_be_set(row)]
        for row in self.rows:
            assert row.takes
            usual = usual_value(self.usual, row)
            self.fields[row.slug] = NumberField(row.takes, usual, self._value_of(row) or usual)

    @property
    def settings(self) -> list[forms.BoundField]:
        """The target or the like first, and then the others that are not in the scoring table."""
        rows = [row for row in self.rows if row.takes and not row.takes.is_score]
        return [self[row.slug] for row in self._usual_first(rows)]

    @property
    def scores(self) -> list[forms.BoundField]:
        rows = [row for row in self.rows if row.takes and row.takes.is_score]
        return [self[row.slug] for row in self._usual_first(rows)]

    def clean(self) -> None:
        if self.errors:
            return
        slugs = [each.slug for each in self.game.chosen if not each.takes]
        for row in self.rows:
            assert row.takes
            value = self.cleaned_data[row.slug]
            slugs = [slug for slug in slugs if slug not in row.takes.also]
            # So that a game has one name, and one record, however its number was set.
            named = [slug for slug, number in row.takes.also.items() if number == value]
            if value and value != usual_value(self.usual, row):
                slugs += named or [row.at(value).slug]
        self.game = vary(self.usual, slugs)

    def _can_be_set(self, row: Variation) -> bool:
        if not row.takes:
            return False
        others = [each for each in self.game.chosen if not each.takes]
        example = row.at(row.takes.least)
        return not any(
            each.slug not in row.takes.also and example.clashes_with(each) for each in others
        )

    def _value_of(self, row: Variation) -> int | None:
        assert row.takes
        values = (
            each.value if each == row else row.takes.also.get(each.slug)
            for each in self.game.chosen
        )
        return next(filter(None, values), None)

    def _usual_first(self, rows: list[Variation]) -> list[Variation]:
        return sorted(rows, key=lambda row: not usual_value(self.usual, row))
