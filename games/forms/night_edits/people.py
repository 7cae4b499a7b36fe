"""Change who is at a night. Joining, leaving and being renamed are separate acts."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.functional import cached_property

from games.forms.fields import LONGEST_NAME, MOST_PEOPLE, WholeNumberField, quoted
from games.forms.names import NOT_TEXT, NOT_TEXT_MESSAGE, NamesForm
from games.forms.night_edits.base import MOST, NumbersField, ReplanForm, guest_conflict
from games.models import Night
from games.models.attendance import guests_to_change, plan_for
from games.models.errors import StaleError
from games.models.replanning import NextPlan
from games.planning.guests import GuestList
from games.planning.names import one_name
from games.planning.obstacles import PlanError
from games.planning.plan import Plan

LONGEST_TYPED = 1000  # characters, which leaves room for several names or a pasted row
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

    def __init__(self, night: Night, posted: QueryDict) -> None:
        super().__init__(night, posted)
        for name, label in LABELS.get(posted.get("action", ""), {}).items():
            self.fields[name].label = label

    @cached_property
    def joiners(self) -> NamesForm:
        """What was typed for “Someone joins”, read like any other list of people."""
        return NamesForm({"names": self.data.get("name"), "names_as": self.data.get("names_as")})

    def clean_name(self) -> list[str]:
        """The names typed. Several people can join at once, but a new name is always one name."""
        if NOT_TEXT.search(self.data.get("name", "")):
            raise ValidationError(NOT_TEXT_MESSAGE)
        if self.cleaned_data.get("action") == "join":
            understood = self.joiners.name_list
            if understood.doubt:
                raise ValidationError(f"{understood.doubt} Say which you meant.")
            names = list(understood.names)
        else:
            name = one_name(self.cleaned_data["name"])
            names = [name] if name else []
        for name in names:
            if len(name) > LONGEST_NAME:
                raise ValidationError(f"{quoted(name)} is longer than {LONGEST_NAME} letters.")
        return names

    def save(self) -> None:
        try:
            super().save()
        except StaleError:
            if self.is_asking or self.cleaned_data["tap"] or not self._is_a_repeat():
                raise

    def conflict(self, seen: Plan, now: Plan) -> str:
        given = self.cleaned_data
        if given["action"] == "count" and now.brief.people != seen.brief.people:
            return f"The head count was changed to {now.brief.people}"
        if given["action"] == "settle" and now.doubts != seen.doubts:
            return "Who is who was changed"
        if given["action"] == "join":
            arrived = {name.casefold() for name in now.names if name not in seen.names}
            twice = [name for name in given["name"] if name.casefold() in arrived]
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

    def _is_a_repeat(self) -> bool:
        """Whether the one change since the page was shown is this one, whose reply was lost."""
        given, plan = self.cleaned_data, self.night.plan
        if self.night.revision != given["revision"] + 1:
            return False
        match given["action"]:
            case "join":
                latest = [guest.name for guest in plan.present[-len(given["name"]) :]]
                was_announced = any(note.startswith(latest[0]) for note in plan.notes)
                return latest == given["name"] and was_announced
            case "rename":
                guest = plan.by_number.get(given["guest"])
                return guest is not None and [guest.name] == given["name"]
        return False
