"""Change who is at a night. Joining, leaving and being renamed are separate acts."""

from itertools import chain

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from games.common.fields import MOST_PEOPLE, WholeNumberField
from games.common.name_list import LONGEST_TYPED, NameField, NamesForm
from games.nights.editing import NextPlan, guests_to_change, plan_for
from games.nights.forms.edits.base import MOST, ReplanForm, guest_conflict
from games.nights.models import Night
from games.planning.guests import GuestList
from games.planning.obstacles import PlanError
from games.planning.plan import Plan
from games.text.names import name_key

ONLY_NAMES = "Type only the names, with commas between them, and quotes round any that has a comma."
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
    person = WholeNumberField("Member", 1, MOST)

    def __init__(self, night: Night, posted: QueryDict, tap: str) -> None:
        super().__init__(night, posted, tap)
        for name, label in LABELS.get(posted.get("action", ""), {}).items():
            self.fields[name].label = label

    def clean_name(self) -> list[str]:
        """The names typed. Several people can join at once, but a new name is always one name."""
        if self.cleaned_data.get("action") != "join":
            name = NameField().clean(self.cleaned_data["name"])
            return [name] if name else []
        listed = self.posted.copy()
        listed["names"] = self.cleaned_data["name"]
        joiners = NamesForm(listed)
        if doubts := joiners.reading.doubts:
            raise ValidationError(f"{doubts[0].cause} {ONLY_NAMES}")
        if not joiners.is_valid():
            raise ValidationError(list(map(str, chain(*joiners.errors.values()))))
        return list(joiners.cleaned_data["names"])

    def conflict(self, seen: Plan, now: Plan) -> str:
        given = self.cleaned_data
        if given["action"] == "count" and now.brief.people != seen.brief.people:
            return f"The head count was changed to {now.brief.people}"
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
            case "count":
                guests.recount(given["players"])
            case "cancel":
                guests.leave(given["guest"])
            case "rename":
                guests.rename(given["guest"], given["name"][0])
            case "join":
                guests.join(given["name"])
            case "member":
                guests.join_member(given["person"], self._members_name(given["person"]))
        if len(guests.present) > MOST_PEOPLE:
            raise PlanError(f"A night holds at most {MOST_PEOPLE} people.")

    def _members_name(self, person: int) -> str:
        for member in self.night.group.members if self.night.group else ():
            if member.pk == person:
                return member.name
        raise PlanError("That person is no longer in this night's group.")
