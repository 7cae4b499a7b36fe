"""The shape of an evening: a quick opener, a main game and a lively closer."""

from collections.abc import Sequence
from itertools import permutations

from games.planning.slots import Slot, total

OPENER, MAIN, MIDDLE, CLOSER = "opener", "main", "middle", "closer"
SHARES = {OPENER: 0.6, MAIN: 1.6, MIDDLE: 1.0, CLOSER: 0.9}  # of the time, against each other


def arranged(slots: Sequence[Slot]) -> list[Slot]:
    """The games in order, with the longest in the middle and neighbours of different styles."""
    rest = sorted(slots, key=lambda slot: slot.minutes)
    if len(rest) < 3:
        return rest
    main = rest.pop()
    opener, closer = min(permutations(rest, 2), key=lambda ends: _awkwardness(slots, *ends))
    rest = [slot for slot in rest if slot is not opener and slot is not closer]
    order = [opener]
    for place in range(1, len(slots) - 1):
        if place == len(slots) // 2:
            order.append(main)
            continue
        changes = [slot for slot in rest if slot.game.style != order[-1].game.style]
        order.append((changes or rest)[0])
        rest.remove(order[-1])
    return [*order, closer]


def role_of(place: int, slots: Sequence[Slot]) -> str:
    """A game's part in the evening, read from the order so that it follows the host's moves."""
    if place == _main_place(slots):
        return MAIN
    if place == 0:
        return OPENER
    return CLOSER if place == len(slots) - 1 else MIDDLE


def role_words(place: int, slots: Sequence[Slot]) -> str:
    slot, role = slots[place], role_of(place, slots)
    if role == MAIN:
        return "The main game"
    if role == OPENER:
        return "A quick opener" if _is_quick(slot, slots) else "The opener"
    if role == CLOSER:
        return "A lively closer" if slot.game.is_lively else "The closer"
    is_change = slot.game.style != slots[place - 1].game.style
    return "A change of pace" if is_change else "In the same spirit"


def _main_place(slots: Sequence[Slot]) -> int:
    """The place of the longest game. Of several, the latest that is not the closer."""
    most = max(slot.minutes for slot in slots)
    longest = [place for place, slot in enumerate(slots) if slot.minutes == most]
    if len(longest) > 1 and longest[-1] == len(slots) - 1:
        return longest[-2]
    return longest[-1]


def _is_quick(slot: Slot, slots: Sequence[Slot]) -> bool:
    return slot.minutes * len(slots) <= total(slots)


def _awkwardness(slots: Sequence[Slot], opener: Slot, closer: Slot) -> tuple[bool, bool, int]:
    """How badly two games would open and close the night, with what matters most first."""
    return not _is_quick(opener, slots), not closer.game.is_lively, opener.minutes + opener.teaching
