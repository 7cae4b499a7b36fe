"""What is under way at a night, and which of its matches still count."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from django.utils import timezone

from games.models.keys import new_stamp
from games.models.match import Match
from games.models.result import TYPED
from games.planning.in_play import Progress
from games.planning.plan import Plan
from games.planning.progress import table_goes_on

if TYPE_CHECKING:
    from games.models.night import Night


def progress_of(night: "Night") -> Progress:
    results = list(night.results.all())
    progress = Progress(played={result.slot for result in results})
    progress.scoring = {(result.slot, result.table) for result in results}
    counting = night.matches.filter(counts=True).values_list("slot", "table", "revision")
    for slot, table, moves in counting:
        if not (slot and table):
            continue
        if slot not in progress.played and night.plan.find(slot):
            progress.begun.add(slot)
        if moves:
            progress.scoring.add((slot, table))
    if results:
        current = night.pace(results, timezone.now()).current
        progress.up_next = current.slot.number if current else None
    elif night.began and not progress.begun:
        progress.begun.add(night.plan.slots[0].number)
    return progress


@contextmanager
def closing_at_the_end(night: "Night") -> Iterator[None]:
    """If this change ends the night, the matches that are still going on stop counting."""
    was_over = night.is_over()
    yield
    if was_over or not night.is_over():
        return
    # A typed result is safe from its table's match, which the host may yet go back to.
    typed = set(night.results.filter(plays=TYPED).values_list("slot", "table"))
    unfinished = night.matches.filter(counts=True, finished_at=None)
    _stop_counting([each for each in unfinished if (each.slot, each.table) not in typed])


def drop_broken_tables(night: "Night", before: Plan) -> None:
    """Stop counting the matches whose tables a change of plan has broken up."""
    with_results = set(night.results.values_list("slot", "table"))
    broken = []
    for match in night.matches.filter(counts=True).prefetch_related("seats"):
        slot, table = match.slot or 0, match.table or 0
        sat = [number for number in match.guests if number]
        if (slot, table) in with_results or table_goes_on(before, night.plan, slot, table, sat):
            continue
        broken.append(match)
    _stop_counting(broken)


def _stop_counting(matches: Sequence[Match]) -> None:
    stopped = Match.objects.filter(pk__in=[match.pk for match in matches])
    stopped.update(counts=False, stamp=new_stamp())
