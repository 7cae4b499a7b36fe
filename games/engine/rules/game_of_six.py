"""Game of Six: each roll is multiplied by the number of the row that you put it in."""

from functools import cache
from statistics import fmean

from games.engine.dice import FACES, Dice
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.boxes import Box, Boxes, any_dice, box_turns, choose_box, fill
from games.engine.shapes.turns import leaders
from games.engine.table import Table, Winners

SHEET = tuple(Box(f"Times {row}", "any roll", any_dice, times=row) for row in range(1, 7))


def play(table: Table) -> Winners:
    for seat, empty in box_turns(table, SHEET):
        die = table.roll(seat, 1)
        fill(table, seat, choose_box(table, seat, empty, die, best_row), die)
    return leaders(table)


@cache
def best_row(empty: Boxes, die: Dice) -> Box:
    return max(empty, key=lambda row: points_to_come(empty, die, row))


@cache
def points_to_come(empty: Boxes, die: Dice, row: Box) -> float:
    """On average, if this die goes in this row and the other rows are filled perfectly."""
    others = tuple(other for other in empty if other is not row)
    if not others:
        return row.score(die)
    later = (points_to_come(others, (face,), best_row(others, (face,))) for face in FACES)
    return row.score(die) + fmean(later)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll one die, and pick a row from Times 1 to Times 6. This [6] makes 36.",
            [(6,), "times-6"],
            lit=(6,),
        ),
        Step("Spend a low row on a poor roll. @1 scores 2 times 1.", [(2,), "times-1"], lit=(2,)),
        Step(
            "Each row is used once. Times 6 has gone, so @0 picks Times 5.",
            [(6,), "times-5"],
            lit=(6,),
        ),
        ending="After six turns each, {winner} has the highest total, and wins.",
    ),
)
