"""The play with the best mean score in Hooligan, worked out exactly."""

from collections.abc import Callable, Sequence
from functools import cache

from games.engine.dice import Dice, in_order, outcomes
from games.engine.shapes.boxes import Box, Boxes


class HooliganAdvice:
    def __init__(self, may_take: Callable[[Box, Dice, Dice], Sequence[Dice]]) -> None:
        self._may_take = may_take
        self._chasing = cache(self._mean_when_chasing)
        self._holding = cache(self._mean_when_holding)
        self._afresh = cache(self._mean_from_five_fresh_dice)

    def box(self, empty: Boxes, rolled: Dice, rolls_left: int) -> Box | None:
        """The box to name, or None to roll all five again."""
        worths = self._naming(empty, in_order(rolled), rolls_left)
        if rolls_left > 1 and self._afresh(empty, rolls_left) > max(worths):
            return None
        return empty[worths.index(max(worths))]

    def take(self, box: Box, aside: Dice, rolled: Dice, rolls_left: int) -> Dice:
        return max(
            self._may_take(box, aside, in_order(rolled)),
            key=lambda taken: self._chasing(box, in_order(aside + taken), rolls_left),
        )

    def _mean_when_chasing(self, box: Box, aside: Dice, rolls_left: int) -> float:
        count = 5 - len(aside)
        return _mean(count, lambda rolled: self._holding(box, aside, rolled, rolls_left - 1))

    def _mean_when_holding(self, box: Box, aside: Dice, rolled: Dice, rolls_left: int) -> float:
        if not (rolled and rolls_left):
            return box.score(aside + rolled)
        taken = self.take(box, aside, rolled, rolls_left)
        return self._chasing(box, in_order(aside + taken), rolls_left)

    def _naming(self, empty: Boxes, rolled: Dice, rolls_left: int) -> list[float]:
        """For each box, the points to come in the whole game if it is named now."""
        return [
            self._holding(box, (), rolled, rolls_left)
            + self._afresh(empty[:place] + empty[place + 1 :], 3)
            for place, box in enumerate(empty)
        ]

    def _mean_from_five_fresh_dice(self, empty: Boxes, rolls: int) -> float:
        if not empty:
            return 0
        rolling_again = self._afresh(empty, 2) if rolls == 3 else 0
        return _mean(5, lambda rolled: max(rolling_again, *self._naming(empty, rolled, rolls - 1)))


def _mean(count: int, worth: Callable[[Dice], float]) -> float:
    return sum(ways * worth(rolled) for rolled, ways in outcomes(count)) / 6.0**count
