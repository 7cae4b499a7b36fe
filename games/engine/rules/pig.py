"""Pig: roll for as long as you dare, but a 1 loses the turn."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.engine.advice.pig import when_to_hold
from games.engine.aids import RollingOn
from games.engine.dice import FACES, Dice
from games.engine.rulebook import Rules
from games.engine.rules import big_pig, hog, pig_two_dice
from games.engine.script import Script, Step
from games.engine.shapes.banking import Race, bank, bust, holds, race_with_last_turn, wipe
from games.engine.shapes.turns import race
from games.engine.table import Table, Winners
from games.engine.words import drawn, who


def play(table: Table, target: int = 100, race: Race = race, **variation: Any) -> Winners:
    return race(table, partial(turn, target=target, **variation), target)


def turn(
    table: Table,
    seat: int,
    target: int,
    bad_face: int = 1,
    most_rolls: int = 0,
    sixes_wipe: bool = False,
) -> int:
    rolls: list[int] = []
    while (die := table.roll(seat, 1)) != (bad_face,):
        rolls += die
        if sixes_wipe and ends_in_two_sixes(rolls):
            return wipe(table, seat)
        limit = 0 if sixes_wipe and die == (6,) else too_good_to_risk(bad_face)
        if len(rolls) == most_rolls or holds(table, seat, sum(rolls), limit, target):
            return bank(table, seat, sum(rolls))
    return bust(table, seat, sum(rolls))


def ends_in_two_sixes(rolls: Sequence[int]) -> bool:
    return list(rolls[-2:]) == [6, 6]


def too_good_to_risk(bad_face: int) -> int:
    """Five faces add to the turn and one loses it, so the odds turn at their sum: usually 20."""
    return sum(FACES) - bad_face


def pick_the_bad_face(table: Table, **variation: Any) -> Winners:
    face = table.choose(0, "Which face will be the bad one?", FACES, advice=lambda: 1)
    table.facts["Bad face"] = drawn((face,))
    table.say(f"{who(0)} names {drawn((face,))} as the bad face.")
    return play(table, bad_face=face, **variation)


def aid(
    bad_face: int | None = 1, most_rolls: int = 0, sixes_wipe: bool = False, **house: Any
) -> RollingOn:
    def gain(die: Dice) -> int:
        return 0 if die == (bad_face,) else sum(die)

    def wipes(rolls: Sequence[Dice]) -> bool:
        return sixes_wipe and ends_in_two_sixes([face for (face,) in rolls])

    return RollingOn(1, gain, wipes, most_rolls)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll one die as often as you dare, and add up the rolls.",
            [(5,), "roll", (6,)],
            lit=(5, 6),
        ),
        Step(
            "Or hold, which banks them and ends your turn. @0 adds 4, and banks 15.",
            ["roll", (4,), "hold"],
            lit=(4,),
        ),
        Step("@1 has 10, and rolls again.", [(6,), "roll", (4,)], lit=(6, 4)),
        Step("A [1] ends the turn, and loses all that it had made.", ["roll", (1,)], lit=(1,)),
        ending="Later, {winner} is first to bank {target:,} or more, and wins.",
        facts=["Turn total"],
        follows=["target"],
    ),
    variations={
        "two-dice": pig_two_dice.play,
        "big-pig": big_pig.play,
        "hog": hog.play,
        "sevens-pig": partial(pig_two_dice.play, gain=pig_two_dice.gain_unless_seven),
        "short-game": {"target": 50},
        "last-turn": {"race": race_with_last_turn},
        "two-sixes": {"sixes_wipe": True},
        "bad-face": pick_the_bad_face,
        "three-throws": {"most_rolls": 3},
    },
    odds=partial(when_to_hold, 1, lambda die: 0 if die == (1,) else sum(die)),
    aid=aid,
    variation_aids={
        "two-dice": pig_two_dice.aid,
        "big-pig": big_pig.aid,
        "hog": hog.aid,
        "skunk": pig_two_dice.aid,
        "sevens-pig": pig_two_dice.aid,
        "bad-face": partial(aid, bad_face=None),  # only the table knows which it is
    },
    numbers={"target": "target"},
)
