"""Passage: one roll a turn, scoring 1 for each die that shows the point."""

from collections.abc import Sequence
from functools import partial

from games.engine.dice import FACES
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.point_number import roll_for_point, set_point, tell_miss, tell_score
from games.engine.shapes.turns import announce_tie, leaders, race, take_turn
from games.engine.table import Table, Winners

TARGET = 11


def play(table: Table, target: int = TARGET) -> Winners:
    point = roll_for_point(table, 0)
    return race(table, partial(turn, point=point), target)


def turn(table: Table, seat: int, point: int) -> int:
    dice = table.roll(seat, 2)
    if hits := dice.count(point):
        tell_score(table, seat, dice, point, hits, table.scores[seat] + hits)
    else:
        tell_miss(table, seat, point)
    return hits


def six_rounds(table: Table) -> Winners:
    playing: Sequence[int] = table.seats
    while True:
        for point in FACES:
            table.facts["Round"] = f"{point} of 6"
            set_point(table, point)
            for seat in playing:
                take_turn(table, seat, partial(turn, point=point))
        playing = leaders(table)
        if len(playing) == 1:
            return playing
        announce_tie(table, playing)
        table.begin_tie_break()


RULES = Rules(
    play,
    script=Script(
        Step("One die sets the number that everyone hunts: the point.", [(5,)], lit=(5,)),
        Step("Roll two dice once. Each [5] scores 1.", [(5, 2)], lit=(5,)),
        Step("Adding up to 5 does not count.", [(2, 3)]),
        Step("Two 5s score 2.", [(5, 5)], lit=(5, 5)),
        ending="Later, {winner} is first to reach {target:,}, and wins.",
        facts=["Point"],
        follows=["target"],
    ),
    variations={"six-rounds": six_rounds},
    numbers={"target": "target"},
)
