"""Start a night, end it early, or carry on after all."""

from datetime import timedelta

from django.utils import timezone

from games.forms.night_edits.base import EditForm
from games.forms.nights import utc_offset_field


class ClockForm(EditForm):
    utc_offset = utc_offset_field()

    def save(self) -> None:
        action = self.cleaned_data["action"]
        with self.night.editing(self.cleaned_data["revision"]):
            if action == "begin":
                self._begin()
            else:
                self.night.called_off = action == "finish"

    def _begin(self) -> None:
        night = self.night
        night.began = timezone.now()
        if self.cleaned_data["utc_offset"] is not None:
            night.utc_offset = self.cleaned_data["utc_offset"]
        if night.utc_offset is not None:
            local = night.began + timedelta(minutes=night.utc_offset)
            night.start = local.time().replace(second=0, microsecond=0)
