"""Midnight: set aside a 1 and a 4, and the other four dice are your score."""

from fractions import Fraction
from functools import partial

from games.engine.advice.lookahead import Lookahead
from games.engine.chances import percent
from games.engine.dice import Dice, in_order, without
from games.engine.rulebook import Odds, Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.keeping import set_all_aside
from games.engine.shapes.showdown import Aim, Result, first_to, scored, showdown
from games.engine.table import Table, Winners
from games.engine.words import drawn, listed, who

DICE = 6
NEEDED = (1, 4)


def play(table: Table) -> Winners:
    # With a par of 0, a lone player is advised to make sure of the 1 and the 4 before all else.
    return [showdown(table, table.seats, scored(turn), par=0)]


def turn(table: Table, seat: int, aim: Aim) -> Result:
    dice = set_all_aside(table, seat, table.roll(seat, DICE), partial(ADVICE.take, aim))
    points = score(dice)
    table.say(f"{who(seat)} scores {points}, with {reason(dice)}.")
    return Result(points, str(points), points)


def score(dice: Dice) -> int:
    return sum(without(dice, NEEDED)) if set(NEEDED) <= set(dice) else 0


def reason(dice: Dice) -> str:
    if missing := [f"no {drawn((face,))}" for face in NEEDED if face not in dice]:
        return listed(missing)
    return f"{drawn(in_order(without(dice, NEEDED)))} beside the {drawn(NEEDED)}"


def worth(dice: Dice) -> list[Worth]:
    return [Worth(score(dice), f"You have {reason(dice)}.")]


def odds() -> Odds:
    def chance(dice: int) -> str:
        # Setting aside one die a roll gives dice + (dice - 1) + ... + 1 tries.
        return percent(1 - Fraction(5, 6) ** sum(range(dice + 1)))

    return Odds(
        "When you still need the 1, or still need the 4",
        ("Dice left to roll", "Best chance of getting it"),
        [(str(dice), chance(dice)) for dice in range(5, 0, -1)],
        "Set aside just one die a roll until you have both, as each extra die costs you chances.",
    )


ADVICE = Lookahead(DICE, score)

RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll six dice. Keep at least one each roll. You need a [1] and a [4].",
            [(1, 6, 6, 2, 3, 3), (1, 6, 6)],
            lit=(1, 6, 6),
        ),
        Step("Roll the rest. Here is the [4].", [(5, 4, 2), (4, 5)], lit=(4, 5)),
        Step("The other four dice are your score. @0 has 20.", [(3,)], lit=(6, 6, 5, 3)),
        Step(
            "No [4] means 0 for @1. After one turn each, the highest score wins: @0.",
            [(2,)],
            after=[(1, 6, 6, 6, 5, 3), (1, 5, 6, 6, 6)],
        ),
    ),
    variations={"match": partial(first_to, turn=turn, wins=3)},
    scorer=Scorer(range(DICE, DICE + 1), worth),
    odds=odds,
)
