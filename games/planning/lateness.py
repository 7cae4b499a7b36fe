"""What is being played, what is next, and whether the night is running late."""

from collections.abc import Mapping, Sequence
from datetime import datetime, time, timedelta, timezone
from typing import NamedTuple

from games.planning.running_order import Entry, clock

ON_TIME = 5  # minutes either way
ABANDONED = 6 * 60  # a night this far behind has been left, and is not late


class Pace(NamedTuple):
    current: Entry | None  # None once every game is finished
    following: Entry | None
    late: int | None  # in minutes, negative when ahead; None before the start
    ends: str

    @property
    def ahead(self) -> int:
        return max(0, -(self.late or 0))


def pace(
    order: Sequence[Entry], finished: Mapping[int, datetime], began: datetime | None, now: datetime
) -> Pace:
    """Where the night has got to. `finished` says when each slot's last result came in."""
    waiting = [entry for entry in order if entry.slot.number not in finished]
    done = [entry for entry in order if entry.slot.number in finished]
    current = waiting[0] if waiting else None
    following = waiting[1] if len(waiting) > 1 else None
    late = None
    if began and current:
        overdue = _minutes(now - began) - _planned(done) - current.slot.minutes
        late = _worth_saying(max(overdue, _time_lost(done, finished, began)))
    last = order[-1]
    ends = clock(last.start, last.offset + last.slot.minutes + (late or 0))
    return Pace(current, following, late, ends)


def likely_start(start: time, utc_offset: int | None, first_result: datetime, due: int) -> datetime:
    """When a night began, if nobody said: by its start time, or else on time for its first result.

    `due` is how many minutes into the plan that result was expected.
    """
    if utc_offset is not None:
        local = first_result.astimezone(timezone(timedelta(minutes=utc_offset)))
        planned = datetime.combine(local.date(), start, local.tzinfo)
        since = (local - planned) % timedelta(days=1)
        if _minutes(since) - due <= ABANDONED:
            return first_result - since
    return first_result - timedelta(minutes=due)


def _planned(entries: Sequence[Entry]) -> int:
    return sum(entry.slot.minutes + entry.break_after for entry in entries)


def _time_lost(done: Sequence[Entry], finished: Mapping[int, datetime], began: datetime) -> int:
    """How much longer than planned the finished games took."""
    if not done:
        return 0
    taken = _minutes(max(finished.values()) - began)
    # A break after the last of them began only when that game ended.
    return taken - (_planned(done) - done[-1].break_after)


def _worth_saying(late: int) -> int | None:
    if late > ABANDONED:
        return None
    return late if abs(late) >= ON_TIME else 0


def _minutes(span: timedelta) -> int:
    return round(span.total_seconds() / 60)
