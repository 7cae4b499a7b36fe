"""A plan against the clock: when each game starts, why it is there, and what to watch for."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import time
from itertools import accumulate, groupby

from games.engine.words import counted, listed
from games.planning.brief import BREAK_FROM, BREAK_MINUTES
from games.planning.obstacles import cautions
from games.planning.plan import Plan, Table
from games.planning.shape import role_words
from games.planning.slots import Slot
from games.planning.taste import reason


def clock(start: time, minutes: int = 0) -> str:
    hour, minute = divmod((start.hour * 60 + start.minute + minutes) % (24 * 60), 60)
    return f"{hour % 12 or 12}:{minute:02}\N{NO-BREAK SPACE}{'am' if hour < 12 else 'pm'}"


@dataclass(frozen=True)
class Entry:
    plan: Plan
    place: int
    start: time  # of the night
    offset: int  # minutes after that
    break_after: int

    @property
    def slot(self) -> Slot:
        return self.plan.slots[self.place]

    @property
    def starts(self) -> str:
        return clock(self.start, self.offset)

    @property
    def ends(self) -> str:
        return clock(self.start, self.offset + self.slot.minutes)

    @property
    def role(self) -> str:
        return role_words(self.place, self.plan.slots)

    @property
    def reason(self) -> str:
        return reason(self.slot, self.plan.brief)

    @property
    def tables(self) -> list[Table]:
        return self.plan.tables(self.slot)

    @property
    def table_words(self) -> str:
        """Such as "3 tables of 6 and 2 of 5"."""
        sizes = sorted(self.slot.sizes, reverse=True)
        if len(sizes) == 1:
            return "One table"
        (size, tables), *rest = ((size, len(list(same))) for size, same in groupby(sizes))
        first = f"{counted(tables, 'table')} of {size}"
        return listed([first, *(f"{tables} of {size}" for size, tables in rest)])

    @property
    def how_to_play(self) -> list[str]:
        slot, lines = self.slot, []
        if slot.plays > 1:
            times = "twice" if slot.plays == 2 else f"{slot.plays} times"
            lines.append(f"Play it {times}. The best overall wins.")
        if slot.stand_ins:
            seats = counted(slot.stand_ins, "seat has a stand-in", "seats have stand-ins")
            lines.append(f"{seats}. A stand-in's partner, the player opposite, rolls for it.")
        if slot.kit.pencils and not slot.game.drawn_sheet and not self.plan.brief.paper:
            lines.append("You have no paper, so keep score on a phone.")
        return lines

    @property
    def warnings(self) -> Iterator[str]:
        slot = self.slot
        if slot.can_run_far_over:
            yield (
                f"Can run far over: one time in ten, play takes {slot.long_playing} minutes "
                f"or more, not {slot.playing}."
            )
        for caution in cautions(slot, self.plan.brief):
            yield f"This game {caution.reason}."
        for earlier in self.plan.slots[: self.place]:
            if earlier.game.family == slot.game.family:
                yield f"This is much like {earlier.game.title}."


def running_order(plan: Plan, start: time) -> list[Entry]:
    """A long night with time to spare has a break, after the game that ends nearest halfway."""
    ends = list(accumulate(slot.minutes for slot in plan.slots))
    minutes = plan.brief.minutes
    pause = min(BREAK_MINUTES, minutes - ends[-1]) if minutes >= BREAK_FROM else 0
    pause = pause if pause >= BREAK_MINUTES / 2 and len(ends) > 1 else 0
    halfway = min(ends[:-1] or ends, key=lambda end: abs(end - ends[-1] / 2))
    return [
        Entry(
            plan,
            place,
            start,
            end - slot.minutes + pause * (end > halfway),
            pause * (end == halfway),
        )
        for place, (slot, end) in enumerate(zip(plan.slots, ends, strict=True))
    ]
