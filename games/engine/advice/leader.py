"""What to keep when the leader sets the number of rolls.

A hand is valued by its chance of coming top, or of escaping last place, and the rolls before it
are worked back from there. Those still to come are assumed to get the best of their fresh rolls.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from games.engine.dice import Dice, handfuls, in_order, outcomes
from games.engine.shapes.leader import Place

# Between hands with the same prospects, this much favours the higher.
PRIDE = 0.01


@dataclass(frozen=True)
class Adviser:
    dice: int
    rank: Callable[[Dice], Any]
    must_win: bool  # otherwise it is enough not to come last
    may_split: bool = True  # otherwise the dice are kept or rolled all together

    def choices(self, dice: Dice) -> tuple[Dice, ...]:
        return handfuls(dice) if self.may_split else (dice, ())

    def keep(self, dice: Dice, rolls: int, place: Place) -> Dice:
        """The dice to keep after so many rolls. All of them means stop."""
        pick = max if self.must_win else min
        mark = in_order(pick(place.earlier, key=self.rank)) if place.earlier else None
        return plan(self, mark, place.most_rolls, place.to_come)[rolls][in_order(dice)]


@cache
def plan(
    adviser: Adviser, mark: Dice | None, most_rolls: int, to_come: int
) -> dict[int, dict[Dice, Dice]]:
    """By rolls taken and dice showing, what to keep. `mark` is the hand to beat, if any."""
    standing = standings(adviser)

    def if_stopped(dice: Dice, rolls: int) -> float:
        holds_off_one = standing[dice] ** (most_rolls if mark else rolls)
        if adviser.must_win:
            is_beaten = mark is not None and standing[dice] < standing[mark]
            chance = 0 if is_beaten else holds_off_one**to_come
        else:
            is_safe = mark is not None and standing[dice] > standing[mark]
            chance = 1 if is_safe else 1 - (1 - holds_off_one) ** to_come
        return chance + PRIDE * standing[dice]

    keeps: dict[int, dict[Dice, Dice]] = {}
    worth = {dice: if_stopped(dice, most_rolls) for dice in standing}
    for rolls in range(most_rolls - 1, 0, -1):
        prospects = {dice: if_stopped(dice, rolls) for dice in standing} | {
            kept: sum(chance * worth[dice] for dice, chance in results)
            for kept, results in rerolls(adviser).items()
        }
        keeps[rolls] = {
            dice: max(adviser.choices(dice), key=prospects.__getitem__) for dice in standing
        }
        worth = {dice: prospects[kept] for dice, kept in keeps[rolls].items()}
    return keeps


@cache
def standings(adviser: Adviser) -> dict[Dice, float]:
    """For each hand, the share of single rolls that it equals or beats."""
    rolls = [(dice, adviser.rank(dice), ways) for dice, ways in outcomes(adviser.dice)]
    return {
        dice: sum(ways for _, other, ways in rolls if other <= rank) / 6**adviser.dice
        for dice, rank, _ in rolls
    }


@cache
def rerolls(adviser: Adviser) -> dict[Dice, list[tuple[Dice, float]]]:
    """For each handful that may be kept, the hands that rolling the rest leads to."""
    return {
        kept: [
            (in_order(kept + fresh), ways / 6 ** (adviser.dice - size))
            for fresh, ways in outcomes(adviser.dice - size)
        ]
        for size in range(adviser.dice if adviser.may_split else 1)
        for kept, _ in outcomes(size)
    }
