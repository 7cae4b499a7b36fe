"""Exact advice for turns in which dice that are set aside stay aside.

It works backwards: from what each finished hand is worth to what each smaller handful is worth.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import inf

from games.engine.dice import Dice, handfuls, in_order, outcomes
from games.engine.shapes.showdown import Aim

# What dice may turn into as they are set aside.
Becomes = Callable[[Dice], Sequence[Dice]]


@cache
def places(size: int) -> dict[Dice, int]:
    """Numbers every handful of up to `size` dice, biggest first, so that worths fit in a list."""
    everything = (dice for count in range(size, -1, -1) for dice, _ in outcomes(count))
    return {dice: place for place, dice in enumerate(everything)}


def unchanged(taken: Dice) -> Sequence[Dice]:
    return (taken,)


class Lookahead:
    """Each roll costs at least one die, unless the turn has a limit on its rolls instead."""

    def __init__(
        self, dice: int, strength: Callable[[Dice], int], becomes: Becomes = unchanged
    ) -> None:
        self._dice = dice
        self._strength = strength
        self._becomes = becomes
        self._worths = cache(self._work_out)

    def worth(self, aim: Aim, aside: Dice, rolls_left: int | None = None) -> float:
        """What these dice are worth on average, if the rest of the turn is played perfectly."""
        return self._worths(aim, rolls_left)[places(self._dice)[in_order(aside)]]

    def take(self, aim: Aim, aside: Dice, rolled: Dice, rolls_left: int | None = None) -> Dice:
        worths, place = self._worths(aim, rolls_left), places(self._dice)

        def worth_of(taken: Dice) -> float:
            return max(worths[place[in_order(aside + added)]] for added in self._becomes(taken))

        # Of equal moves, the one that ends the turn soonest.
        options = handfuls(in_order(rolled), 1 if rolls_left is None else 0)
        return max(reversed(options), key=worth_of)

    def _work_out(self, aim: Aim, rolls_left: int | None) -> list[float]:
        worths = [aim.worth(self._strength(hand)) for hand, _ in outcomes(self._dice)]
        unfinished = list(places(self._dice))[len(worths) :]
        if rolls_left == 0:
            return worths + [-inf] * len(unfinished)
        # With no limit on rolls, every move leads to a bigger handful, whose worth is known.
        least, after = (1, worths) if rolls_left is None else (0, self._worths(aim, rolls_left - 1))
        for aside in unfinished:
            rolls = _next_moves(self._dice, aside, least, self._becomes)
            worths.append(sum(odds * max(map(after.__getitem__, moves)) for odds, moves in rolls))
        return worths


@cache
def _next_moves(
    size: int, aside: Dice, least: int, becomes: Becomes
) -> list[tuple[float, tuple[int, ...]]]:
    """For each roll of the other dice: its chance, and the handfuls that it can lead to."""
    place, count = places(size), size - len(aside)

    def moves(rolled: Dice) -> tuple[int, ...]:
        additions = {added for taken in handfuls(rolled, least) for added in becomes(taken)}
        return tuple(place[in_order(aside + added)] for added in additions)

    return [(ways / 6**count, moves(rolled)) for rolled, ways in outcomes(count)]
