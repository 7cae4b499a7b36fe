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
    """By fewer plays, then shorter variations, and only then fewer games. Kept games go last.

    Slots numbered in `fixed` are not touched, so the result overruns if they alone do.
    """
    least = {
        slot.number: slot if slot.number in fixed else _smallest(slot, brief, games)
        for slot in slots
    }
    while (excess := total(least.values()) - brief.minutes) > 0:
        movable = [slot for slot in least.values() if slot.number not in fixed]
        unsuited = [slot for slot in movable if any(cautions(slot, brief))]
        pool = [slot for slot in movable if not slot.kept] or unsuited or movable
        if not pool:
            return list(least.values())
        enough = [slot for slot in reversed(pool) if slot.minutes >= excess]
        leaving = min(enough, key=_minutes) if enough else max(pool, key=_minutes)
        del least[leaving.number]

    staying = {slot.number: slot for slot in slots if slot.number in least}
    while total(staying.values()) > brief.minutes:
        loose = [slot for slot in staying.values() if slot.minutes > least[slot.number].minutes]
        slot = max(loose, key=lambda slot: (not slot.kept, slot.plays, slot.minutes))
        smallest = least[slot.number]
        is_repeated = slot.plays > smallest.plays
        staying[slot.number] = slot.played(slot.plays - 1) if is_repeated else smallest
    return list(staying.values())


def _minutes(slot: Slot) -> int:
    return slot.minutes


def _smallest(slot: Slot, brief: Brief, games: Sequence[Candidate]) -> Slot:
    plays = 1 if slot.kept else min(slot.plays, slot.worth_teaching(4).plays)
    ways = [slot.played(plays)]
    if not slot.game.is_varied:
        shorter = (game for game in games if game.is_varied and game.slug == slot.game.slug)
        for way in filter(None, (slot_for(game, brief, len(slot.sizes)) for game in shorter)):
            if not any(needs(way, brief)):
                ways.append(replace(slot, game=way.game, sizes=way.sizes, plays=plays))
    return min(ways, key=_minutes)
