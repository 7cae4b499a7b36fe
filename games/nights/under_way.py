"""What is under way at a night, and which of its matches still count."""

from collections import Counter

from django.db.models import Q
from django.utils import timezone

from games.nights.models import Night, Result, stop_counting
from games.planning.in_play import Progress
from games.planning.plan import Plan
from games.planning.progress import finishing_times, table_goes_on


def progress_of(night: Night) -> Progress:
    results = list(night.results.all())
    progress = Progress(played={result.slot for result in results})
    progress.scoring = {(result.slot, result.table) for result in results}
    counting = night.matches.filter(counts=True).values_list("slot", "table", "revision")
    plays: Counter[tuple[int, int]] = Counter()
    for slot, table, moves in counting:
        if not (slot and table):
            continue
        if slot not in progress.played and night.plan.find(slot):
            progress.begun.add(slot)
        if moves:
            progress.scoring.add((slot, table))
            plays[slot, table] += 1
    if results:
        current = night.pace(results, timezone.now()).current
        progress.up_next = current.slot.number if current else None
    elif night.began and not progress.begun:
        progress.begun.add(night.plan.slots[0].number)
    progress.to_come = _to_come(night, progress, results, plays)
    return progress


def guests_in_scores(night: Night, slot: int, table: int) -> set[int]:
    """The numbers of those in a table's result, or in one of its matches that has a move."""
    in_result = Q(results__result__slot=slot, results__result__table=table)
    in_match = Q(seats__match__in=night.matches_at(slot, table).filter(revision__gt=0))
    return set(night.guests.filter(in_result | in_match).values_list("number", flat=True))


def _to_come(
    night: Night, progress: Progress, results: list[Result], plays: Counter[tuple[int, int]]
) -> set[tuple[int, int]]:
    """The tables of begun games that have several plays, and have yet to begin the last."""
    if night.called_off:
        return set()
    over = finishing_times(night.order, results)
    typed = {(result.slot, result.table) for result in results if result.typed_by_host}
    tables = set()
    for slot in night.plan.slots:
        has_begun = slot.number in progress.played | progress.begun
        if not has_begun or slot.number in over or slot.plays == 1:
            continue
        for table in range(1, len(slot.contests) + 1):
            if plays[slot.number, table] < slot.plays:
                tables.add((slot.number, table))
    return tables - typed


def drop_broken_tables(night: Night, before: Plan) -> None:
    """Stop counting the matches whose tables a change of plan has broken up."""
    with_results = set(night.results.values_list("slot", "table"))
    broken = []
    for match in night.matches.filter(counts=True).prefetch_related("seats"):
        slot, table = match.slot or 0, match.table or 0
        sat = [number for number in match.guests if number]
        if (slot, table) in with_results or table_goes_on(before, night.plan, slot, table, sat):
            continue
        broken.append(match)
    stop_counting(broken)


def guests_who_played(night: Night) -> set[int]:
    """The numbers of those in a result, in a match that counts, or seated for a begun game."""
    numbers = set(night.guests.exclude(results=None).values_list("number", flat=True))
    numbers.update(night.guests.filter(seats__match__counts=True).values_list("number", flat=True))
    progress = progress_of(night)
    for slot in night.plan.slots:
        if slot.number in progress.played | progress.begun:
            numbers.update(slot.players)
    return numbers
