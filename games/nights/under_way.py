"""What is under way at a night, and which of its matches still count."""

from collections import Counter
from collections.abc import Collection

from django.db.models import Q

from games.nights.models import Night, Result, stop_counting
from games.planning.in_play import Progress
from games.planning.plan import Plan
from games.planning.progress import finishing_times, table_goes_on


def progress_of(night: Night, results: Collection[Result] | None = None) -> Progress:
    """Once a night has begun, its first game without results is being played, phone or no phone."""
    results, plan = list(night.results.all() if results is None else results), night.plan
    over = finishing_times(night.order, results)
    scored = night.matches.filter(counts=True, revision__gt=0).values_list("slot", "table")
    plays = Counter((slot, table) for slot, table in scored if slot and table)
    progress = Progress(played={result.slot for result in results}, over=set(over))
    progress.scoring = {(result.slot, result.table) for result in results} | plays.keys()
    progress.begun = {slot for slot, _ in progress.scoring}
    progress.begun.update(slot.number for slot in plan.slots if slot.began_with)
    waiting = [slot for slot in plan.slots if slot.number not in over]
    if night.called_off or not waiting:
        return progress

    progress.current = waiting[0].number
    progress.has_begun = bool(night.began or night.cleared or progress.begun or plan.not_started)
    if progress.has_begun and plan.not_started != progress.current:
        progress.begun.add(progress.current)
    typed = {(result.slot, result.table) for result in results if result.typed_by_host}
    for slot in waiting:
        for table in slot.contest_numbers if slot.number in progress.begun else ():
            is_in_its_last_play = max(1, plays[slot.number, table]) >= slot.plays
            if not is_in_its_last_play and (slot.number, table) not in typed:
                progress.to_come.add((slot.number, table))
    return progress


def guests_in_scores(night: Night, slot: int, table: int) -> set[int]:
    """The numbers of those in a table's result, or in one of its matches that has a move."""
    in_result = Q(results__result__slot=slot, results__result__table=table)
    in_match = Q(seats__match__in=night.matches_at(slot, table).filter(revision__gt=0))
    return set(night.guests.filter(in_result | in_match).values_list("number", flat=True))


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
        if slot.number in progress.begun:
            numbers.update(slot.players)
    return numbers
