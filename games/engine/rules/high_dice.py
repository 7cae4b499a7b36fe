"""High Dice: set aside at least one die from each roll, for the highest total."""

from functools import partial

from games.engine.advice.lookahead import Lookahead
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.keeping import set_all_aside
from games.engine.shapes.showdown import Aim, Result, first_to, scored, showdown
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

DICE = 5
ADVICE = Lookahead(DICE, sum)


def play(table: Table) -> Winners:
    return [showdown(table, table.seats, scored(turn))]


def turn(table: Table, seat: int, aim: Aim) -> Result:
    dice = set_all_aside(table, seat, table.roll(seat, DICE), partial(ADVICE.take, aim))
    total = sum(dice)
    table.say(f"{who(seat)} scores {total} with {drawn(dice)}.")
    return Result(total, str(total), points=total)


RULES = Rules(
    play,
    script=Script(
        Step("Roll five dice, and set aside the high ones.", [(6, 6, 2, 1, 4), (6, 6)], lit=(6, 6)),
        Step(
            "Roll the rest. Keep at least one each time, even a poor one.",
            [(1, 3, 2), (3,)],
            lit=(3,),
        ),
        Step(
            "When all five are kept, add them up. @0 has 26.", [(5, 6), (5, 6)], lit=(6, 6, 3, 5, 6)
        ),
        Step(
            "Everyone has one turn. @1 makes 23, so @0 has the most, and wins.",
            [(2, 5), (2, 5)],
            after=[(6, 5, 5, 1, 2), (5, 5, 6)],
        ),
    ),
    variations={"match": partial(first_to, turn=turn, wins=3)},
)
