"""Fifty: only doubles score, and two 3s send you back to 0."""

from games.engine.dice import Dice, alike
from games.engine.rulebook import Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.one_roll import one_roll
from games.engine.shapes.turns import race
from games.engine.table import Table, Winners

TARGET = 50


def play(table: Table, target: int = TARGET) -> Winners:
    return race(table, one_roll(2, worth, wipes), target)


def wipes(dice: Dice) -> bool:
    return dice == (3, 3)


def worth(dice: Dice) -> Worth:
    if wipes(dice):
        return Worth(0, "Two 3s take your score back to 0.")
    if dice == (6, 6):
        return Worth(25, "Two 6s score 25.")
    if alike(dice):
        return Worth(5, f"Two {dice[0]}s score 5.")
    return Worth(0, "Only doubles score.")


RULES = Rules(
    play,
    script=Script(
        Step("Roll two dice once. Only a double scores, so this is nothing.", [(2, 5)]),
        Step("Most doubles score 5.", [(4, 4)], lit=(4, 4)),
        Step("Two 6s score 25.", [(6, 6)], lit=(6, 6)),
        Step("But two 3s send you back to 0.", [(3, 3)], lit=(3, 3), after=[(1, 4)]),
        ending="Later, {winner} is first to reach {target:,}, and wins.",
        follows=["target"],
    ),
    scorer=Scorer(range(2, 3), lambda dice: [worth(dice)]),
    numbers={"target": "target"},
)
