"""Bring a plan that overruns back within its time, disturbing it as little as possible."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from games.planning.brief import Brief
from games.planning.candidates import Candidate
from games.planning.obstacles import cautions, needs
from games.planning.slots import Slot, slot_for, total


def trimmed(
    slots: Sequence[Slot], brief: Brief, games: Sequence[Candidate], fixed: Collection[int]
) -> list[Slot]:
    """The slots cut to fit: by fewer plays, then shorter variations, and only then fewer games.

    Kept games go last. Slots numbered in `fixed` are not touched, so the result overruns if
    they alone do.
    """
    smallest = {}
    for slot in slots:
        smallest[slot.number] = slot if slot.number in fixed else _smallest(slot, brief, games)

    while total(smallest.values()) > brief.minutes:
        movable = [slot for slot in smallest.values() if slot.number not in fixed]
        if not movable:
            return list(smallest.values())
        excess = total(smallest.values()) - brief.minutes
        del smallest[_first_to_go(movable, brief, excess).number]

    staying = [slot for slot in slots if slot.number in smallest]
    return _shrunk(staying, smallest, brief.minutes)


def _first_to_go(slots: Sequence[Slot], brief: Brief, excess: int) -> Slot:
    """The shortest game that frees enough time, or else the longest, of those least wanted."""
    not_kept = [slot for slot in slots if not slot.kept]
    unsuited = [slot for slot in slots if any(cautions(slot, brief))]
    least_wanted = not_kept or unsuited or slots
    enough = [slot for slot in reversed(least_wanted) if slot.minutes >= excess]
    if enough:
        return min(enough, key=_minutes)
    return max(least_wanted, key=_minutes)


def _shrunk(slots: Sequence[Slot], smallest: dict[int, Slot], minutes: int) -> list[Slot]:
    """These slots, taken a step at a time towards their smallest until they fit."""
    by_number = {slot.number: slot for slot in slots}
    while total(by_number.values()) > minutes:
        loose = [
            slot for slot in by_number.values() if slot.minutes > smallest[slot.number].minutes
        ]
        slot = max(loose, key=_readiness_to_shrink)
        if slot.plays > smallest[slot.number].plays:
            by_number[slot.number] = slot.played(slot.plays - 1)
        else:
            by_number[slot.number] = smallest[slot.number]
    return list(by_number.values())


def _readiness_to_shrink(slot: Slot) -> tuple[bool, int, int]:
    return not slot.kept, slot.plays, slot.minutes


def _minutes(slot: Slot) -> int:
    return slot.minutes


def _smallest(slot: Slot, brief: Brief, games: Sequence[Candidate]) -> Slot:
    """The slot at its fewest plays, and as its short variation if that is quicker."""
    plays = 1 if slot.kept else min(slot.plays, slot.worth_teaching(4).plays)
    if slot.game.is_varied:
        return slot.played(plays)
    ways = [slot.played(plays)]
    for game in games:
        if game.is_varied and game.slug == slot.game.slug:
            way = slot_for(game, brief, len(slot.sizes))
            if way and not any(needs(way, brief)):
                ways.append(replace(slot, game=way.game, sizes=way.sizes, plays=plays))
    return min(ways, key=_minutes)
