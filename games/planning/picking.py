"""Choose games to show: new ones first, and as unlike each other as can be."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import ceil
from random import Random
from typing import NamedTuple, TypeVar

Item = TypeVar("Item", bound=Hashable)


class Option(NamedTuple):
    """A game that could be picked."""

    id: str  # as `seen` names it
    slug: str
    style: str
    family: str


def pick(
    fitting: Sequence[Option],
    seen: Sequence[str],
    count: int,
    chance: Random,
    staying: Sequence[Option] = (),
) -> list[Option]:
    """Games to show beside those that are staying. `seen` holds ids, oldest first.

    No game comes back until all have been seen. Then they return from the older half.
    """
    by_id = {option.id: option for option in fitting}
    for option in staying:
        by_id.pop(option.id, None)
    returning = [by_id.pop(each) for each in dict.fromkeys(seen) if each in by_id]
    unseen = list(by_id.values())
    chance.shuffle(unseen)

    shown = list(staying)
    plentiful = _plentiful_kinds(unseen, at_a_time=count + len(staying))
    while len(shown) < count + len(staying) and (unseen or returning):
        if unseen:
            best = min(unseen, key=lambda option: _rank(option, shown, plentiful))
            unseen.remove(best)
        else:
            older_half = returning[: ceil(len(returning) / 2)]
            best = min(older_half, key=lambda option: _sameness(option, shown))
            returning.remove(best)
        shown.append(best)
    return shown[len(staying) :]


def remember(seen: Sequence[Item], shown: Sequence[Item]) -> list[Item]:
    earlier = [game for game in seen if game not in shown]
    return [*earlier, *shown]


def _rank(option: Option, shown: list[Option], plentiful: set[str]) -> tuple[int, ...]:
    """Lowest is best: unlike the others, then of a kind to use up."""
    can_wait = option.style not in plentiful, option.family not in plentiful
    return (*_sameness(option, shown), *can_wait)


def _sameness(option: Option, shown: list[Option]) -> tuple[int, int]:
    same_family = sum(option.family == other.family for other in shown)
    same_style = sum(option.style == other.style for other in shown)
    return same_family, same_style


def _plentiful_kinds(unseen: list[Option], at_a_time: int) -> set[str]:
    """The styles and families that must be in every pick from now on, or be left over together."""
    picks_to_come = len(unseen) // max(at_a_time, 1)
    kinds = Counter(kind for option in unseen for kind in (option.style, option.family))
    return {kind for kind, games in kinds.items() if games >= picks_to_come}
