"""Change who is playing. Players are renamed, join, leave and come back."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from games.common.fields import WholeNumberField, WordField
from games.common.name_list import NameField
from games.common.seen_values import SeenFieldsForm
from games.engine.pad import Pad
from games.engine.words import counted
from games.matches.forms.pad import check_room
from games.matches.models import Mode
from games.matches.players import Players
from games.text.names import name_key

ACTS = ("rename", "join")


class PlayersForm(SeenFieldsForm):
    """`leave` and `return` give a seat. Whatever names were typed are saved with any act."""

    do = WordField("Change", [(act, act) for act in ACTS])
    name = NameField()  # a latecomer's

    def __init__(self, players: Players, *args: Any) -> None:
        super().__init__(*args)
        self.players, self.match = players, players.match
        self.renamed: dict[int, str] = {}
        for act in ("leave", "return"):
            self.fields[act] = WholeNumberField("Player", 0, len(self.match.names) - 1)
        for seat, name in enumerate(self.match.names):
            self.fields[f"name-{seat}"] = NameField(f"Player {seat + 1}")
            self.initial[f"name-{seat}"] = name
        # On screen the moves are replayed for a fixed number of players, so only names can change.
        is_open_pad = self.match.mode == Mode.PAD and not self.match.finished_at
        self.pad: Pad | None = self.match.pad() if is_open_pad else None

    @property
    def why_nobody_can_join(self) -> str:
        game = self.match.rules
        if not self.pad:
            return "Players can join or leave only on a score pad, before the game is over."
        if self.pad.sheet.in_fours:
            if self.pad.sheet.stand_ins:
                return ""
            return (
                f"{game} is played in fours, and there is no stand-in for a latecomer to replace. "
                "To hand a seat over, rename it."
            )
        if len(self.pad.present) >= game.max_players or len(self.pad.seats) >= 2 * game.max_players:
            return self._no_room
        return ""

    @property
    def act(self) -> tuple[str, int]:
        """What was asked for, and for which seat if someone leaves or returns."""
        for act in ("leave", "return"):
            if self.cleaned_data[act] is not None:
                return act, self.cleaned_data[act]
        return self.cleaned_data["do"], 0

    @property
    def stand_in(self) -> int | None:
        """The seat that a latecomer would take over, in a game of fours."""
        return next(iter(self.match.sheet.stand_ins), None)

    @property
    def has_latecomer(self) -> bool:
        return self.cleaned_data["do"] == "join" or bool(self.cleaned_data["name"])

    def clean(self) -> None:
        if self.errors:
            return
        act, seat = self.act
        if not act:
            raise ValidationError("No change was chosen.")
        names = self._read_names()
        if act == "rename" and not self.has_latecomer:
            return
        if not self.pad or (self.has_latecomer and self.why_nobody_can_join):
            raise ValidationError(self.why_nobody_can_join)
        check_room(self.match.moves)
        if self.has_latecomer:
            self._check_name("name", names)
        if act == "leave" and self.pad.present == [seat]:
            raise ValidationError("The last player cannot leave. End the game instead.")
        if act == "return" and self.pad.has_left(seat):
            self._check_has_room(self.pad)

    @transaction.atomic
    def save(self) -> None:
        """Make the change. A player who has already left, or is already back, is left so."""
        self.refuse_unseen_changes(f"name-{seat}" for seat in self.renamed)
        self.match.lock_night()
        if self.renamed:
            self.players.rename(self.renamed)
        act, seat = self.act
        if self.has_latecomer:
            self.players.add(self.cleaned_data["name"])
        if act == "leave" and self.pad and not self.pad.has_left(seat):
            self.players.let_leave(seat)
        elif act == "return" and self.pad and self.pad.has_left(seat):
            self.players.bring_back(seat)

    @property
    def _no_room(self) -> str:
        game = self.match.rules
        return f"{game} seats at most {counted(game.max_players, 'player')}."

    def _check_has_room(self, pad: Pad) -> None:
        """For someone who returns. In a game of fours their seat has been kept."""
        others = len(pad.present) + self.has_latecomer
        if others >= self.match.rules.max_players and not pad.sheet.in_fours:
            raise ValidationError(self._no_room)

    def _read_names(self) -> list[str]:
        """Everyone's name once this is saved. An untouched box never undoes another's change."""
        names = list(self.match.names)
        for seat in range(len(names)):
            field = f"name-{seat}"
            if self.data.get(field, self.seen_value(field)) != self.seen_value(field):
                names[seat] = self.renamed[seat] = self.cleaned_data[field]
        for seat in self.renamed:
            self._check_name(f"name-{seat}", names[:seat] + names[seat + 1 :])
        return names

    def _check_name(self, field: str, others: list[str]) -> None:
        typed = self.cleaned_data[field]
        if not typed:
            raise ValidationError({field: "Type a name first."})
        for name in others:
            if name_key(name) == name_key(typed):
                message = f"This game already has {name}. For another, add a surname or an initial."
                raise ValidationError({field: message})
