"""Zanzibar: the lowest hand takes counters from everyone, and the best hand says how many."""

from functools import cache
from itertools import count
from typing import Any, NamedTuple

from games.engine.advice.leader import Adviser
from games.engine.aids import Paying
from games.engine.dice import Dice, alike, in_order
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.leader import Hand, Place, build_hand, first_roll_odds, follow_the_leader
from games.engine.shapes.ranking import hand_scorer
from games.engine.shapes.turns import announce_tie, best, contest, leaders
from games.engine.table import Table, Winners
from games.engine.words import counted, drawn, who

MOST_ROLLS = 3
POINTS = {1: 100, 6: 60}
KINDS = {4: "Zanzibar", 3: "three alike", 2: "the low run", 1: "a plain hand"}


class Rank(NamedTuple):
    counters: int  # what everyone gives, if this is the best hand
    points: int = 0  # orders hands of one kind


def play(table: Table, most_rounds: int | None = None, counters: int | None = None) -> Winners:
    table.scores = [counters or (15 if table.players == 2 else 20)] * table.players
    leader = 0
    for number in count(1):
        table.facts["Round"] = f"{number} of {most_rounds}" if most_rounds else number
        hands = follow_the_leader(table, table.once_round(leader), turn, MOST_ROLLS)
        ranks = {seat: rank(hand.dice) for seat, hand in hands.items()}
        leader = best(ranks)[0]
        table.say(f"{who(leader)} has the best hand, {described(hands[leader].dice)}.")
        hand_over(table, lowest(table, ranks), ranks[leader].counters)

        if emptied := {seat: ranks[seat] for seat in table.seats if not table.scores[seat]}:
            if len(emptied) > 1:
                table.say("More than one player has run out, so the best hand among them wins.")
            return best(emptied)
        if number == most_rounds:
            break
    return leaders(table, low_wins=True)


def turn(table: Table, seat: int, place: Place) -> Hand:
    if place.earlier:
        table.turn_facts["Lowest so far"] = described(min(place.earlier, key=rank))
    hand = build_hand(table, seat, place, ADVISER.keep)
    table.say(f"{who(seat)} ends on {described(hand.dice)}.")
    return hand


def lowest(table: Table, ranks: dict[int, Rank]) -> int:
    seats = best(ranks, low_wins=True)
    if len(seats) == 1:
        return seats[0]
    announce_tie(table, seats)
    return contest(table, seats, one_roll, low_wins=True)


def one_roll(table: Table, seat: int) -> Rank:
    return rank(table.roll(seat, 3))


def can_give(held: int, each: int) -> int:
    """Nobody gives more than they have."""
    return min(held, each)


def hand_over(table: Table, taker: int, each: int) -> None:
    gifts = {seat: can_give(table.scores[seat], each) for seat in table.seats if seat != taker}
    for seat, gift in gifts.items():
        table.scores[seat] -= gift
        table.scores[taker] += gift
    taken = counted(sum(gifts.values()), "counter")
    table.say(f"{who(taker)} is lowest, is owed {each} by each player, and takes {taken}.")


@cache
def rank(dice: Dice) -> Rank:
    if in_order(dice) == (4, 5, 6):
        return Rank(4)
    if alike(dice):
        return Rank(3, -dice[0])
    if in_order(dice) == (1, 2, 3):
        return Rank(2)
    return Rank(1, sum(POINTS.get(die, die) for die in dice))


def described(dice: Dice) -> str:
    counters, points = rank(dice)
    return f"{drawn(dice)} ({f'{points} points' if counters == 1 else KINDS[counters]})"


def named(dice: Dice) -> str:
    counters, points = rank(dice)
    hand = f"{KINDS[counters]} of {points} points" if counters == 1 else KINDS[counters]
    return f"{hand}: {counted(counters, 'counter')} each if it is the best"


def odds() -> Odds:
    return first_roll_odds(
        lambda dice: KINDS[rank(dice).counters],
        KINDS.values(),
        "Nearly every hand goes by points, so keep your 1s and stay clear of last place.",
    )


def aid(**house: Any) -> Paying:
    return Paying("The best hand", dict(sorted(KINDS.items())), "Who was lowest?", can_give)


ADVISER = Adviser(dice=3, rank=rank, must_win=False)

RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll three dice up to three times, keeping any that you like.", [(1, 2, 2)], lit=(1,)
        ),
        Step(
            "A [1] is 100, a [6] is 60, and the rest are as shown. @0 stops on 164.",
            [(1,), (6, 4), (1, 4, 6)],
            lit=(1, 6, 4),
        ),
        Step(
            "Roll no more often than @0. The lowest hand takes a counter from each.",
            [(2, 3, 5), (2, 3, 5)],
            lit=(2, 3, 5),
        ),
        Step(
            "When someone has [4 5 6], the best hand, the lowest takes 4.",
            [(4, 5, 6), (4, 5, 6), (2, 2, 3)],
            lit=(4, 5, 6),
        ),
        ending="Later, {winner} is first to have no counters left, and wins.",
        follows=["counters"],
    ),
    variations={"twenty-rounds": {"most_rounds": 20}},
    scorer=hand_scorer(3, rank, named),
    odds=odds,
    aid=aid,
    numbers={"counters": "counters"},
)
