"""How far a night has got, as its results and its tables tell it."""

from collections.abc import Collection, Sequence
from datetime import datetime, time
from typing import Protocol

from games.planning.lateness import likely_start
from games.planning.plan import Plan
from games.planning.running_order import Entry


class TableResult(Protocol):
    @property
    def slot(self) -> int: ...

    @property
    def recorded(self) -> datetime: ...

    def completes(self, planned_plays: int) -> bool: ...


def finishing_times(
    order: Sequence[Entry], results: Collection[TableResult]
) -> dict[int, datetime]:
    """When the last result came in for each game that is over, by its slot's number."""
    finished = {}
    for place, entry in enumerate(order):
        slot = entry.slot
        own = [result for result in results if result.slot == slot.number]
        if not own or len(own) != len(slot.contest_numbers):
            continue
        ended = max(result.recorded for result in own)
        later = {each.slot.number for each in order[place + 1 :]}
        # A room that has moved on to a later game has given up its remaining plays.
        has_moved_on = any(result.slot in later and result.recorded > ended for result in results)
        if has_moved_on or all(result.completes(slot.plays) for result in own):
            finished[slot.number] = ended
    return finished


def apparent_start(
    order: Sequence[Entry], results: Collection[TableResult], start: time, utc_offset: int | None
) -> datetime | None:
    """When the night began, going by its first result. That game opened it, in turn or not."""
    minutes = {entry.slot.number: entry.slot.minutes for entry in order}
    for result in sorted(results, key=lambda result: result.recorded):
        if result.slot in minutes:
            return likely_start(start, utc_offset, result.recorded, minutes[result.slot])
    return None


def table_goes_on(before: Plan, after: Plan, slot: int, table: int, sat: Collection[int]) -> bool:
    """Whether a game begun by the guests in `sat` is still that table's, once the plan has changed.

    People may come and go. But the table must still be there, and none of them moved to another.
    """
    old, new = before.find(slot), after.find(slot)
    if not old or not new or old.game.outcome != new.game.outcome or not new.contest(table):
        return False
    elsewhere = set(new.players) - set(new.contest(table))
    return elsewhere.isdisjoint(set(sat) & set(old.contest(table)))
