"""Which dice to keep and which box to fill, in games such as Yacht.

Each turn is worked out exactly. Later turns are only estimated: filling a box gives up its par,
which is what it would score on average if it were chased on its own.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from games.engine.advice.lookahead import places
from games.engine.dice import FACES, Dice, handfuls, in_order, outcomes
from games.engine.shapes.boxes import Box, Boxes


class BoxAdvice:
    def __init__(self, dice: int, rerolls: int) -> None:
        self._dice = dice
        self._rerolls = rerolls
        self._gains = cache(self._gains_over_par)
        self._prospects = cache(self._prospects_with)

    def box(self, empty: Boxes, dice: Dice) -> Box:
        place = places(self._dice)[in_order(dice)]
        return max(empty, key=lambda box: self._gains(box)[place])

    def keep(self, empty: Boxes, dice: Dice, rolls_left: int) -> Dice:
        return best_keep(self._prospects(empty)[rolls_left - 1], dice)

    def _gains_over_par(self, box: Box) -> list[float]:
        scores = [box.score(dice) for dice, _ in outcomes(self._dice)]
        par = mean_if_chased(scores, self._dice, self._rerolls + 1)
        return [score - par for score in scores]

    def _prospects_with(self, empty: Boxes) -> list[Sequence[float]]:
        best_gains = list(map(max, zip(*map(self._gains, empty), strict=True)))
        return look_ahead(best_gains, self._dice, self._rerolls)


def best_keep(worths: Sequence[float], dice: Dice) -> Dice:
    place = places(len(dice))
    # Of equal moves, the one that rolls fewest dice.
    return max(reversed(handfuls(in_order(dice))), key=lambda kept: worths[place[kept]])


def mean_if_chased(hands: Sequence[float], size: int, rolls: int) -> float:
    return look_ahead(hands, size, rolls)[-1][places(size)[()]]


def look_ahead(hands: Sequence[float], size: int, rolls: int) -> list[Sequence[float]]:
    """From the worth of each final hand, that of each keep with 1, 2, ... rolls to come."""
    by_rolls: list[Sequence[float]] = []
    worths = list(hands)
    for _ in range(rolls):
        if by_rolls:
            worths = [max(keeps(worths)) for keeps in _keeps_from_each_hand(size)]
        for with_one_more in _ways_to_add_a_die(size):
            worths.append(sum(with_one_more(worths)) / len(FACES))
        # Packed, as thousands of these are remembered.
        by_rolls.append(array("f", worths))
    return by_rolls


@cache
def _keeps_from_each_hand(size: int) -> list["itemgetter[tuple[int, ...]]"]:
    place = places(size)
    return [itemgetter(*(place[kept] for kept in handfuls(hand))) for hand, _ in outcomes(size)]


@cache
def _ways_to_add_a_die(size: int) -> list["itemgetter[tuple[int, ...]]"]:
    place = places(size)
    return [
        itemgetter(*(place[in_order((*kept, face))] for face in FACES))
        for kept in place
        if len(kept) < size
    ]
