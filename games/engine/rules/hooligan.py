"""Hooligan: name your box first, then roll for it."""

from functools import cache, partial

from games.engine.advice.hooligan import HooliganAdvice
from games.engine.dice import Dice, handfuls, in_order, outcomes
from games.engine.questions import Kind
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
    fill,
    one_of,
)
from games.engine.shapes.turns import leaders
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

DICE = 5


@cache
def sheet(straights: tuple[Dice, ...]) -> Boxes:
    return (*NUMBER_BOXES, Box("Hooligan", "five numbers in a row", one_of(*straights), points=20))


def play(table: Table, straights: tuple[Dice, ...] = STRAIGHTS) -> Winners:
    for seat, empty in box_turns(table, sheet(straights)):
        rolls_left = 2
        dice = table.roll(seat, DICE)
        while (box := name_box(table, seat, empty, dice, rolls_left)) is None:
            rolls_left -= 1
            dice = table.roll(seat, DICE)
        fill(table, seat, box, chase(table, seat, box, dice, rolls_left))
    return leaders(table)


def name_box(table: Table, seat: int, empty: Boxes, dice: Dice, rolls_left: int) -> Box | None:
    """The box that a player names, or None if they roll all five again, which is allowed once."""
    table.turn_facts["Rolls left"] = rolls_left
    boxes = {box.slug: box for box in empty}

    def label(slug: str) -> str:
        box = boxes.get(slug)
        return f"{box.label}: {box.score(dice)} so far" if box else "Roll all five again"

    chosen = table.choose(
        seat,
        "Which box will you roll for?",
        (*boxes, "roll") if rolls_left == 2 else tuple(boxes),
        advice=lambda: box.slug if (box := ADVICE.box(empty, dice, rolls_left)) else "roll",
        kind=Kind.BOX,
        label=label,
        rule="Name one of your empty boxes. You may put that off only after your first roll.",
    )
    named = boxes.get(chosen)
    table.say(f"{who(seat)} names {named.label if named else 'no box yet'}.")
    return named


def chase(table: Table, seat: int, box: Box, dice: Dice, rolls: int) -> Dice:
    table.turn_facts["Rolling for"] = box.label
    for rolls_left in range(rolls, 0, -1):
        table.turn_facts["Rolls left"] = rolls_left
        if box.counts(table.aside + dice) == table.aside + dice:
            break
        taken = table.keep(
            seat,
            "Set aside any dice for your straight.",
            dice,
            may_take(box, table.aside, in_order(dice)),
            advice=partial(ADVICE.take, box, table.aside, dice, rolls_left),
            rule="All the dice that you set aside must be part of one straight, with no repeats.",
        )
        table.say(f"{who(seat)} sets aside {drawn(taken)}.")
        table.aside = in_order(table.aside + taken)
        dice = table.roll(seat, DICE - len(table.aside))
    del table.turn_facts["Rolls left"]
    return table.aside + dice


@cache
def may_take(box: Box, aside: Dice, rolled: Dice) -> tuple[Dice, ...]:
    """Every die that shows the number named, or any that keep a straight possible."""
    if box in NUMBER_BOXES:
        return (box.counts(rolled),)
    return tuple(taken for taken in handfuls(rolled) if in_order(aside + taken) in parts_of(box))


@cache
def parts_of(box: Box) -> set[Dice]:
    return {part for hand, _ in outcomes(DICE) if box.score(hand) for part in handfuls(hand)}


def scorer(straights: tuple[Dice, ...] = STRAIGHTS) -> Scorer:
    return box_scorer(sheet(straights), DICE)


ADVICE = HooliganAdvice(may_take)

RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice, and name one of your seven boxes. @0 names Fours.",
            [(4, 4, 1, 2, 6), "fours"],
            lit=(4, 4),
        ),
        Step(
            "Keep the 4s, and roll the rest twice more. The 6s are no use now.",
            [(6, 6, 6)],
            lit=(4, 4),
        ),
        Step("Three 4s score 12. Each box is used once.", [(4, 2, 6)], lit=(4, 4, 4)),
        Step(
            "The Hooligan box needs five numbers in a row, and scores 20.",
            [(2, 3, 4, 5, 6), "hooligan"],
            lit=(2, 3, 4, 5, 6),
        ),
        ending="When every box is full, {winner} has the highest total, and wins.",
    ),
    variations={"round-the-corner": {"straights": ROUND_THE_CORNER}},
    scorer=scorer,
)
