from django import forms

from games.common.errors import StaleError
from games.common.fields import SwitchField
from games.engine.words import listed
from games.nights.models import Night


class AsksFirstForm(forms.Form):
    """A change to a night. If it would void a game under way, it must be `confirmed`."""

    confirmed = SwitchField("Go ahead anyway")

    night: Night
    is_asking = False

    def ask_if_a_game_is_lost(self) -> None:
        """Call it once the change is made, in the same transaction."""
        if self.cleaned_data["confirmed"]:
            return
        edit = self.night.edits.last()
        lost = self.night.matches.filter(pk__in=edit.dropped if edit else (), revision__gt=0)
        if titles := sorted({str(match.game) for match in lost.select_related("game")}):
            self.is_asking = True
            raise StaleError(
                f"{listed(titles)} {'is' if len(titles) == 1 else 'are'} under way, and would no "
                "longer count towards the scoreboard. Nothing has changed yet."
            )
