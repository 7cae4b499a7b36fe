"""When to hold in Pig and its cousins: as soon as one more roll stands to lose what it gains."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import ceil

from games.engine.chances import chance, mean
from games.engine.dice import Dice
from games.engine.rulebook import Odds

# What a roll adds to the turn total. A roll that adds 0 loses the turn.
Gain = Callable[[Dice], int]


@cache
def gain_and_risk(count: int, gain: Gain) -> tuple[Fraction, Fraction]:
    return mean(count, gain), chance(count, lambda dice: not gain(dice))


@cache
def break_even(count: int, gain: Gain, wipeable: int = 0) -> int:
    """The turn total to hold at. `wipeable` is the banked score that two 1s would take."""
    average_gain, risk = gain_and_risk(count, gain)
    return ceil((average_gain - Fraction(wipeable, 36)) / risk)


def when_to_hold(count: int, gain: Gain) -> Odds:
    average_gain, risk = gain_and_risk(count, gain)
    return Odds(
        "When to hold",
        ("Turn total", "One more roll gains, on average", "And loses, on average"),
        [
            (str(total), f"{float(average_gain):.1f}", f"{float(risk * total):.1f}")
            for total in range(5, 40, 5)
        ],
        f"Hold at {break_even(count, gain)}: from there, a roll risks at least what it gains.",
    )
