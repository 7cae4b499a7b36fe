"""What the host is told about the latest change to a night, and what Undo would take back."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from games.models import Edit, Night, Result
from games.models.undoing import last_edit, played_since

NEWS_LASTS = timedelta(minutes=10)


class News(NamedTuple):
    sentences: list[str]
    undoable: Edit | None
    is_of_undoable: bool = False  # whether the sentences tell of that edit


def news_of(night: Night, results: Collection[Result]) -> News:
    latest, notes = night.edits.last(), night.plan.notes
    if not latest:  # the notes are the planner's, on what it could not fit in
        return News([] if results else list(notes), None)

    undoable = latest if latest.can_be_undone else last_edit(night)
    if undoable and played_since(undoable, night):
        undoable = None
    is_overtaken = any(result.recorded > latest.made for result in results)
    if is_overtaken or timezone.now() - latest.made > NEWS_LASTS:
        return News([], undoable)
    side_effects = [note for note in notes if note not in latest.summary]
    return News([latest.summary, *side_effects], undoable, undoable == latest)
