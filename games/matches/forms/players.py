"""Change who is playing. Players are renamed, join, leave and come back."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from games.common.fields import LARGEST_ID, WholeNumberField, WordField
from games.common.name_list import NameField
from games.common.seen_values import SeenFieldsForm
from games.engine.pad import Pad
from games.engine.words import counted
from games.matches.forms.pad import check_room
from games.matches.models import Mode
from games.matches.players import Players
from games.text.names import name_key

ACTS = ("rename", "join", "member")


class PlayersForm(SeenFieldsForm):
    """`leave` and `return` give a seat. Whatever names were typed are saved with any act.

    `do=member` puts `person` in `seat`, or with no seat adds them as a latecomer.
    """

    do = WordField("Change", [(act, act) for act in ACTS])
    name = NameField()  # a latecomer's
    person = WholeNumberField("Member", 1, LARGEST_ID)

    def __init__(self, players: Players, members: Mapping[int, str], *args: Any) -> None:
        """`members` are those of the match's group who could be seated, by their ids."""
        super().__init__(*args)
        self.members = members
        self.players, self.match = players, players.match
        self.joining_member: int | None = None
        self.renamed: dict[int, str] = {}
        for act in ("leave", "return", "seat"):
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
        if act == "member":
            self._check_member(names)
        if act in ("rename", "member") and not self.has_latecomer:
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
            self.players.add(self.cleaned_data["name"], self.joining_member)
        if act == "member" and not self.joining_member:
            person = self.cleaned_data["person"]
            self.players.give(self.cleaned_data["seat"], self.members[person], person)
        if act == "leave" and self.pad and not self.pad.has_left(seat):
            self.players.let_leave(seat)
        elif act == "return" and self.pad and self.pad.has_left(seat):
            self.players.bring_back(seat)

    def _check_member(self, names: list[str]) -> None:
        person, seat = self.cleaned_data["person"], self.cleaned_data["seat"]
        if person not in self.members:
            raise ValidationError({"person": "Choose one of the group who is not yet playing."})
        if seat in self.match.computers or seat in self.match.sheet.stand_ins:
            raise ValidationError({"seat": "That seat is not a person's."})
        name = self.members[person]
        self._check_is_free("person", name, [each for at, each in enumerate(names) if at != seat])
        if seat is None:
            if self.cleaned_data["name"]:
                raise ValidationError("Add one latecomer at a time.")
            self.cleaned_data["name"], self.joining_member = name, person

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
        self._check_is_free(field, typed, others)

    def _check_is_free(self, field: str, typed: str, others: list[str]) -> None:
        for name in others:
            if name_key(name) == name_key(typed):
                message = f"This game already has {name}. For another, add a surname or an initial."
                raise ValidationError({field: message})
