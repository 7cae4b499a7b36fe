"""Which group a night or a match is for, and which of its people are in it. Both are chosen."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.common.fields import LARGEST_ID, WholeNumberField
from games.groups.membership import add_people
from games.groups.models import Group
from games.text.names import name_key

VISITOR, NEW_MEMBER = "", "new"


class GroupForm(forms.Form):
    """`playing_as` is the id of one of the browser's groups. Without it, there is no group."""

    playing_as = WholeNumberField("Group", 1, LARGEST_ID)

    def __init__(self, held: Sequence[Group], data: Any) -> None:
        super().__init__(data)
        given = str(data.get("playing_as", "")).strip()
        self.group = next((group for group in held if str(group.pk) == given), None)

    def clean_playing_as(self) -> None:
        if self.cleaned_data["playing_as"] and not self.group:
            raise ValidationError(
                "This browser no longer has the group that this was for. "
                "Open the group's link and try again, or carry on with no group."
            )


class PlayingForm(GroupForm):
    """templates/groups/includes/playing.html shows it inside a night's or a match's own form."""

    person = forms.Field(label="Who is playing", required=False, widget=forms.MultipleHiddenInput)

    @property
    def members(self) -> dict[int, str]:
        """The names of those who are ticked, by their ids."""
        ticked, people = self["person"].data or (), self.group.members if self.group else ()
        return {person.pk: person.name for person in people if str(person.pk) in ticked}

    def clean_person(self) -> None:
        if not self.group:
            return
        if set(self.cleaned_data["person"] or ()) - set(map(str, self.members)):
            raise ValidationError(
                "Someone who was ticked has left the group. Check who is playing."
            )
        if not self.members:
            raise ValidationError("Tick who is playing. A group's game needs one of its people.")


class WhoIsWhoForm(GroupForm):
    """For a game that was played with no group. Each player is a member, a new one or a visitor."""

    def __init__(self, held: Sequence[Group], data: Any, names: dict[int, str]) -> None:
        """`names` are the players', by their numbers."""
        super().__init__(held, data)
        self.names = names
        members = self.group.members if self.group else []
        choices = [(str(person.pk), person.name) for person in members]
        namesakes = {name_key(name): pk for pk, name in choices}
        for number, name in names.items() if self.group else ():
            self.fields[f"is-{number}"] = forms.ChoiceField(
                label=name,
                choices=[(VISITOR, "A visitor"), (NEW_MEMBER, "A new member"), *choices],
                required=False,
                initial=namesakes.get(name_key(name), VISITOR),
                error_messages={"invalid_choice": "That person is no longer in the group."},
            )

    @property
    def questions(self) -> list[tuple[forms.BoundField, str]]:
        """Each player's menu, with its answer so far or else the member of that name."""
        fields = [self[f"is-{number}"] for number in self.names]
        return [(field, self.data.get(field.name, field.initial)) for field in fields]

    def clean(self) -> None:
        if self.errors or not self.group:
            return
        answers = self._answers
        members = [answer for answer in answers.values() if answer.isdecimal()]
        taken = {name_key(person.name) for person in self.group.everyone}
        if not any(answers.values()):
            raise ValidationError("Say which of these players are in the group.")
        if len(set(members)) < len(members):
            raise ValidationError("Two players cannot be the same member.")
        for number, answer in answers.items():
            if answer == NEW_MEMBER and name_key(self.names[number]) in taken:
                self.add_error(f"is-{number}", "The group has someone of this name. Rename one.")

    def people(self, group: Group) -> dict[int, int]:
        """Who each player is, by number, once any new members are added. Hold the group's lock."""
        answers = self._answers if self.group else dict.fromkeys(self.names, NEW_MEMBER)
        new = [number for number, answer in answers.items() if answer == NEW_MEMBER]
        added = add_people(group, [self.names[number] for number in new])
        known = {number: int(answer) for number, answer in answers.items() if answer.isdecimal()}
        return known | {number: person.pk for number, person in zip(new, added, strict=False)}

    @property
    def _answers(self) -> dict[int, str]:
        return {number: self.cleaned_data[f"is-{number}"] for number in self.names}
