"""Crag: three dice and one second chance, to fill thirteen boxes."""

from functools import cache

from games.engine.advice.rerolling import BoxAdvice
from games.engine.rulebook import Rules, Scorer
from games.engine.script import Script, Step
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
    script=Script(
        Step("Roll three dice. You may roll any of them once more.", [(5, 5, 2)], lit=(5, 5)),
        Step(
            "Then fill a box on your sheet. A total of 13 with a pair is Crag, worth 50.",
            [(5, 5), (3,), "crag"],
            lit=(5, 5, 3),
        ),
        Step("@1 puts two 6s in Sixes, for 12.", [(6, 6, 2), "stop", "sixes"], lit=(6, 6)),
        Step(
            "Each box is used once. Dice that do not fit it score 0.", [(2, 3, 6), "stop", "ones"]
        ),
        ending="When every box is full, {winner} has the highest total, and wins.",
    ),
    variations={"strict-thirteen": {"thirteen": STRICT_THIRTEEN}},
    scorer=scorer,
)
