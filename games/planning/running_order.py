"""A plan against the clock: when each game starts, why it is there, and what to watch for."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import time
from itertools import accumulate

from games.engine.words import counted, listed
from games.planning.appeal import reason
from games.planning.brief import BREAK_FROM, BREAK_MINUTES
from games.planning.obstacles import cautions
from games.planning.plan import Plan, Table
from games.planning.roles import role_words
from games.planning.slots import Slot
from games.planning.tables import tables_words


def clock(start: time, minutes: int = 0) -> str:
    """The time so many minutes after the start, such as "7:05 pm"."""
    since_midnight = (start.hour * 60 + start.minute + minutes) % (24 * 60)
    hour, minute = divmod(since_midnight, 60)
    half = "am" if hour < 12 else "pm"
    return f"{hour % 12 or 12}:{minute:02}\N{NO-BREAK SPACE}{half}"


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
        """Its tables in words, such as "3 tables of 6 and 2 of 5"."""
        if len(self.slot.sizes) == 1:
            return "One table"
        if self.slot.stand_ins:
            stand_ins = counted(self.slot.stand_ins, "stand-in")
            return f"{len(self.slot.sizes)} tables of 4, with {stand_ins}"
        return tables_words(self.slot.sizes)

    @property
    def time_words(self) -> str:
        """What the slot's minutes are made of, with one play's time as the game's card gives it."""
        slot = self.slot
        each = "to play"
        if slot.plays > 1:
            each = "a set" if slot.pause else "a game"
        return f"{slot.teaching} min to teach, {slot.length.typical} min {each}"

    @property
    def how_to_play(self) -> list[str]:
        slot, lines = self.slot, []
        if slot.plays > 1 and slot.pause:
            lines.append(f"Play {slot.plays} sets. {self._sets_words}")
        elif slot.plays > 1:
            times = "twice" if slot.plays == 2 else f"{slot.plays} times"
            lines.append(f"Play it {times}. The best overall wins.")
        table_size = self.plan.brief.table_size
        if table_size and max(slot.sizes) > table_size:
            lines.append(f"One table has {max(slot.sizes)}, so that nobody sits alone.")
        if slot.stand_ins:
            seats = counted(slot.stand_ins, "seat has a stand-in", "seats have stand-ins")
            lines.append(f"{seats}. A stand-in's partner, the player opposite, rolls for it.")
        if slot.kit.pencils and not slot.game.drawn_sheet and not self.plan.brief.paper:
            lines.append("You have no paper, so keep score on a phone.")
        return lines

    @property
    def _sets_words(self) -> str:
        slot, starts = self.slot, []
        for sets_played in range(1, slot.plays):
            minutes = slot.teaching + sets_played * (slot.length.typical + slot.pause) - slot.pause
            starts.append(clock(self.start, self.offset + minutes))
        return f"Take a break of {slot.pause} minutes between them, at about {listed(starts)}."

    @property
    def warnings(self) -> Iterator[str]:
        slot = self.slot
        if slot.can_run_far_over:
            yield (
                f"Can run far over: one time in ten, play takes {slot.long_playing} minutes "
                f"or more, not {slot.playing}."
            )
        brief = self.plan.brief
        is_last = self.place == len(self.plan.slots) - 1
        has_no_more_plays = all(each.plays == each.most_plays for each in self.plan.slots)
        if (
            brief.only
            and is_last
            and has_no_more_plays
            and self.plan.minutes < brief.minutes_to_fill
        ):
            plays = "once" if slot.plays == 1 else f"{slot.plays} times"
            yield f"It can be played only {plays}, which leaves time for another game."
        for caution in cautions(slot, self.plan.brief):
            yield f"This game {caution.reason}."
        for earlier in self.plan.slots[: self.place]:
            if earlier.game.family == slot.game.family:
                yield f"This is much like {earlier.game.title}."


def running_order(plan: Plan, start: time) -> list[Entry]:
    """Each of the plan's games, with when it starts."""
    break_place, break_minutes = _break(plan)
    entries, offset = [], 0
    for place, slot in enumerate(plan.slots):
        break_after = break_minutes if place == break_place else 0
        entries.append(Entry(plan, place, start, offset, break_after))
        offset += slot.minutes + break_after
    return entries


def _break(plan: Plan) -> tuple[int | None, int]:
    """The place of the game that a break follows, and its minutes.

    A long night with time to spare has one, after the game that ends nearest halfway.
    """
    minutes = min(BREAK_MINUTES, plan.brief.minutes - plan.minutes)
    if plan.brief.minutes < BREAK_FROM or minutes < BREAK_MINUTES / 2 or len(plan.slots) < 2:
        return None, 0
    ends = accumulate(slot.minutes for slot in plan.slots[:-1])
    from_halfway = [abs(end - plan.minutes / 2) for end in ends]
    return from_halfway.index(min(from_halfway)), minutes
