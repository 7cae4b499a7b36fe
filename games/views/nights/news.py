"""What the host is told about the latest change to a night, and what Undo would take back."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from django.utils import timezone

from games.nights.models import Edit, Night, Result
from games.nights.undo import last_edit, played_since

NEWS_LASTS = timedelta(minutes=10)
MOST_EARLIER = 4  # changes told of besides the latest


class News(NamedTuple):
    sentences: list[str]
    undoable: Edit | None
    is_of_undoable: bool = False  # whether the sentences tell of that edit
    earlier: Sequence[str] = ()  # the changes before it that this page was showing
    since: int = 0  # the revision of the first edit that is told of


def news_of(night: Night, results: Collection[Result], since: str = "") -> News:
    """`since` is what an open page was last given, so that another phone never wipes its news."""
    latest = night.edits.last()
    if not latest:  # the notes are the planner's, on what it could not fit in
        return News([] if results else list(night.plan.notes), None)

    undoable = latest if latest.can_be_undone else last_edit(night)
    if undoable and played_since(undoable, night):
        undoable = None
    on_show = _on_show(night, since)
    is_overtaken = any(result.recorded > latest.made for result in results)
    if (is_overtaken and not on_show) or timezone.now() - latest.made > NEWS_LASTS:
        return News([], undoable)

    # An edit holds the plan from before it, which has the notes of the edit before.
    earlier = [" ".join(_told(edit, after.plan.notes)) for edit, after in pairwise(on_show)]
    del earlier[1 : 1 - MOST_EARLIER]
    first = on_show[0] if on_show else latest
    sentences = _told(latest, night.plan.notes)
    return News(sentences, undoable, undoable == latest, earlier, first.revision)


def _on_show(night: Night, since: str) -> list[Edit]:
    """The recent edits from this revision on, or none if it is not a revision."""
    if not (since.isascii() and since.isdigit() and len(since) < 10):
        return []
    return list(night.edits.filter(revision__gte=since, made__gt=timezone.now() - NEWS_LASTS))


def _told(edit: Edit, notes: Sequence[str]) -> list[str]:
    side_effects = [note for note in notes if note not in edit.summary]
    return [edit.summary, *side_effects]
