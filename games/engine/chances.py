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
    """To one decimal place, or two where one would round to never or always."""
    places = 2 if 0 < min(share, 1 - share) < Fraction(1, 2000) else 1
    return f"{float(share):.{places}%}"
