"""Exact chances for a single roll, found by counting every way that it can fall."""

from collections.abc import Callable
from fractions import Fraction

from games.engine.dice import Dice, outcomes


def mean(count: int, value: Callable[[Dice], int]) -> Fraction:
    """The average `value` of a roll of `count` dice."""
    return Fraction(sum(ways * value(dice) for dice, ways in outcomes(count)), 6**count)


def chance(count: int, happens: Callable[[Dice], bool]) -> Fraction:
    return mean(count, happens)


def percent(share: Fraction) -> str:
    return f"{float(share):.1%}"
