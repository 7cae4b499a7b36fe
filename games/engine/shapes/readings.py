"""Two dice read as one number, higher die first, and ranked as in Mia and Mexico."""

from collections import Counter
from itertools import product

from games.engine.dice import FACES, Dice

HIGHEST = 21
MIXED = (31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65)
DOUBLES = (11, 22, 33, 44, 55, 66)
READINGS = (*MIXED, *DOUBLES, HIGHEST)  # lowest first


def reading(dice: Dice) -> int:
    return 10 * max(dice) + min(dice)


def rank(dice: Dice) -> int:
    return READINGS.index(reading(dice))


def readings_above(value: int | None) -> tuple[int, ...]:
    return READINGS[READINGS.index(value) + 1 :] if value else READINGS


WAYS = Counter(map(reading, product(FACES, repeat=2)))


def ways_to_beat(value: int | None) -> int:
    """Of the 36 ways that two dice can fall."""
    return sum(WAYS[higher] for higher in readings_above(value))
