"""Who is playing, and how: the form that starts a match."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import cached_property

from games.catalogue.forms.game_keys import RulesForm
from games.catalogue.models import Game
from games.catalogue.score_sheets import as_shipped
from games.common.fields import MOST_PEOPLE, WholeNumberField, WordField
from games.common.name_list import LONGEST_TYPED, NameField, NamesForm
from games.engine.words import listed
from games.matches.forms.moves import PlacesField
from games.matches.models import Mode
from games.planning.guests import told_apart
from games.text.names import one_name


class SeatNamesField(forms.Field):
    """A name for each seat in turn. A blank keeps its place, and is filled in later."""

    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> list[str]:
        return [NameField().clean(name) for name in seat_names(value or ())]


def seat_names(typed: Sequence[str]) -> list[str]:
    """What was typed for each seat, tidied, up to the last that has a name."""
    names = [one_name(name[:LONGEST_TYPED]) for name in typed[: MOST_PEOPLE + 1]]
    while names and not names[-1]:
        names.pop()
    return names


class SeatingForm(RulesForm, NamesForm):
    """People come as a list in `names`, or a seat at a time in `name`, after any members."""

    name = SeatNamesField(label="Names")
    computer = PlacesField("Computer players", MOST_PEOPLE)
    mode = WordField("Way to play", Mode.choices)
    against = WordField("Opponent", [("computer", "The computer")])
    computer_count = WholeNumberField("Computer players", 0, MOST_PEOPLE)  # after the people

    def __init__(
        self, game: Game, data: QueryDict, members: Mapping[int, str] | None = None
    ) -> None:
        """`members` are those of a group who play, by their ids."""
        super().__init__(game, data)
        self.members = members or {}

    def clean(self) -> None:
        if self.errors:
            return
        if self.is_on_screen and not self.game.has_engine:
            raise ValidationError(f"{self.game.title} needs real dice. Choose “Keep score”.")
        counts = as_shipped(self.game).head_counts if self.is_on_screen else self.game.head_counts
        if self.head_count in counts:
            return
        is_run = counts.step == 1 and len(counts) > 2
        takes = f"{counts[0]} to {counts[-1]}" if is_run else listed(counts, "or")
        where = "" if counts == self.game.head_counts else " on screen"
        message = f"{self.game} takes {takes} players{where}, not {self.head_count}."
        self.add_error("players", message)

    @property
    def is_on_screen(self) -> bool:
        return self.cleaned_data.get("mode") == Mode.SCREEN or self.is_against_computer

    @property
    def is_against_computer(self) -> bool:
        """Whether the computer is to take every seat but the first and those with a name."""
        return bool(self.cleaned_data.get("against"))

    @cached_property
    def typed_names(self) -> list[str]:
        return [*self.members.values(), *self._others]

    @property
    def person_ids(self) -> list[int | None]:
        return [None if seat in self.computers else pk for seat, pk in enumerate(self.members)]

    @property
    def _others(self) -> list[str]:
        """From the seats' own boxes, unless the list is the later word."""
        in_seats, in_list = seat_names(self["name"].data), self.listed_names
        if "names_shown" not in self.data or "name" not in self.data:
            return in_seats or in_list
        # The start page copies its list to the seats, where it can be changed, if it fits them.
        was_shown = self.data["names_shown"] == self.names_stamp
        was_copied = was_shown and len(in_list) <= self.game.max_players
        return in_list if in_list and not was_copied else in_seats

    @cached_property
    def head_count(self) -> int:
        """Every name and every computer has a seat. Unless asked for, nobody sits alone."""
        counts = self.game.head_counts
        usual = counts[0] if self.typed_names else min(set(counts) - {1}, default=1)
        # As on the page itself, a list that fills the seats also sets how many there are.
        is_by_list = "names_shown" in self.data and self._others != seat_names(self["name"].data)
        asked_for: int = usual if is_by_list else self.cleaned_data.get("players") or usual
        last_computer = max(self._ticked_computers, default=0)
        seats = max(asked_for, len(self.typed_names), last_computer + 1)
        if not self.is_against_computer:
            return seats
        if not self._left_to_computer(seats):
            seats += 1
        return min((count for count in counts if count >= seats), default=seats)

    @property
    def computers(self) -> list[int]:
        if self.is_against_computer:
            return self._left_to_computer(self.head_count)
        return self._ticked_computers

    @property
    def _ticked_computers(self) -> list[int]:
        if not self.is_on_screen:
            return []
        people, count = len(self.typed_names), self.cleaned_data.get("computer_count") or 0
        return [*self.cleaned_data.get("computer", ()), *range(people, people + count)]

    def _left_to_computer(self, seats: int) -> list[int]:
        typed = dict(enumerate(self.typed_names))
        blank = [seat for seat in range(1, seats) if not typed.get(seat)]
        return sorted({*blank, *self._ticked_computers})

    @property
    def seated(self) -> list[str]:
        """A different name for every seat, with one made up for each that was left blank."""
        typed = dict(enumerate(self.typed_names))
        names = []
        for seat in range(self.head_count):
            made_up = "Computer" if seat in self.computers else f"Player {seat + 1}"
            names.append(typed.get(seat) or made_up)
        return told_apart(names)
