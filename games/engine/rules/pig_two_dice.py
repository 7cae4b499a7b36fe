"""Pig With Two Dice: one 1 loses the turn, and two lose everything."""

from functools import partial
from typing import Any

from games.engine.advice.pig import Gain, break_even
from games.engine.aids import RollingOn
from games.engine.dice import Dice
from games.engine.rulebook import Odds, Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.banking import Race, bank, bust, holds, wipe
from games.engine.shapes.turns import race
from games.engine.table import Table, Winners

TARGET = 100
TWO_ONES = (1, 1)


def gain_unless_one(dice: Dice) -> int:
    return 0 if 1 in dice else sum(dice)


def gain_unless_seven(dice: Dice) -> int:
    """Sevens Pig is the same game, with a different roll to fear."""
    return 0 if sum(dice) == 7 or dice == TWO_ONES else sum(dice)


def play(
    table: Table,
    gain: Gain = gain_unless_one,
    target: int = TARGET,
    race: Race = race,
    most_rolls: int = 0,
) -> Winners:
    return race(table, partial(turn, gain=gain, target=target, most_rolls=most_rolls), target)


def turn(table: Table, seat: int, gain: Gain, target: int = TARGET, most_rolls: int = 0) -> int:
    total = rolls = 0
    while points := gain(dice := table.roll(seat, 2)):
        total += points
        rolls += 1
        hold_at = break_even(2, gain, table.scores[seat])
        if rolls == most_rolls or holds(table, seat, total, hold_at, target):
            return bank(table, seat, total)
    return wipe(table, seat) if dice == TWO_ONES else bust(table, seat, total)


def worth(dice: Dice) -> list[Worth]:
    if dice == TWO_ONES:
        return [Worth(0, "Two 1s lose the turn total and your whole score.")]
    if points := gain_unless_one(dice):
        return [Worth(points, "With no [1], both dice go onto the turn total.")]
    return [Worth(0, "A single [1] loses the turn total.")]


def aid(gain: Gain = gain_unless_one, most_rolls: int = 0, **house: Any) -> RollingOn:
    return RollingOn(2, gain, lambda rolls: rolls[-1] == TWO_ONES, most_rolls)


def odds() -> Odds:
    return Odds(
        "When to hold",
        ("Banked score", "Hold at a turn total of"),
        [(str(score), str(break_even(2, gain_unless_one, score))) for score in range(0, 100, 20)],
        "The more you have banked, the more two 1s can take, so the sooner you should hold.",
    )


RULES = Rules(
    play,
    script=Script(
        Step("Roll two dice as often as you dare, and add up the rolls.", [(6, 3)], lit=(6, 3)),
        Step(
            "Or hold, which banks them and ends your turn. @0 adds 9, and banks 18.",
            ["roll", (5, 4), "hold"],
            lit=(5, 4),
        ),
        Step(
            "A single [1] ends the turn, and loses all that it had made.",
            [(6, 2), "roll", (1, 5)],
            lit=(1,),
        ),
        Step("Two 1s take your banked score as well.", [(1, 1)], lit=(1, 1)),
        ending="Later, {winner} is first to bank {target:,} or more, and wins.",
        facts=["Turn total"],
        follows=["target"],
    ),
    scorer=Scorer(range(2, 3), worth),
    odds=odds,
    aid=aid,
    numbers={"target": "target"},
)
