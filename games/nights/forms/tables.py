from django import forms

from games.common.fields import WordField
from games.matches.models import Mode


class TableForm(forms.Form):
    """The buttons for one table of a planned game."""

    mode = WordField("Way to play", Mode.choices)
    action = WordField("Action", [(word, word) for word in ("hand", "abandon")])
