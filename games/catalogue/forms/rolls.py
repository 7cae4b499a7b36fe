import re
import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.common.fields import WholeNumberField, quoted
from games.engine.dice import FACES, Dice
from games.engine.rulebook import Scorer

DIE_SYMBOLS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


class RollField(forms.CharField):
    """Faces typed as "3 3 5", "3,3,5", "3-3-5" or "335"."""

    def clean(self, value: Any) -> Dice:
        text = unicodedata.normalize("NFKC", super().clean(value)).translate(DIE_SYMBOLS)
        faces = re.sub(r"(?<=\d)[-–]|[\s,;+/\[\]()]", "", text)
        for face in faces:
            if face not in map(str, FACES):
                raise ValidationError(f"A die shows a number from 1 to 6, not {quoted(face)}.")
        return tuple(map(int, faces))


class RollForm(forms.Form):
    """A roll to score: typed whole, or built up a tap at a time with `add`."""

    roll = RollField(label="Your roll", required=False, max_length=60)
    add = WholeNumberField("Die to add", 1, 6)

    def __init__(self, *args: Any, scorer: Scorer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.counts = scorer.dice

    def clean(self) -> None:
        if self.errors:
            return
        roll, added = self.cleaned_data["roll"], self.cleaned_data["add"]
        if added:
            # A tap on a full hand starts the next one.
            self.cleaned_data["roll"] = (*(roll if len(roll) < self.counts[-1] else ()), added)
        elif roll and len(roll) not in self.counts:
            first, last = self.counts[0], self.counts[-1]
            wanted = f"{first} to {last}" if first != last else first
            raise ValidationError({"roll": f"Give {wanted} dice, not {len(roll)}."})
