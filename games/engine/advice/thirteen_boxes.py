"""Which dice to keep and which of the thirteen boxes to fill.

Each turn is worked out exactly, and later turns are estimated. Filling a box gives up what it would
have scored later, and changes the chance of the bonuses. The constants are rough estimates.
"""

from collections.abc import Sequence
from functools import cache
from math import exp, hypot

from games.engine.advice.lookahead import places
from games.engine.advice.rerolling import best_keep, look_ahead, mean_if_chased
from games.engine.caching import cached_property
from games.engine.dice import FACES, Dice, in_order, outcomes
from games.engine.shapes import thirteen_boxes as sheet
from games.engine.shapes.boxes import NUMBER_BOXES, Box
from games.engine.shapes.thirteen_boxes import DICE, FIVE_ALIKE, Filled

ROLLS = 3
# What keeping each box open is worth with a whole game to come, in the sheet's order.
EARLY_WORTH = dict(
    zip(sheet.SHEET, (4, 6.5, 9, 11.5, 14, 16.5, 21, 14, 21, 28, 31, 20, 26), strict=True)
)
TURNS_TO_HALF_WAY = 3  # from a box's worth on the last turn to its early worth
ALIKE_AT_LAST, ALIKE_EARLY = 2.1, 3.1  # dice that a number's box can expect
SPREAD = 0.5  # of those, for the chance of the bonus
EXTRAS_A_TURN = 0.03


class Prospects:
    """The advice for one turn, which is worked out only if it is asked for."""

    def __init__(self, filled: Filled) -> None:
        self.filled = dict(filled)
        self.empty = sheet.empty_boxes(filled)
        self.later_turns = len(self.empty) - 1

    def box(self, dice: Dice) -> Box:
        place = places(DICE)[in_order(dice)]
        return max(self.empty, key=lambda box: self._gains[box][place])

    def keep(self, dice: Dice, rolls_left: int) -> Dice:
        return best_keep(self._keeps[rolls_left - 1], dice)

    @cached_property
    def _keeps(self) -> list[Sequence[float]]:
        best = [max(gains) for gains in zip(*self._gains.values(), strict=True)]
        for face in FACES:
            best[places(DICE)[(face,) * DICE]] += sheet.extra_bonus(self.filled)
        return look_ahead(best, DICE, ROLLS - 1)

    @cached_property
    def _gains(self) -> dict[Box, list[float]]:
        """For each empty box, what each hand gains by going there."""
        gains = {}
        for box in self.empty:
            scores = list(_scores_in(box))
            for dice in ((face,) * DICE for face in FACES):
                scores[places(DICE)[dice]] = sheet.as_scored(box, dice, self.filled).score(dice)
            given_up = self._between(_last_turn_worth(box), EARLY_WORTH[box])
            net = {score: score - given_up + self._bonuses(box, score) for score in set(scores)}
            gains[box] = [net[score] for score in scores]
        return gains

    def _bonuses(self, box: Box, score: int) -> float:
        """What the bonuses are worth on average, once this score is in this box."""
        after = self.filled | {box.slug: score}
        extras = 0.0
        if box is FIVE_ALIKE:
            extras = sheet.extra_bonus(after) * EXTRAS_A_TURN * self.later_turns
        return extras + sheet.UPPER_BONUS * self._chance_of_upper_bonus(after)

    def _chance_of_upper_bonus(self, filled: Filled) -> float:
        needed = sheet.UPPER_NEEDS - sheet.upper_total(filled)
        faces = [face for face, box in enumerate(NUMBER_BOXES, 1) if box.slug not in filled]
        if needed <= 0 or needed > DICE * sum(faces):
            return needed <= 0
        margin = self._between(ALIKE_AT_LAST, ALIKE_EARLY) * sum(faces) - needed + 0.5
        return 1 / (1 + exp(-margin / (SPREAD * hypot(*faces))))

    def _between(self, at_last: float, early: float) -> float:
        spare = max(0, self.later_turns - 1)
        return at_last + (early - at_last) * spare / (spare + TURNS_TO_HALF_WAY)


@cache
def _scores_in(box: Box) -> tuple[int, ...]:
    return tuple(box.score(dice) for dice, _ in outcomes(DICE))


@cache
def _last_turn_worth(box: Box) -> float:
    return mean_if_chased(_scores_in(box), DICE, ROLLS)
