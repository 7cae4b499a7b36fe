"""What the host's forms share."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from games.common.errors import StaleError
from games.common.fields import WholeNumberField, WordField, quoted
from games.nights.editing import NextPlan, replan
from games.nights.forms.confirming import AsksFirstForm
from games.nights.models import BEHIND, Night
from games.planning.plan import Plan

MOST = 10**9
NOT_MADE = "Your change was not made. Check the night as it now stands, then try again."

# Each action, and the fields that it cannot do without.
GAME_ACTIONS: dict[str, list[str]] = {
    "keep": ["slot"],
    "release": ["slot"],
    "swap": ["slot"],
    "remove": ["slot"],
    "earlier": ["slot"],
    "later": ["slot"],
    "vary": ["slot"],
    "add": ["game"],
    "fill": [],
    "shuffle": [],
    "suit": [],
    "fit": [],
    "not-started": ["slot"],
    "started": ["slot"],
}
PEOPLE_ACTIONS: dict[str, list[str]] = {
    "count": ["players"],
    "cancel": ["guest"],
    "join": ["name"],
    "rename": ["guest", "name"],
    "member": ["person"],
}
CLOCK_ACTIONS: dict[str, list[str]] = {"begin": [], "finish": [], "resume": []}
ACTIONS = GAME_ACTIONS | PEOPLE_ACTIONS | CLOCK_ACTIONS | {"undo": []}


class HostsForm(forms.Form):
    """A change to a night, from a page that showed one revision of it.

    If that revision is past, it is still applied unless `conflict` finds one.
    """

    revision = WholeNumberField("Revision", 1, MOST, required=True)

    def __init__(self, night: Night, posted: QueryDict, tap: str) -> None:
        super().__init__(posted)
        self.night, self.posted, self.tap = night, posted, tap

    def save(self) -> None:
        """Make the change, or raise PlanError or StaleError and change nothing."""
        with self.night.locked():
            self.check_revision()
            self.apply()
            self.before_commit()

    def check_revision(self) -> None:
        revision = self.cleaned_data["revision"]
        if revision == self.night.revision:
            return
        seen = self.night.edits.filter(revision=revision).first()
        if not seen:
            raise StaleError(BEHIND)
        if conflict := self.conflict(seen.plan, self.night.plan):
            raise StaleError(f"{conflict} in another tab or on another phone. {NOT_MADE}")

    def before_commit(self) -> None:
        self.night.taps.create(key=self.tap)

    def conflict(self, seen: Plan, now: Plan) -> str:
        """What has happened to the subject of this change since its page was drawn, if anything."""
        return ""

    def apply(self) -> None:
        """Make the change to the night as it stands, whose lock is held."""
        raise NotImplementedError


class EditForm(HostsForm, AsksFirstForm):
    """A change that its button names, in `action`."""

    action = WordField("Action", [(action, action) for action in ACTIONS])

    def before_commit(self) -> None:
        super().before_commit()
        self.ask_if_a_game_is_lost()

    @property
    def to_confirm(self) -> list[tuple[str, str]]:
        """The fields that make this change without asking again."""
        names = [name for name in self.fields if name not in ("confirmed", "revision")]
        return [(name, value) for name in names for value in self.posted.getlist(name)]

    def clean(self) -> None:
        if self.errors:
            return
        for name in ACTIONS.get(self.cleaned_data["action"], ["action"]):
            if not self.cleaned_data[name]:
                self.add_error(name, "This is needed. Fill it in and try again.")


class ReplanForm(EditForm):
    """A change that needs the planner, which is too slow to run under the night's lock."""

    def save(self) -> None:
        replan(self.night, self._work_out, self._write)

    def next_plan(self) -> NextPlan:
        """The night's plan with this change. It saves nothing, and may be called again."""
        raise NotImplementedError

    def _work_out(self) -> NextPlan:
        self.check_revision()
        return self.next_plan()

    def _write(self, next_plan: NextPlan) -> None:
        next_plan.save(self.night)
        self.before_commit()


class NumbersField(forms.Field):
    """Any number of guests, each given by number."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[int]:
        numbers = set()
        for number in value or ():
            if not (number.isascii() and number.isdigit() and len(number) < 10):
                raise ValidationError(f"Give players' numbers, not {quoted(number)}.")
            numbers.add(int(number))
        return numbers


def guest_conflict(number: int, seen: Plan, now: Plan) -> str:
    """What has become of a guest. If they left before playing, another may have their number."""
    before, after = seen.by_number.get(number), now.by_number.get(number)
    if not before:
        return ""
    if not after or (after.away and not before.away):
        return f"{before} was taken off the list"
    return f"{before} was changed to {after}" if after.name != before.name else ""


def game_conflict(number: int, seen: Plan, now: Plan) -> str:
    before = seen.find(number)
    if before and not now.find(number):
        return f"{before.game.title} was taken out of the plan"
    return ""
