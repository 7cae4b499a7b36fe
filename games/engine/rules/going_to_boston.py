"""Going to Boston: keep the highest die from each of three rolls, and add them up."""

from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.keep_highest import keep_the_highest, most_rounds
from games.engine.table import Table, Winners
from games.engine.words import drawn, who


def play(table: Table, rounds: int = 5) -> Winners:
    return most_rounds(table, turn, rounds)


def turn(table: Table, seat: int) -> int:
    kept = keep_the_highest(table, seat)
    table.say(f"{who(seat)} adds up {drawn(kept)} and scores {sum(kept)}.")
    return sum(kept)


RULES = Rules(
    play,
    script=Script(
        Step("Roll three dice. Only the highest is kept.", [(2, 6, 3)], lit=(6,)),
        Step("Roll the other two, and keep the higher.", [(1, 4)], lit=(4,)),
        Step("Roll the last die, and add all three. @0 has 13.", [(3,)], lit=(6, 4, 3)),
        Step(
            "Everyone has a turn. @2 makes 16, the most, and takes the round.",
            [(5,)],
            lit=(5, 6, 5),
            after=[(1, 2, 4), (3, 3), (2,), (5, 1, 2), (6, 2)],
        ),
        ending="After round {rounds}, {winner} has taken the most rounds, and wins.",
        players=3,
        follows=["rounds"],
    ),
    variations={"ten-rounds": {"rounds": 10}},
    numbers={"rounds": "rounds"},
)
