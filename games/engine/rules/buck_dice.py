"""Buck Dice: count the point up to exactly 15. The last player short of it loses."""

from collections import deque
from collections.abc import Callable
from typing import Any

from games.engine.dice import FACES, Dice
from games.engine.rulebook import Rules, Scorer
from games.engine.script import Script, Step
from games.engine.shapes.point_number import (
    hits_or_triple,
    point_scorer,
    roll_for_point,
    tell_miss,
    tell_score,
)
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

SAFE = 15


def buck_score(dice: Dice, point: int) -> int:
    return SAFE if dice.count(point) == 3 else hits_or_triple(dice, point)


def play(
    table: Table, point_is_called: str = "Point", target: int = SAFE, **house_rules: Any
) -> Winners:
    # The starter never rolls for the point, so here the last seat does.
    point = roll_for_point(table, table.right_of(0), point_is_called)
    still_in = deque(table.seats)
    while len(still_in) > 1:
        seat = still_in.popleft()
        table.begin_turn()
        turn(table, seat, point, target, **house_rules)
        if table.scores[seat] == target:
            table.say(f"{who(seat)} is safe.")
        else:
            still_in.append(seat)
    [loser] = still_in
    table.say(f"{who(loser)} is the last one short of {target}, and loses.")
    return [seat for seat in table.seats if seat != loser]


def turn(
    table: Table,
    seat: int,
    point: int,
    target: int,
    score: Callable[[Dice, int], int] = buck_score,
    going_over_ends_turn: bool = False,
) -> None:
    while table.scores[seat] < target:
        dice = table.roll(seat, 3)
        points = score(dice, point)
        if not points:
            tell_miss(table, seat, point)
            return
        if dice.count(point) == 3:
            table.scores[seat] = target
            table.say(f"{who(seat)} goes straight to {target} with {drawn(dice)}.")
        elif table.scores[seat] + points <= target:
            table.scores[seat] += points
            tell_score(table, seat, dice, point, points, table.scores[seat])
        else:
            table.say(f"That would take {who(seat)} past {target}, so it does not count.")
            if going_over_ends_turn:
                return


def slam_score(dice: Dice, number: int) -> int:
    return (0, 1, 5, SAFE)[dice.count(number)]


def scorer(
    score: Callable[[Dice, int], int] = buck_score, point_is_called: str = "Point", **house: Any
) -> Scorer:
    return point_scorer(score, point_is_called, FACES)


RULES = Rules(
    play,
    script=Script(
        Step("One die sets the number that everyone hunts: the point.", [(4,)], lit=(4,)),
        Step("Roll three dice. Each [4] scores 1, and you roll again.", [(4, 4, 6)], lit=(4, 4)),
        Step(
            "Any other three alike score 5. A roll with no score ends your turn.",
            [(2, 2, 2), (1, 3, 6)],
            lit=(2, 2, 2),
        ),
        Step(
            "You need exactly 15. A roll that would go past it is rolled again.",
            [(4, 4, 1)],
            lit=(4, 4),
            after=[(1, 2, 3), (3, 5, 6), (5, 5, 5), (4, 4, 2)],
        ),
        Step(
            "@0 is safe, and three 4s take @1 straight to 15. The last one short loses: @2.",
            [(4, 2, 6), (4, 4, 4)],
            lit=(4, 4, 4, 4),
        ),
        players=3,
        facts=["Point"],
    ),
    variations={
        "slam": {
            "score": slam_score,
            "going_over_ends_turn": True,
            "point_is_called": "Slam number",
        }
    },
    scorer=scorer,
    numbers={"target": "target"},
)
