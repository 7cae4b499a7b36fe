"""The host's buttons on a night's page, with a form for each job."""

from django.http import QueryDict

from games.forms.night_edits.base import CLOCK_ACTIONS, PEOPLE_ACTIONS, EditForm
from games.forms.night_edits.clock import ClockForm
from games.forms.night_edits.games import GamesForm
from games.forms.night_edits.people import PeopleForm
from games.forms.night_edits.undo import UndoForm
from games.models import Night
from games.models.search import fold


def edit_form(night: Night, posted: QueryDict, tap: str) -> EditForm:
    """The form whose job is the action that was posted."""
    action = fold(posted.get("action", ""))
    if action in PEOPLE_ACTIONS:
        return PeopleForm(night, posted, tap)
    if action in CLOCK_ACTIONS:
        return ClockForm(night, posted, tap)
    if action == "undo":
        return UndoForm(night, posted, tap)
    return GamesForm(night, posted, tap)
