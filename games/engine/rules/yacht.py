"""Yacht: up to three rolls a turn, to fill twelve boxes."""

from games.engine.advice.rerolling import BoxAdvice
from games.engine.rulebook import Example, Rules
from games.engine.shapes.boxes import (
    NUMBER_BOXES,
    Box,
    any_dice,
    box_scorer,
    box_turns,
    choose_box,
    fill,
    full_house,
    of_a_kind,
    one_of,
    roll_for_a_box,
)
from games.engine.shapes.turns import leaders
from games.engine.table import Table, Winners

DICE, REROLLS = 5, 2
SHEET = (
    *NUMBER_BOXES,
    Box("Full house", "three of one number and two of another", full_house),
    Box("Four of a kind", "four dice alike", of_a_kind(4)),
    Box("Little straight", "every number from 1 to 5", one_of((1, 2, 3, 4, 5)), points=30),
    Box("Big straight", "every number from 2 to 6", one_of((2, 3, 4, 5, 6)), points=30),
    Box("Choice", "any dice", any_dice),
    Box("Yacht", "five dice alike", of_a_kind(5), points=50),
)
ADVICE = BoxAdvice(DICE, REROLLS)


def play(table: Table) -> Winners:
    for seat, empty in box_turns(table, SHEET):
        dice = table.roll(seat, DICE)
        dice = roll_for_a_box(table, seat, empty, dice, REROLLS, ADVICE.keep)
        fill(table, seat, choose_box(table, seat, empty, dice, ADVICE.box), dice)
    return leaders(table)


RULES = Rules(
    play,
    example=Example(
        "You may give up dice that you kept before, and Four of a kind adds only the four.",
        [(2, 2, 3, 5, 6), (2, 2), (5, 5, 5), (5, 5, 5), (5, 3), "four-of-a-kind"],
    ),
    scorer=box_scorer(SHEET, DICE),
)
