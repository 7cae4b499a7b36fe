"""Poker Dice: up to three rolls for the best hand. Dice that are kept stay kept."""

from collections import Counter
from functools import partial

from games.engine.advice.lookahead import Lookahead
from games.engine.dice import in_order, outcomes
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.keeping import keep_or_stop
from games.engine.shapes.poker import (
    Rank,
    Reading,
    ace_low_hand_of,
    hand_of,
    hand_strength,
    poker_scorer,
    show_hand,
)
from games.engine.shapes.showdown import Aim, Result, first_to
from games.engine.table import Table, Winners

DICE = 5
ADVICE: dict[Reading, Lookahead] = {
    read: Lookahead(DICE, partial(hand_strength, read=read)) for read in (hand_of, ace_low_hand_of)
}


def play(table: Table, wins: int = 1, read: Reading = hand_of) -> Winners:
    return first_to(table, partial(turn, read=read), wins)


def turn(table: Table, seat: int, aim: Aim, read: Reading = hand_of) -> Result:
    dice = table.roll(seat, DICE)
    for rolls_left in (2, 1):
        advice = partial(ADVICE[read].take, aim, table.aside, dice, rolls_left)
        kept = keep_or_stop(table, seat, dice, rolls_left, advice)
        if len(kept) == len(dice):
            break
        table.aside = in_order(table.aside + kept)
        dice = table.roll(seat, DICE - len(table.aside))
    del table.turn_facts["Rolls left"]
    return show_hand(table, seat, in_order(table.aside + dice), read)


def odds() -> Odds:
    tally = Counter[Rank]()
    for dice, ways in outcomes(DICE):
        tally[hand_of(dice).rank] += ways
    return Odds(
        "Each hand in one roll",
        ("Hand", "Ways in 7,776", "Chance"),
        [
            (rank.name.replace("_", " ").capitalize(), f"{ways:,}", f"{ways / 6**DICE:.2%}")
            for rank, ways in sorted(tally.items(), reverse=True)
        ],
        "Nearly half of all first rolls are one pair, so it takes more than that to win.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice for a poker hand. Keep any, and roll the rest.",
            [(4, 4, 2, 6, 3), (4, 4)],
            lit=(4, 4),
        ),
        Step("You have up to three rolls. Kept dice stay kept.", [(4, 2, 5), (4,)], lit=(4, 4, 4)),
        Step("@0 ends with a full house: three alike and a pair.", [(6, 6)], lit=(4, 4, 4, 6, 6)),
        Step(
            "Four of a kind is better. After one turn each, the best hand wins: @1.",
            [(2, 2, 2, 5, 2), "stop"],
            lit=(2, 2, 2, 2),
        ),
    ),
    variations={"match": {"wins": 3}, "ace-low-straight": {"read": ace_low_hand_of}},
    scorer=lambda read=hand_of, **_: poker_scorer(read),
    odds=odds,
)
