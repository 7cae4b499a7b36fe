"""High Dice: set aside at least one die from each roll, for the highest total."""

from functools import partial

from games.engine.advice.lookahead import Lookahead
from games.engine.rulebook import Example, Rules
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
    example=Example(
        "Every roll costs you a die, even when you like none of them.",
        [(6, 6, 2, 1, 4), (6, 6), (1, 3, 2), (3,), (5, 6), (5, 6)],
    ),
    variations={"match": partial(first_to, turn=turn, wins=3)},
)
