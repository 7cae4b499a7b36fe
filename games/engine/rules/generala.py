"""Generala: ten boxes to fill, unless five of a kind on a first roll wins at once."""

from functools import cache

from games.engine.advice.rerolling import BoxAdvice
from games.engine.dice import Dice, alike
from games.engine.rulebook import Rules, Scorer
from games.engine.script import Script, Step
from games.engine.shapes.boxes import (
    NUMBER_BOXES,
    ROUND_THE_CORNER,
    STRAIGHTS,
    Box,
    Boxes,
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
from games.engine.words import who

DICE, REROLLS = 5, 2
GENERALA = 50
CROSSED_OUT = 0
ADVICE = BoxAdvice(DICE, REROLLS)


@cache
def sheet(generala: int, straights: tuple[Dice, ...]) -> Boxes:
    return (
        *NUMBER_BOXES,
        Box("Straight", "five numbers in a row", one_of(*straights), points=20),
        Box("Full house", "three of one number and two of another", full_house, points=30),
        Box("Four of a kind", "four dice alike", of_a_kind(4), points=40),
        Box("Generala", "five dice alike", of_a_kind(5), points=generala),
    )


def play(
    table: Table, generala: int = GENERALA, straights: tuple[Dice, ...] = STRAIGHTS
) -> Winners:
    for seat, empty in box_turns(table, sheet(generala, straights)):
        dice = table.roll(seat, DICE)
        if alike(dice):
            if table.cards[seat]["Generala"] != CROSSED_OUT:
                table.say(f"{who(seat)} has a generala on the first roll, and wins at once.")
                return [seat]
            table.say(f"{who(seat)} has crossed out Generala, so this roll does not win.")
        dice = roll_for_a_box(table, seat, empty, dice, REROLLS, ADVICE.keep)
        fill(table, seat, choose_box(table, seat, empty, dice, ADVICE.box), dice)
    return leaders(table)


def scorer(generala: int = GENERALA, straights: tuple[Dice, ...] = STRAIGHTS) -> Scorer:
    return box_scorer(sheet(generala, straights), DICE)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice. Keep any, and roll the rest: up to three rolls.",
            [(4, 4, 4, 1, 6)],
            lit=(4, 4, 4),
        ),
        Step(
            "Then fill one of your ten boxes. Four of a kind scores 40.",
            [(4, 4, 4), (4, 2), "stop", "four-of-a-kind"],
            lit=(4, 4, 4, 4),
        ),
        Step(
            "Each box is used once. Dice that do not fit it score 0.",
            [(2, 3, 3, 5, 6), "stop", "ones"],
        ),
        Step(
            "The highest total wins. But five alike on a first roll wins at once, for @0.",
            [(2, 2, 2, 2, 2)],
            lit=(2, 2, 2, 2, 2),
        ),
        follows=["generala"],
    ),
    variations={"sixty": {"generala": 60}, "round-the-corner": {"straights": ROUND_THE_CORNER}},
    scorer=scorer,
)
