"""Take back the last change to a night."""

from games.nights.forms.edits.base import EditForm
from games.nights.undo import undo
from games.planning.plan import Plan


class UndoForm(EditForm):
    def conflict(self, seen: Plan, now: Plan) -> str:
        """Any later change is a conflict, or this would take back one that the host never saw."""
        return "The night was changed again"

    def apply(self) -> None:
        undo(self.night)
