"""Change who is playing. Renaming, joining, leaving and coming back are separate acts."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.engine.pad import Pad
from games.engine.words import counted
from games.forms.fields import WholeNumberField, WordField
from games.forms.seating import SeatNamesField
from games.models.match import Mode
from games.models.players import Players

ACTS = ("rename", "join", "leave", "return")


class PlayersForm(forms.Form):
    do = WordField("Change", [(act, act) for act in ACTS])
    name = SeatNamesField(label="Name")

    def __init__(self, players: Players, *args: Any) -> None:
        super().__init__(*args)
        self.players, self.match = players, players.match
        self.fields["seat"] = WholeNumberField("Player", 0, len(self.match.names) - 1)
        # On screen the moves are replayed for a fixed number of players, so only names can change.
        is_open_pad = self.match.mode == Mode.PAD and not self.match.finished_at
        self.pad: Pad | None = self.match.pad() if is_open_pad else None

    @property
    def why_nobody_can_join(self) -> str:
        game = self.match.rules
        if not self.pad:
            return "Players can join or leave only on a score pad, before the game is over."
        if self.pad.sheet.in_fours:
            return f"{game} is played in fours. To let a latecomer take a seat over, rename it."
        if len(self.pad.present) >= game.max_players or len(self.pad.seats) >= 2 * game.max_players:
            return f"{game} seats at most {counted(game.max_players, 'player')}."
        return ""

    def clean(self) -> None:
        if self.errors:
            return
        act, seat = self.cleaned_data["do"], self.cleaned_data["seat"]
        if not act:
            raise ValidationError("No change was chosen.")
        if act != "join" and seat is None:
            raise ValidationError("Choose which player this is.")
        if act == "rename":
            self._check_name(but_for=seat)
        elif not self.pad or (act != "leave" and self._is_full(self.pad, act)):
            raise ValidationError(self.why_nobody_can_join)
        elif act == "join":
            self._check_name()
        elif act == "leave" and self.pad.present == [seat]:
            raise ValidationError("The last player cannot leave. End the game instead.")

    def save(self) -> None:
        """Make the change. A player who has already left, or is already back, is left so."""
        act, seat = self.cleaned_data["do"], self.cleaned_data["seat"]
        if act == "rename":
            self.players.rename(seat, self.cleaned_data["name"][0])
        elif act == "join":
            self.players.add(self.cleaned_data["name"][0])
        elif act == "leave" and self.pad and not self.pad.has_left(seat):
            self.players.let_leave(seat)
        elif act == "return" and self.pad and self.pad.has_left(seat):
            self.players.bring_back(seat)

    def _is_full(self, pad: Pad, act: str) -> bool:
        if act == "join":
            return bool(self.why_nobody_can_join)
        is_away = pad.has_left(self.cleaned_data["seat"])
        return is_away and len(pad.present) >= self.match.rules.max_players

    def _check_name(self, but_for: int | None = None) -> None:
        typed = self.cleaned_data["name"]
        if not typed or not typed[0]:
            raise ValidationError({"name": "Type a name first."})
        for seat, name in enumerate(self.match.names):
            if seat != but_for and name.casefold() == typed[0].casefold():
                message = f"This game already has {name}. For another, add a surname or an initial."
                raise ValidationError({"name": message})
