"""Dice Golf: roll until a double shows, and take the fewest strokes."""

from functools import partial

from games.engine.dice import alike
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.turns import leaders, play_off, play_rounds
from games.engine.table import Table, Winners
from games.engine.words import counted, who


def play(table: Table, holes: int = 18, birdies: bool = False) -> Winners:
    hole = partial(play_hole, birdies=birdies)
    play_rounds(table, hole, holes, called="Hole")
    return play_off(table, leaders(table, low_wins=True), hole, low_wins=True)


def play_hole(table: Table, seat: int, birdies: bool) -> int:
    strokes = 1
    while len(set(dice := table.roll(seat, 3))) == 3:
        strokes += 1
    table.say(f"The dice match, so {who(seat)} sinks the ball in {counted(strokes, 'stroke')}.")
    if birdies and alike(dice):
        strokes -= 1
        table.say(f"Three of a kind takes a stroke off, leaving {strokes}.")
    return strokes


RULES = Rules(
    play,
    script=Script(
        Step("Roll three dice. Each roll is one stroke.", [(1, 3, 6)]),
        Step(
            "Roll until two dice match. That sinks the ball, in 3 strokes.",
            [(2, 4, 5), (4, 4, 6)],
            lit=(4, 4),
        ),
        Step("@1 matches at once: a hole in one.", [(2, 5, 2)], lit=(2, 2)),
        ending="After hole {holes}, {winner} has the fewest strokes, and wins.",
        follows=["holes"],
    ),
    variations={"nine-holes": {"holes": 9}, "birdies": {"birdies": True}},
    numbers={"holes": "holes"},
)
