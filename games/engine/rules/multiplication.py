"""Multiplication: keep the highest die from two rolls, and multiply their total by a third."""

from games.engine.rulebook import Example, Rules
from games.engine.shapes.keep_highest import keep_the_highest, most_rounds
from games.engine.table import Table, Winners
from games.engine.words import who


def play(table: Table, rounds: int = 5) -> Winners:
    return most_rounds(table, turn, rounds)


def turn(table: Table, seat: int) -> int:
    first, second, last = keep_the_highest(table, seat)
    score = (first + second) * last
    table.say(f"{who(seat)} multiplies {first + second} by {last} and scores {score}.")
    return score


RULES = Rules(
    play,
    example=Example(
        "The last die always does the multiplying, however low it is.",
        [(1, 3, 6), (4, 5), (2,)],
    ),
    variations={"ten-rounds": {"rounds": 10}},
    numbers={"rounds": "rounds"},
)
