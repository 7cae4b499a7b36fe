"""Chicago: one roll at each total from 2 to 12."""

from functools import partial

from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.turns import leaders, take_turn
from games.engine.table import Table, Winners
from games.engine.words import who

NUMBERS = range(2, 13)


def play(table: Table) -> Winners:
    while True:
        for number in NUMBERS:
            table.facts["Total to roll"] = number
            for seat in table.seats:
                take_turn(table, seat, partial(turn, number=number))
        if any(table.scores):
            return leaders(table)
        table.say("Nobody has scored, so the game starts again.")
        table.begin_tie_break()


def turn(table: Table, seat: int, number: int) -> int:
    total = sum(table.roll(seat, 2))
    if total != number:
        table.say(f"That makes {total}, and this round is for {number}. No score.")
        return 0
    table.say(f"That makes {number}, the round's number, so {who(seat)} scores {number}.")
    return number


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll two dice once. In round one, you need a total of 2. @0 scores 2.",
            [(1, 1)],
            lit=(1, 1),
        ),
        Step("The next round is for 3. Any other total scores nothing.", [(3, 5)], after=[(4, 6)]),
        Step(
            "Then 4, then 5, and so on. @0 makes this round's 5, and scores 5.",
            [(2, 3)],
            lit=(2, 3),
            after=[(2, 5), (6, 6), (1, 3)],
        ),
        ending="After the round for 12, {winner} has the most points, and wins.",
        facts=["Total to roll"],
    ),
)
