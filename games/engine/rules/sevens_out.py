"""Sevens Out: keep rolling and adding until a 7 stops you. Nothing is ever at risk."""

from typing import Any

from games.engine.aids import RollingOn
from games.engine.dice import Dice, alike
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.banking import bank, bust, show_total
from games.engine.shapes.turns import race
from games.engine.table import Table, Winners


def play(table: Table, target: int = 500) -> Winners:
    return race(table, turn, target)


def turn(table: Table, seat: int) -> int:
    total = 0
    while points := gain(dice := table.roll(seat, 2)):
        total += points
        if alike(dice):
            table.say(f"A double counts twice, so it adds {points}.")
        show_total(table, total)
    table.say("A 7 ends the turn.")
    return bank(table, seat, total) if total else bust(table, seat, 0)


def gain(dice: Dice) -> int:
    if sum(dice) == 7:
        return 0
    return 2 * sum(dice) if alike(dice) else sum(dice)


def aid(**house: Any) -> RollingOn:
    return RollingOn(2, gain, can_bust=False)


RULES = Rules(
    play,
    script=Script(
        Step("Roll two dice again and again, and add them up.", [(6, 2)], lit=(6, 2)),
        Step("A double counts twice, so this adds 20.", [(5, 5)], lit=(5, 5)),
        Step("A total of 7 ends your turn. You keep your 28.", [(3, 4)], lit=(3, 4)),
        ending="Later, {winner} is first to reach {target:,}, and wins.",
        facts=["Turn total"],
        follows=["target"],
    ),
    variations={"short-game": {"target": 250}},
    aid=aid,
    numbers={"target": "target"},
)
