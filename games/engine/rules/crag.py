"""Crag: three dice and one second chance, to fill thirteen boxes."""

from functools import cache

from games.engine.advice.rerolling import BoxAdvice
from games.engine.rulebook import Example, Rules, Scorer
from games.engine.shapes.boxes import (
    NUMBER_BOXES,
    Box,
    Boxes,
    box_scorer,
    box_turns,
    choose_box,
    fill,
    of_a_kind,
    one_of,
    roll_for_a_box,
)
from games.engine.shapes.turns import leaders
from games.engine.table import Table, Winners

DICE, REROLLS = 3, 1
CRAGS = ((6, 6, 1), (5, 5, 3), (4, 4, 5))
PLAIN_THIRTEENS = ((2, 5, 6), (3, 4, 6))
THIRTEEN = Box("Thirteen", "a total of 13", one_of(*PLAIN_THIRTEENS, *CRAGS), points=26)
STRICT_THIRTEEN = Box("Thirteen", "13 with no pair", one_of(*PLAIN_THIRTEENS), points=26)
ADVICE = BoxAdvice(DICE, REROLLS)


@cache
def sheet(thirteen: Box) -> Boxes:
    return (
        *NUMBER_BOXES,
        Box("Low straight", "1, 2 and 3", one_of((1, 2, 3)), points=20),
        Box("High straight", "4, 5 and 6", one_of((4, 5, 6)), points=20),
        Box("Odd straight", "1, 3 and 5", one_of((1, 3, 5)), points=20),
        Box("Even straight", "2, 4 and 6", one_of((2, 4, 6)), points=20),
        Box("Three of a kind", "three dice alike", of_a_kind(3), points=25),
        thirteen,
        Box("Crag", "a total of 13 with a pair", one_of(*CRAGS), points=50),
    )


def play(table: Table, thirteen: Box = THIRTEEN) -> Winners:
    for seat, empty in box_turns(table, sheet(thirteen)):
        dice = table.roll(seat, DICE)
        dice = roll_for_a_box(table, seat, empty, dice, REROLLS, ADVICE.keep)
        fill(table, seat, choose_box(table, seat, empty, dice, ADVICE.box), dice)
    return leaders(table)


def scorer(thirteen: Box = THIRTEEN) -> Scorer:
    return box_scorer(sheet(thirteen), DICE)


RULES = Rules(
    play,
    example=Example(
        "A total of 13 is a crag only when it has a pair in it.",
        [(5, 5, 2), (5, 5), (3,), "crag", (3, 4, 6), "stop", "thirteen"],
    ),
    variations={"strict-thirteen": {"thirteen": STRICT_THIRTEEN}},
    scorer=scorer,
)
