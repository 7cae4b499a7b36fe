"""Start a night, end it early, or carry on after all."""

from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from games.nights.editing import recording, revise
from games.nights.forms.details import utc_offset_field
from games.nights.forms.edits.base import EditForm
from games.nights.undo import count_again
from games.planning.plan import Plan

SUMMARIES = {
    "begin": "The clock has started.",
    "finish": "You have ended the night.",
    "resume": "The night goes on.",
}


class ClockForm(EditForm):
    utc_offset = utc_offset_field()

    def conflict(self, seen: Plan, now: Plan) -> str:
        was = self.night.edits.get(revision=self.cleaned_data["revision"])
        is_started_twice = self.cleaned_data["action"] == "begin" and was.began != self.night.began
        return "The clock was set" if is_started_twice else ""

    def apply(self) -> None:
        night, action = self.night, self.cleaned_data["action"]
        ending = night.edits.filter(called_off=False).last() if night.called_off else None
        with recording(night) as edit:
            edit.summary = SUMMARIES[action]
            if action == "begin":
                self._begin()
            else:
                night.called_off = action == "finish"
            revise(night, replace(night.plan, notes=()))
            if ending and action == "resume":
                count_again(night, ending)

    def _begin(self) -> None:
        night = self.night
        night.began = timezone.now()
        if self.cleaned_data["utc_offset"] is not None:
            night.utc_offset = self.cleaned_data["utc_offset"]
        if night.utc_offset is not None:
            local = night.began + timedelta(minutes=night.utc_offset)
            night.start = local.time().replace(second=0, microsecond=0)
