"""Hog: one roll a turn, with as many dice as you dare. Any 1 spoils it."""

from functools import cache, partial
from typing import Any

from games.engine.aids import RollingOn
from games.engine.chances import chance, mean, percent
from games.engine.dice import Dice, outcomes
from games.engine.questions import Kind
from games.engine.rulebook import Odds, Rules
from games.engine.script import Script, Step
from games.engine.shapes.banking import Race, bank, bust, needed_to_overtake
from games.engine.shapes.turns import race
from games.engine.table import Table, Winners
from games.engine.words import counted, who

TARGET = 100
DICE_ON_OFFER = range(1, 11)
MOST_WORTH_ROLLING = 7  # past this, a handful fails too often to be the quickest way home
FAR_OFF = 100  # points from the target, beyond which the best number of dice no longer changes


def play(table: Table, target: int = TARGET, race: Race = race) -> Winners:
    return race(table, partial(turn, target=target), target)


def turn(table: Table, seat: int, target: int = TARGET) -> int:
    count = table.choose(
        seat,
        "How many dice will you roll?",
        DICE_ON_OFFER,
        advice=partial(best_count, needed=points_needed(table, seat, target)),
        kind=Kind.NUMBER,
        rule=f"Choose from 1 to {max(DICE_ON_OFFER)} dice.",
    )
    table.say(f"{who(seat)} picks up {counted(count, 'die', 'dice')}.")
    points = score(table.roll(seat, count))
    if points:
        return bank(table, seat, points)
    table.say("A [1] spoils the roll.")
    return bust(table, seat, 0)


def points_needed(table: Table, seat: int, target: int) -> int:
    """To get home, or to pass a rival who is. Opening a tie-break, the more the better."""
    short_by = needed_to_overtake(table, seat, target) or target - table.scores[seat]
    return short_by if short_by > 0 else target


def score(dice: Dice) -> int:
    return 0 if 1 in dice else sum(dice)


@cache
def best_count(needed: int) -> int:
    """The handful that gets home in the fewest turns, on average."""
    return min(range(1, MOST_WORTH_ROLLING + 1), key=partial(turns_to_go, min(needed, FAR_OFF)))


@cache
def turns_to_go(needed: int, count: int) -> float:
    """The average turns left, rolling `count` dice until they score and then playing well."""
    scoring = [(score(dice), ways) for dice, ways in outcomes(count) if score(dice)]
    afterwards = sum(
        ways * turns_to_go(needed - points, best_count(needed - points))
        for points, ways in scoring
        if points < needed
    )
    return (6.0**count + afterwards) / sum(ways for _, ways in scoring)


def odds() -> Odds:
    return Odds(
        "How many dice to roll",
        ("Dice", "Chance of scoring", "Average turn"),
        [
            (
                str(count),
                percent(chance(count, lambda dice: score(dice) > 0)),
                f"{float(mean(count, score)):.2f}",
            )
            for count in range(1, 9)
        ],
        "Five and six dice share the best average. Take fewer when you need only a few points.",
    )


def aid(**house: Any) -> RollingOn:
    """A handful of any size adds up as its dice would one at a time."""
    return RollingOn(1, score)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Take up to ten dice, and roll them once. @0 takes three, and scores 12.",
            [3, (4, 6, 2)],
            lit=(4, 6, 2),
        ),
        Step(
            "More dice can score more, but a single [1] spoils them all.",
            [6, (6, 5, 6, 1, 4, 3)],
            lit=(1,),
        ),
        Step("Five dice with no [1]: @0 adds 22.", [5, (5, 3, 6, 4, 4)], lit=(5, 3, 6, 4, 4)),
        ending="Later, {winner} is first to reach {target:,}, and wins.",
        follows=["target"],
    ),
    odds=odds,
    aid=aid,
    numbers={"target": "target"},
)
