"""Sequences: score the run that starts at 1, but three 1s send you back to 0."""

from functools import partial
from itertools import takewhile
from typing import Any

from games.engine.dice import FACES, Dice
from games.engine.rulebook import Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.one_roll import one_roll
from games.engine.shapes.turns import race
from games.engine.table import Table, Winners
from games.engine.words import drawn

FULL_RUN = 35


def play(table: Table, target: int = 100, full_run: int = FULL_RUN) -> Winners:
    return race(table, one_roll(6, partial(worth, full_run=full_run), wipes), target)


def wipes(dice: Dice) -> bool:
    return dice.count(1) >= 3


def worth(dice: Dice, full_run: int = FULL_RUN) -> Worth:
    if wipes(dice):
        return Worth(0, "Three or more 1s take your score back to 0.")
    run = tuple(takewhile(lambda face: face in dice, FACES))
    if not run:
        return Worth(0, "With no [1], there is no run to score.")
    points = full_run if run == FACES else 5 * len(run)
    return Worth(points, f"The run {drawn(run)} scores {points}.")


def scorer(full_run: int = FULL_RUN, **house: Any) -> Scorer:
    return Scorer(range(6, 7), lambda dice: [worth(dice, full_run)])


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll six dice once. Each die in a run from [1] scores 5. This is 15.",
            [(3, 1, 5, 2, 6, 2)],
            lit=(1, 2, 3),
        ),
        Step("With no [1], there is no run.", [(2, 3, 4, 5, 6, 6)]),
        Step("Three 1s send you back to 0.", [(1, 2, 1, 3, 1, 4)], lit=(1, 1, 1)),
        Step("All six numbers score {full_run}.", [(1, 2, 3, 4, 5, 6)], lit=(1, 2, 3, 4, 5, 6)),
        ending="Later, {winner} is first to reach {target:,}, and wins.",
        follows=["target"],
    ),
    variations={"five-a-die": {"full_run": 30}, "short-game": {"target": 50}},
    scorer=scorer,
    numbers={"target": "target"},
)
