"""Handfuls of dice, and the ways they can fall."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)


def in_order(dice: Dice) -> Dice:
    return tuple(sorted(dice))


def alike(dice: Dice) -> bool:
    return len(set(dice)) == 1


def without(dice: Dice, taken: Dice) -> Dice:
    left = list(dice)
    for die in taken:
        left.remove(die)
    return tuple(left)


@cache
def handfuls(dice: Dice, least: int = 0) -> tuple[Dice, ...]:
    """Every different way to take at least `least` of these dice, smallest first."""
    sizes = range(least, len(dice) + 1)
    return tuple(dict.fromkeys(some for size in sizes for some in combinations(sorted(dice), size)))


@cache
def outcomes(count: int) -> tuple[tuple[Dice, int], ...]:
    """Every different roll of `count` dice, with how many of the 6**count ways give it."""
    return tuple(
        (dice, factorial(count) // prod(map(factorial, Counter(dice).values())))
        for dice in combinations_with_replacement(FACES, count)
    )
