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
    """`finished` says when each slot's last result came in."""
    waiting = [entry for entry in order if entry.slot.number not in finished]
    done = [entry for entry in order if entry.slot.number in finished]
    current, following, *_ = [*waiting, None, None]
    late = None
    if began and current:
        used = sum(entry.slot.minutes + entry.break_after for entry in done)
        lost = _minutes(max(finished.values()) - began) - used if done else 0
        if done and done[-1].break_after:  # which began only when that game ended
            lost += done[-1].break_after
        overdue = _minutes(now - began) - used - current.slot.minutes
        late = max(lost, overdue)
        late = None if late > ABANDONED else late if abs(late) >= ON_TIME else 0
    last = order[-1]
    return Pace(
        current, following, late, clock(last.start, last.offset + last.slot.minutes + (late or 0))
    )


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


def _minutes(span: timedelta) -> int:
    return round(span.total_seconds() / 60)
