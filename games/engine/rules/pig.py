"""Pig: roll for as long as you dare, but a 1 loses the turn."""

from functools import partial

from games.engine.rulebook import Example, Rules
from games.engine.shapes import race
from games.engine.table import Table, Winners
from games.engine.words import who

HOLD_AT = 20


def play(table: Table, target: int = 100) -> Winners:
    return race(table, partial(turn, target=target), target)


def turn(table: Table, seat: int, target: int) -> int:
    total = 0
    while (die := table.roll(seat, 1)) != (1,):
        total += sum(die)
        table.turn_facts["Turn total"] = total
        advice = partial(hold_or_roll, total, needed=target - table.scores[seat])
        if table.choose(seat, "Roll again or hold?", ("roll", "hold"), advice=advice) == "hold":
            table.say(f"{who(seat)} holds and banks {total}.")
            return total
    table.say(f"{who(seat)} loses the turn total of {total}." if total else "No score.")
    return 0


def hold_or_roll(total: int, needed: int) -> str:
    return "hold" if total >= min(HOLD_AT, needed) else "roll"


RULES = Rules(
    play,
    example=Example(
        "Points are safe only once you hold.",
        [(5,), "roll", (6,), "hold", (4,), "roll", (1,)],
    ),
)
