"""Change who is at a night. Joining, leaving and being renamed are separate acts."""

from itertools import chain

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import cached_property

from games.common.fields import MOST_PEOPLE, WholeNumberField
from games.common.name_list import LONGEST_TYPED, NameField, NamesForm
from games.nights.editing import NextPlan, guests_to_change, plan_for
from games.nights.forms.edits.base import MOST, NumbersField, ReplanForm, guest_conflict
from games.nights.models import Night
from games.planning.guests import GuestList
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.text.names import name_key

# As the page labels them, so that a message names the box that was filled in.
LABELS = {
    "cancel": {"guest": "Someone can't come"},
    "join": {"name": "Their name"},
    "rename": {"guest": "Whose name", "name": "New name"},
}


class PeopleForm(ReplanForm):
    players = WholeNumberField("Players", 1, MOST_PEOPLE)
    guest = WholeNumberField("Guest", 1, MOST)
    name = forms.CharField(label="Name", required=False, max_length=LONGEST_TYPED)
    # The newcomers that the page asked about, and those of them who are whom they replaced.
    asked = NumbersField(label="Newcomers", required=False)
    same = NumbersField(label="The same people", required=False)

    def __init__(self, night: Night, posted: QueryDict, tap: str) -> None:
        super().__init__(night, posted, tap)
        for name, label in LABELS.get(posted.get("action", ""), {}).items():
            self.fields[name].label = label

    @cached_property
    def joiners(self) -> NamesForm:
        """What was typed for “Someone joins”, read like any other list of people."""
        return NamesForm({"names": self.data.get("name"), "names_as": self.data.get("names_as")})

    def clean_name(self) -> list[str]:
        """The names typed. Several people can join at once, but a new name is always one name."""
        if self.cleaned_data.get("action") != "join":
            name = NameField().clean(self.cleaned_data["name"])
            return [name] if name else []
        if not self.joiners.is_valid():
            raise ValidationError(list(map(str, chain(*self.joiners.errors.values()))))
        if doubt := self.joiners.name_list.doubt:
            raise ValidationError(f"{doubt} Say which you meant.")
        return list(self.joiners.cleaned_data["names"])

    def conflict(self, seen: Plan, now: Plan) -> str:
        given = self.cleaned_data
        if given["action"] == "count" and now.brief.people != seen.brief.people:
            return f"The head count was changed to {now.brief.people}"
        if given["action"] == "settle" and now.doubts != seen.doubts:
            return "Who is who was changed"
        if given["action"] == "join":
            arrived = {name_key(name) for name in now.names if name not in seen.names}
            twice = [name for name in given["name"] if name_key(name) in arrived]
            return f"{twice[0]} was added" if twice else ""
        return guest_conflict(given["guest"], seen, now)

    def next_plan(self) -> NextPlan:
        guests = guests_to_change(self.night)
        self._change(guests)
        return plan_for(self.night, guests)

    def _change(self, guests: GuestList) -> None:
        given = self.cleaned_data
        match given["action"]:
            case "settle":
                for newcomer in sorted(given["asked"]):
                    guests.settle(newcomer, newcomer in given["same"])
            case "count":
                guests.recount(given["players"])
            case "cancel":
                guests.leave(given["guest"])
            case "rename":
                guests.rename(given["guest"], given["name"][0])
            case "join":
                guests.join(given["name"])
                guests.notes += self.joiners.names_remarks
                if len(guests.present) > MOST_PEOPLE:
                    raise PlanError(f"A night holds at most {MOST_PEOPLE} people.")
