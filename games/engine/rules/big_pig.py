"""Big Pig: doubles count twice and two 1s make 25, but a single 1 loses the turn."""

from functools import partial
from typing import Any

from games.engine.advice.pig import break_even, when_to_hold
from games.engine.aids import RollingOn
from games.engine.dice import Dice, alike
from games.engine.rulebook import Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.banking import Race, bank, bust, holds
from games.engine.shapes.turns import race
from games.engine.table import Table, Winners

TARGET = 100


def play(table: Table, target: int = TARGET, race: Race = race, most_rolls: int = 0) -> Winners:
    return race(table, partial(turn, target=target, most_rolls=most_rolls), target)


def turn(table: Table, seat: int, target: int = TARGET, most_rolls: int = 0) -> int:
    total = rolls = 0
    while points := gain(dice := table.roll(seat, 2)):
        total += points
        rolls += 1
        if alike(dice):
            table.say(worth(dice).why)
        if rolls == most_rolls or holds(table, seat, total, break_even(2, gain), target):
            return bank(table, seat, total)
    return bust(table, seat, total)


def worth(dice: Dice) -> Worth:
    if dice == (1, 1):
        return Worth(25, "Two 1s add 25, and the turn goes on.")
    if 1 in dice:
        return Worth(0, "A single [1] loses the turn total.")
    if alike(dice):
        return Worth(2 * sum(dice), f"A double counts twice, so it adds {2 * sum(dice)}.")
    return Worth(sum(dice), "With no [1] and no double, the dice add their plain total.")


def gain(dice: Dice) -> int:
    return worth(dice).points


def aid(most_rolls: int = 0, **house: Any) -> RollingOn:
    return RollingOn(2, gain, most_rolls=most_rolls)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll two dice and add them up. A double counts twice, so this is 16.",
            [(4, 4)],
            lit=(4, 4),
        ),
        Step(
            "Roll again, or hold to bank your points. Two 1s add 25, and @0 holds.",
            ["roll", (1, 1), "hold"],
            lit=(1, 1),
        ),
        Step("@1 has 11, and dares to roll again.", [(5, 6)], lit=(5, 6)),
        Step("A single [1] ends the turn, and loses its points.", ["roll", (1, 4)], lit=(1,)),
        ending="Later, {winner} is first to bank {target:,} or more, and wins.",
        facts=["Turn total"],
        follows=["target"],
    ),
    scorer=Scorer(range(2, 3), lambda dice: [worth(dice)]),
    odds=partial(when_to_hold, 2, gain),
    aid=aid,
    numbers={"target": "target"},
)
