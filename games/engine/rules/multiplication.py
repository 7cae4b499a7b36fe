"""Multiplication: keep the highest die from two rolls, and multiply their total by a third."""

from games.engine.rulebook import Rules
from games.engine.script import Script, Step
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
    script=Script(
        Step("Roll three dice, and keep the highest.", [(1, 3, 6)], lit=(6,)),
        Step(
            "Roll the other two, and keep the higher. Together they make 11.", [(4, 5)], lit=(5, 6)
        ),
        Step("Multiply by the last die, however low it is. @0 has 22.", [(2,)], lit=(2,)),
        Step(
            "@1 makes 7 times 5, which is more, and takes the round.",
            [(5,)],
            lit=(5,),
            after=[(1, 2, 4), (3, 3)],
        ),
        ending="After round {rounds}, {winner} has taken the most rounds, and wins.",
        follows=["rounds"],
    ),
    variations={"ten-rounds": {"rounds": 10}},
    numbers={"rounds": "rounds"},
)
