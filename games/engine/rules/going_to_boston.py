"""Going to Boston: keep the highest die from each of three rolls, and add them up."""

from games.engine.rulebook import Example, Rules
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
    example=Example(
        "You keep just one die from each roll, even when two tie for highest.",
        [(2, 6, 6), (1, 4), (3,)],
        players=3,
    ),
    variations={"ten-rounds": {"rounds": 10}},
    numbers={"rounds": "rounds"},
)
