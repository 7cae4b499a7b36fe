"""The host's buttons on a night's page, with a form for each job."""

from django.http import QueryDict

from games.nights.forms.edits.base import CLOCK_ACTIONS, PEOPLE_ACTIONS, EditForm
from games.nights.forms.edits.clock import ClockForm
from games.nights.forms.edits.games import GamesForm
from games.nights.forms.edits.people import PeopleForm
from games.nights.forms.edits.undo import UndoForm
from games.nights.models import Night
from games.text.search import fold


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
