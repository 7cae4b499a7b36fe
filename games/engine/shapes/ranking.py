"""What a roll is worth where hands are compared, and score no points of their own."""

from collections.abc import Callable
from typing import Any

from games.engine.chances import chance
from games.engine.dice import Dice, in_order
from games.engine.rulebook import Scorer, Standing


def hand_scorer(count: int, rank: Callable[[Dice], Any], name: Callable[[Dice], str]) -> Scorer:
    def standing(dice: Dice) -> list[Standing]:
        hand = in_order(dice)
        place = rank(hand)
        beats = chance(count, lambda other: rank(other) < place)
        loses_to = chance(count, lambda other: rank(other) > place)
        return [Standing(name(hand), beats, loses_to)]

    return Scorer(range(count, count + 1), standing)
