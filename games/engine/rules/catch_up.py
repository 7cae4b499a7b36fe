"""Catch Up: two dice travel opposite ways round the circle, a seat for each 6, until they meet."""

from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.table import Table, Winners
from games.engine.words import counted, who


def play(table: Table, target: int = 3) -> Winners:
    for first in table.round_and_round():
        catcher = chase(table, first, (first + table.players // 2) % table.players)
        table.scores[catcher] += 1
        held = counted(table.scores[catcher], "counter")
        table.say(f"{who(catcher)} holds both dice, and now has {held}.")
        if table.scores[catcher] == target:
            break
    return [catcher]


def chase(table: Table, going_left: int, going_right: int) -> int:
    """Play beat by beat from these two seats, and return the seat where the dice meet."""
    table.say(f"{who(going_left)} and {who(going_right)} start with the dice.")
    while going_left != going_right:
        ways = {going_left: "left", going_right: "right"}
        table.cards = [{"Die going": ways.get(seat, "")} for seat in table.seats]
        table.begin_turn()
        [left_die] = table.roll(going_left, 1)
        [right_die] = table.roll(going_right, 1, joins=True)
        if left_die == 6:
            going_left = hand_on(table, going_left, table.left_of(going_left))
        if right_die == 6:
            going_right = hand_on(table, going_right, table.right_of(going_right))
    return going_left


def hand_on(table: Table, giver: int, taker: int) -> int:
    table.say(f"{who(giver)} hands the die to {who(taker)}.")
    return taker


RULES = Rules(
    play,
    script=Script(
        Step(
            "@0 and @2, who sit opposite, have a die each. They keep rolling together.",
            [(2,), (4,)],
        ),
        Step(
            "A [6] passes your die on. The two dice go opposite ways. @2 passes to @1.",
            [(3,), (6,)],
            lit=(6,),
        ),
        Step(
            "@0 passes too. @1 had both dice, so takes a counter, and a new chase starts.",
            [(6,), (5,)],
            lit=(6,),
        ),
        ending="Later, {winner} is first to have {target} counters, and wins.",
        players=4,
        follows=["target"],
    ),
    variations={"two-counters": {"target": 2}},
    numbers={"target": "target"},
)
