"""Poker hands of five dice. The 1 is the ace, and ranks above the 6."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from games.engine.dice import Dice, outcomes
from games.engine.rulebook import Scorer
from games.engine.shapes.ranking import hand_scorer
from games.engine.shapes.showdown import Result
from games.engine.table import Table
from games.engine.words import drawn, who

ACE = 1
LOW_TO_HIGH = (2, 3, 4, 5, 6, ACE)
STRAIGHTS = ({2, 3, 4, 5, 6}, {3, 4, 5, 6, ACE})


class Rank(IntEnum):
    NOTHING = 0
    ONE_PAIR = 1
    TWO_PAIRS = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FULL_HOUSE = 5
    FOUR_OF_A_KIND = 6
    FIVE_OF_A_KIND = 7


# By the sizes of a hand's sets: its rank, and how it is said from its dice in order.
SETS = {
    (): (Rank.NOTHING, "nothing"),
    (2,): (Rank.ONE_PAIR, "a pair of {0}s"),
    (2, 2): (Rank.TWO_PAIRS, "two pairs, {0}s and {2}s"),
    (3,): (Rank.THREE_OF_A_KIND, "three {0}s"),
    (3, 2): (Rank.FULL_HOUSE, "a full house, three {0}s and two {3}s"),
    (4,): (Rank.FOUR_OF_A_KIND, "four {0}s"),
    (5,): (Rank.FIVE_OF_A_KIND, "five {0}s"),
}


class Hand(NamedTuple):
    """Better hands compare higher."""

    rank: Rank
    heights: tuple[int, ...]  # of each die, biggest set first and odd dice last
    named: Dice  # the dice that make the hand, without the odd ones
    name: str


@cache
def hand_of(dice: Dice) -> Hand:
    ordered = sorted(dice, key=lambda die: (dice.count(die), LOW_TO_HIGH.index(die)), reverse=True)
    heights = tuple(map(LOW_TO_HIGH.index, ordered))
    if set(dice) in STRAIGHTS:
        run = tuple(reversed(ordered))
        return Hand(Rank.STRAIGHT, heights, run, f"the straight {'-'.join(map(str, run))}")
    named = tuple(die for die in ordered if dice.count(die) > 1)
    rank, name = SETS[tuple(map(named.count, dict.fromkeys(named)))]
    return Hand(rank, heights, named, name.format(*named))


def ace_low_hand_of(dice: Dice) -> Hand:
    """The hand when 1 to 5 is a straight too, and the lowest of them."""
    if sorted(dice) == [1, 2, 3, 4, 5]:
        return Hand(Rank.STRAIGHT, (), (1, 2, 3, 4, 5), "the straight 1-2-3-4-5")
    return hand_of(dice)


@cache
def wild_hand_of(dice: Dice) -> Hand:
    """The best hand when each 1 stands for any number from 2 to 6."""
    plain = tuple(die for die in dice if die != ACE)
    stand_ins = combinations_with_replacement(range(2, 7), dice.count(ACE))
    return max(hand_of(plain + wild) for wild in stand_ins)


# Every hand that can be claimed in a bluffing game, lowest first, as the dice that make it.
CLAIMS = tuple(sorted({hand_of(dice).named for dice, _ in outcomes(5)} - {()}, key=hand_of))
NO_CLAIM = -1


@cache
def claim_made_by(dice: Dice) -> int:
    """The place in `CLAIMS` of the highest claim that these dice make good."""
    named = hand_of(dice).named
    return CLAIMS.index(named) if named else NO_CLAIM


def claim_headings(named: Dice) -> tuple[str, ...]:
    """The kind of hand that is claimed and, where it has two sets, the first of them."""
    rank = hand_of(named).rank
    kind = rank.name.replace("_", " ").capitalize()
    if rank in (Rank.TWO_PAIRS, Rank.FULL_HOUSE):
        return kind, drawn(named[:-2])
    return (kind,)


Reading = Callable[[Dice], Hand]


@cache
def _ladder(read: Reading) -> dict[Hand, int]:
    hands = sorted({read(dice) for dice, _ in outcomes(5)})
    return {hand: place for place, hand in enumerate(hands)}


def hand_strength(dice: Dice, read: Reading = hand_of) -> int:
    """How many different hands these dice beat."""
    return _ladder(read)[read(dice)]


def show_hand(table: Table, seat: int, dice: Dice, read: Reading = hand_of) -> Result:
    name = read(dice).name
    table.say(f"{who(seat)} ends with {drawn(dice)}: {name}.")
    return Result(hand_strength(dice, read), f"{drawn(dice)}, {name}")


def poker_scorer(read: Reading = hand_of) -> Scorer:
    return hand_scorer(5, read, lambda dice: read(dice).name)
