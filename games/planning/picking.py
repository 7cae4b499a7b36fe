from collections.abc import Hashable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item", bound=Hashable)


def pick(fitting: Sequence[Item], seen: Sequence[Item], count: int, chance: Random) -> list[Item]:
    """Unseen games at random, topped up with those seen longest ago. `seen` is oldest first."""
    candidates, already = set(fitting), set(seen)
    unseen = [game for game in fitting if game not in already]
    chance.shuffle(unseen)
    return [*unseen, *(game for game in seen if game in candidates)][:count]


def remember(seen: Sequence[Item], shown: Sequence[Item]) -> list[Item]:
    return [*(game for game in seen if game not in shown), *shown]
