"""Chicago: one roll at each total from 2 to 12."""

from functools import partial

from games.engine.rulebook import Example, Rules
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
    example=Example(
        "Only the two dice added together count, never one alone.",
        [(3, 5), (1, 2)],
        lead_in=[(4, 6), (2, 5)],
    ),
)
