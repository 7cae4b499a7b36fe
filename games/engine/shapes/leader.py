"""Rounds in which nobody may take more rolls than the leader did."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from games.engine.dice import Dice, handfuls, in_order, outcomes
from games.engine.rulebook import Odds
from games.engine.table import Table
from games.engine.words import counted, drawn, who


class Place(NamedTuple):
    """Where a player comes in the round. The leader has no earlier hands to look at."""

    most_rolls: int
    earlier: tuple[Dice, ...]
    to_come: int


class Hand(NamedTuple):
    dice: Dice
    rolls: int


HandTurn = Callable[[Table, int, Place], Hand]


def follow_the_leader(
    table: Table, seats: Sequence[int], turn: HandTurn, most_rolls: int
) -> dict[int, Hand]:
    """Everyone makes a hand, the first seat leading. Returns the hands in playing order."""
    table.cards = [{"Hand": ""} for _ in table.seats]
    table.facts["Leader"] = who(seats[0])
    hands: dict[int, Hand] = {}
    for played, seat in enumerate(seats, 1):
        table.begin_turn()
        table.facts["Rolls allowed"] = most_rolls
        earlier = tuple(hand.dice for hand in hands.values())
        hands[seat] = hand = turn(table, seat, Place(most_rolls, earlier, len(seats) - played))
        table.cards[seat]["Hand"] = drawn(hand.dice)
        if played == 1:
            most_rolls = hand.rolls
            table.say(f"The leader took {counted(most_rolls, 'roll')}, so nobody may take more.")
    return hands


def build_hand(
    table: Table, seat: int, place: Place, advice: Callable[[Dice, int, Place], Dice]
) -> Hand:
    """Roll three dice, then any of them again for as long as rolls are left."""
    dice, rolls = in_order(table.roll(seat, 3)), 1
    while rolls < place.most_rolls:
        table.turn_facts["Rolls left"] = place.most_rolls - rolls
        table.aside, table.rolled = (), dice
        kept = table.keep(
            seat,
            "Which dice do you keep? Keep all three to stop.",
            dice,
            handfuls(dice),
            advice=partial(advice, dice, rolls, place),
            rule="Keep only dice that you have.",
        )
        if kept == dice:
            break
        table.aside = kept
        table.say(f"{who(seat)} keeps {drawn(kept)}.")
        dice, rolls = in_order(kept + table.roll(seat, 3 - len(kept))), rolls + 1
    return Hand(dice, rolls)


def first_roll_odds(kind_of: Callable[[Dice], str], kinds: Iterable[str], lesson: str) -> Odds:
    found: Counter[str] = Counter()
    for dice, ways in outcomes(3):
        found[kind_of(dice)] += ways
    rows = [[kind.capitalize(), str(found[kind]), f"{found[kind] / 216:.0%}"] for kind in kinds]
    return Odds("What a first roll brings", ["Hand", "Ways in 216", "Chance"], rows, lesson)
