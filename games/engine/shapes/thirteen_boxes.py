"""Yacht's sheet of thirteen boxes, with its bonuses and jokers. The pad and the screen share it."""

from collections.abc import Mapping
from dataclasses import replace

from games.engine.dice import Dice
from games.engine.shapes.boxes import (
    NUMBER_BOXES,
    Box,
    Boxes,
    Pattern,
    any_dice,
    full_house,
    of_a_kind,
)

Filled = Mapping[str, int]  # one player's points so far, by box

DICE = 5
UPPER_NEEDS, UPPER_BONUS = 63, 35
EXTRA_BONUS = 100


def with_alike(count: int) -> Pattern:
    return lambda dice: dice if of_a_kind(count)(dice) else ()


def in_a_row(count: int) -> Pattern:
    runs = [set(range(first, first + count)) for first in range(1, 8 - count)]
    return lambda dice: dice if any(run <= set(dice) for run in runs) else ()


FIVE_ALIKE = Box("Five of a kind", "five dice alike", of_a_kind(5), points=50)
FOR_JOKERS = (
    Box("Full house", "three of one number and two of another", full_house, points=25),
    Box("Small straight", "four numbers in a row", in_a_row(4), points=30),
    Box("Large straight", "five numbers in a row", in_a_row(5), points=40),
)
SHEET = (
    *NUMBER_BOXES,
    Box("Three of a kind", "three dice alike", with_alike(3)),
    Box("Four of a kind", "four dice alike", with_alike(4)),
    *FOR_JOKERS,
    FIVE_ALIKE,
    Box("Choice", "any dice", any_dice),
)
_WITH_A_JOKER = {box: replace(box, counts=any_dice) for box in FOR_JOKERS}


def empty_boxes(filled: Filled) -> Boxes:
    return tuple(box for box in SHEET if box.slug not in filled)


def is_extra(dice: Dice, filled: Filled) -> bool:
    """Whether these are five of a kind, rolled when that box is already full."""
    return len(set(dice)) == 1 and FIVE_ALIKE.slug in filled


def is_joker(dice: Dice, filled: Filled) -> bool:
    return is_extra(dice, filled) and NUMBER_BOXES[dice[0] - 1].slug in filled


def as_scored(box: Box, dice: Dice, filled: Filled) -> Box:
    """The box, or one of the same name that these dice fit because they are a joker."""
    return _WITH_A_JOKER.get(box, box) if is_joker(dice, filled) else box


def extra_bonus(filled: Filled) -> int:
    """What each later five of a kind earns this player."""
    return EXTRA_BONUS if filled.get(FIVE_ALIKE.slug) else 0


def upper_total(filled: Filled) -> int:
    return sum(filled.get(box.slug, 0) for box in NUMBER_BOXES)


def upper_bonus(filled: Filled) -> int:
    return UPPER_BONUS if upper_total(filled) >= UPPER_NEEDS else 0


def upper_progress(filled: Filled) -> int | str:
    """The bonus once it is settled, and until then how near it is, such as "41 of 63"."""
    is_settled = upper_bonus(filled) or all(box.slug in filled for box in NUMBER_BOXES)
    return upper_bonus(filled) if is_settled else f"{upper_total(filled)} of {UPPER_NEEDS}"
