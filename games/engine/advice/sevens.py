"""What to leave in Sevens, and when to stop, for the best chance of the highest score."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from games.engine.dice import Dice, outcomes
from games.engine.shapes.leader import Place

Leftovers = Callable[[Dice], tuple[Dice, ...]]

# Between results with the same prospects, this much a point favours the higher.
PRIDE = 1e-6


class Left(NamedTuple):
    """All that matters about the dice left."""

    dice: int
    total: int


@dataclass(frozen=True)
class Outlook:
    leftovers: Leftovers
    mark: int | None  # the score to beat; the leader has none
    most_rolls: int
    to_come: int


def outlook_from(place: Place, leftovers: Leftovers) -> Outlook:
    mark = max(map(sum, place.earlier), default=None)
    return Outlook(leftovers, mark, place.most_rolls, place.to_come)


def best_leftover(outlook: Outlook, options: tuple[Dice, ...], rolls: int) -> Dice:
    return max(options, key=lambda dice: worth(outlook, Left(len(dice), sum(dice)), rolls))


def roll_or_stop(outlook: Outlook, dice: Dice, rolls: int) -> str:
    stopped = if_stopped(outlook, sum(dice), rolls)
    return "roll" if if_rolled(outlook, len(dice), rolls) > stopped else "stop"


def worth(outlook: Outlook, left: Left, rolls: int) -> float:
    stopped = if_stopped(outlook, left.total, rolls)
    if not left.dice or rolls == outlook.most_rolls:
        return stopped
    return max(stopped, if_rolled(outlook, left.dice, rolls))


def if_stopped(outlook: Outlook, total: int, rolls: int) -> float:
    """The chance of winning, with a tie counted as half."""
    allowed = rolls if outlook.mark is None else outlook.most_rolls
    holds = (1 - chance_to_beat(outlook.leftovers, total, allowed)) ** outlook.to_come
    lead = 1 if outlook.mark is None else total - outlook.mark
    return holds * (1 if lead > 0 else 0 if lead else 0.5) + PRIDE * total


@cache
def if_rolled(outlook: Outlook, dice: int, rolls: int) -> float:
    results = roll_results(outlook.leftovers, dice)
    worths = {left: worth(outlook, left, rolls + 1) for left in set().union(*results)}
    return sum(chance * max(map(worths.__getitem__, lefts)) for lefts, chance in results.items())


@cache
def chance_to_beat(leftovers: Leftovers, score: int, rolls: int, dice: int = 6) -> float:
    if not rolls or not dice:
        return 0

    def chance_from(left: Left) -> float:
        return 1 if left.total > score else chance_to_beat(leftovers, score, rolls - 1, left.dice)

    results = roll_results(leftovers, dice)
    return sum(chance * max(map(chance_from, lefts)) for lefts, chance in results.items())


@cache
def roll_results(leftovers: Leftovers, dice: int) -> dict[frozenset[Left], float]:
    """Each set of leftovers that a roll can offer, with its chance."""
    found: Counter[frozenset[Left]] = Counter()
    for roll, ways in outcomes(dice):
        found[frozenset(Left(len(left), sum(left)) for left in leftovers(roll))] += ways
    return {lefts: ways / 6**dice for lefts, ways in found.items()}
