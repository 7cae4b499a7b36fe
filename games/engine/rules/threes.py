"""Threes: set aside at least one die from each roll, for the lowest total. A 3 counts as 0."""

from functools import cache, partial
from itertools import count
from typing import Any, Literal

from games.engine.advice.lookahead import Lookahead
from games.engine.dice import Dice, in_order
from games.engine.rulebook import Odds, Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.keeping import set_all_aside
from games.engine.shapes.showdown import Aim, Result, play_round, scored, showdown, strongest
from games.engine.shapes.turns import announce_tie, leaders
from games.engine.table import Table, Winners
from games.engine.words import counted, drawn, who

DICE = 5
ZERO = 3
MOON = (6,) * DICE
MOON_STRENGTH = 1  # better than a perfect 0
MATCH_ROUNDS = 5

Moon = Literal["never", "first roll", "any time"]


def play(table: Table, all_tie: bool = False, **house: Any) -> Winners:
    return [showdown(table, table.seats, scored(partial(turn, **house)), all_tie=all_tie)]


def turn(table: Table, seat: int, aim: Aim, zero: int = ZERO, moon: Moon = "never") -> Result:
    dice = table.roll(seat, DICE)
    shot_the_moon = dice == MOON and moon != "never"
    if not shot_the_moon:
        dice = set_all_aside(table, seat, dice, partial(advice(zero, moon).take, aim))
        shot_the_moon = dice == MOON and moon == "any time"
    points = score(dice, zero)
    if shot_the_moon:
        table.say(f"{who(seat)} shoots the moon with five 6s, and wins the round at once.")
    else:
        table.say(f"{who(seat)} scores {points} with {drawn(dice)}.")
    return Result(-points, str(points), points, wins_at_once=shot_the_moon)


def score(dice: Dice, zero: int = ZERO) -> int:
    return sum(die for die in dice if die != zero)


def rising_bar(table: Table, all_tie: bool = False, **house: Any) -> Winners:
    """Rounds go on until the lowest score is at or under a bar that rises from 0."""
    attempt = scored(partial(turn, **house))
    for bar in count():
        table.facts["Bar"] = f"{bar} or less" if bar else "0"
        results = play_round(table, table.once_round(bar), attempt, par=-bar)
        lowest = strongest(results)
        if results[lowest[0]].wins_at_once or results[lowest[0]].points <= bar:
            break
        table.say(f"Nobody makes the bar, so it rises to {bar + 1}.")
    if len(lowest) == 1:
        return lowest
    del table.facts["Bar"]
    table.begin_tie_break()
    if all_tie:
        table.say("There is a tie, so everyone plays again.")
        return [showdown(table, table.once_round(bar), attempt, all_tie=True)]
    announce_tie(table, lowest)
    return [showdown(table, lowest, attempt)]


def match_points(table: Table, by_result: bool = False, **house: Any) -> Winners:
    """A round earns 2 match points, or 1 each when it is tied."""
    order = list(table.seats)
    for number in range(1, MATCH_ROUNDS + 1):
        table.facts["Round"] = f"{number} of {MATCH_ROUNDS}"
        results = play_round(table, order, partial(turn, **house))
        lowest = strongest(results)
        earned = 2 if len(lowest) == 1 else 1
        for seat in lowest:
            table.scores[seat] += earned
            table.say(f"{who(seat)} earns {counted(earned, 'match point')}.")
        if not by_result:
            order = table.once_round(lowest[0])
        elif not results[lowest[0]].wins_at_once:
            order = worst_first(results)
    return leaders(table)


def worst_first(results: dict[int, Result]) -> list[int]:
    return sorted(results, key=lambda seat: results[seat].strength)


@cache
def advice(zero: int, moon: Moon) -> Lookahead:
    def strength(dice: Dice) -> int:
        return MOON_STRENGTH if dice == MOON and moon == "any time" else -score(dice, zero)

    return Lookahead(DICE, strength)


def scorer(zero: int = ZERO, moon: Moon = "never", **house: Any) -> Scorer:
    return Scorer(range(DICE, DICE + 1), lambda dice: [worth(dice, zero, moon)])


def worth(dice: Dice, zero: int, moon: Moon) -> Worth:
    if dice == MOON and moon != "never":
        when = "On a first roll, five" if moon == "first roll" else "Five"
        why = f"{when} 6s shoot the moon, and win the round at once."
    elif zero not in dice:
        why = f"With no [{zero}], every die counts."
    else:
        others = in_order(tuple(die for die in dice if die != zero))
        why = f"Each [{zero}] counts as 0, which leaves {drawn(others)}."
    return Worth(score(dice, zero), why)


def odds() -> Odds:
    def mean(dice: int) -> str:
        return f"{-advice(ZERO, 'never').worth(Aim(), (ZERO,) * (DICE - dice)):.2f}"

    return Odds(
        "What the dice you roll will add to your score",
        ("Dice to roll", "Average with best play"),
        [(str(dice), mean(dice)) for dice in range(1, DICE + 1)],
        "Keep an extra 1 only if that leaves you one die to roll, or none.",
    )


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice, and keep the low ones. A [3] counts as 0.",
            [(3, 1, 5, 6, 4), (1, 3)],
            lit=(3, 1),
        ),
        Step(
            "Roll the rest. Keep at least one each time, even a poor one.",
            [(4, 6, 5), (4,)],
            lit=(4,),
        ),
        Step("When all five are kept, add them up. @0 has 7.", [(3, 2), (2, 3)], lit=(1, 4, 2)),
        Step(
            "Everyone has one turn. @1 makes 10, so @0 has the least, and wins.",
            [(6,)],
            after=[(1, 1, 2, 3, 5), (1, 1, 2, 3)],
        ),
    ),
    variations={
        "shooting-the-moon": {"moon": "any time"},
        "strict-moon": {"moon": "first roll"},
        "one-tie-all-tie": {"all_tie": True},
        "rising-bar": rising_bar,
        "another-zero": {"zero": 4},
        "match-points": match_points,
        "order-by-result": {"by_result": True},
    },
    scorer=scorer,
    odds=odds,
)
