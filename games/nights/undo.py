"""Take back a night's edits, latest first. Nothing that has been played is ever taken back."""

from collections.abc import Sequence
from dataclasses import replace

from games.nights.editing import recording, revise
from games.nights.models import SETTINGS, Edit, Night
from games.nights.under_way import guests_in_scores, progress_of
from games.planning.obstacles import PlanError
from games.planning.slots import Slot


def last_edit(night: Night) -> Edit | None:
    """The latest edit that has not been undone."""
    return night.edits.filter(can_be_undone=True).last()


def played_since(edit: Edit, night: Night) -> str:
    """The title of a game whose play rests on this edit, and so stops it being undone, if any."""
    plan, progress = night.plan, progress_of(night)
    for number, table in sorted(progress.scoring):
        now, then = plan.find(number), edit.plan.find(number)
        if not now:
            continue
        if not then or (number in progress.played and then.game.key != now.game.key):
            return now.game.title
        were_there, are_there = set(then.contest(table)), set(now.contest(table))
        if were_there == are_there:
            continue
        if were_there - are_there or guests_in_scores(night, number, table) - were_there:
            return now.game.title
    for now in plan.slots:
        then = edit.plan.find(now.number)
        # Any table with no score yet may be playing on paper, whatever the others have entered.
        scored = {table for number, table in progress.scoring if number == now.number}
        is_on_paper = now.number in progress.begun and set(now.contest_numbers) - scored
        if then and is_on_paper and _seated(now, scored) != _seated(then, scored):
            return now.game.title
    return ""


def _seated(slot: Slot, except_at: set[int]) -> dict[int, Sequence[int]]:
    tables = enumerate(slot.first_seats, 1)
    return {table: seats for table, seats in tables if table not in except_at}


def undo(night: Night) -> None:
    """Put the night back as it was before its last edit. Raises PlanError if that cannot be."""
    with night.locked():
        edit, plan = last_edit(night), night.plan
        if not edit:
            raise PlanError("There is nothing to undo.")
        if title := played_since(edit, night):
            raise PlanError(f"{title} has been played since that change, so it can't be undone.")

        with recording(night) as record:
            record.summary, record.can_be_undone = f"Undone: {edit.summary}", False
            for name in SETTINGS:
                setattr(night, name, getattr(edit, name))
            # A game's number is never used twice, even if the game that had it is taken back.
            earlier = edit.plan.with_people(_people_then(night, edit))
            revise(night, replace(earlier, issued=plan.issued, notes=()))
            count_again(night, edit)
        night.edits.filter(pk=edit.pk).update(can_be_undone=False)


def count_again(night: Night, edit: Edit) -> None:
    """Count the matches that an edit dropped, unless their tables have started others since."""
    for match in night.matches.filter(pk__in=edit.dropped, counts=False):
        if not (match.slot and match.table) or night.match_in_play(match.slot, match.table):
            continue
        night.matches.filter(pk=match.pk).update(counts=True)
        match.touch()
        if match.finished_at:
            night.count_matches(match.slot, match.table)


def _people_then(night: Night, edit: Edit) -> dict[int, int]:
    """Who was who before an edit, unless the night has since left their group."""
    known = {person.pk for person in night.group.everyone} if night.group else set()
    return {int(number): person for number, person in edit.persons.items() if person in known}
