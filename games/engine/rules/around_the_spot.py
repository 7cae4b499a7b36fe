"""Around the Spot: three rolls in which only odd faces score, and an even triple doubles."""

from games.engine.dice import Dice, alike
from games.engine.rulebook import Example, Rules, Scorer, Worth
from games.engine.shapes.turns import leaders, play_off, play_rounds
from games.engine.table import Table, Winners
from games.engine.words import drawn, listed, who

ROUNDS = 4
ROLLS = 3
POINTS = {1: 1, 3: 2, 5: 4}


def play(table: Table, rounds: int = ROUNDS) -> Winners:
    play_rounds(table, turn, rounds)
    return play_off(table, leaders(table), turn)


def turn(table: Table, seat: int) -> int:
    total, doubled = 0, False
    for _ in range(ROLLS):
        while is_free(dice := table.roll(seat, 3)):
            doubled = not doubled
            effect = "doubles the turn" if doubled else "cancels the doubling"
            table.say(f"That roll is free, and {effect}.")
        total += points(dice)
        table.turn_facts["Turn total"] = total
    sums = f"{total} from the odd faces" + (f", doubled to {total * 2}" if doubled else "")
    table.say(f"{who(seat)} scores {sums}.")
    return total * 2 if doubled else total


def is_free(dice: Dice) -> bool:
    return dice[0] not in POINTS and alike(dice)


def points(dice: Dice) -> int:
    return sum(POINTS.get(die, 0) for die in dice)


def worth(dice: Dice) -> list[Worth]:
    if is_free(dice):
        return [Worth(0, "A free roll: it doubles the turn, or cancels an earlier doubling.")]
    scoring = [f"{drawn((die,))} scores {POINTS[die]}" for die in sorted(dice) if die in POINTS]
    return [Worth(points(dice), f"{listed(scoring)}." if scoring else "Even faces score nothing.")]


RULES = Rules(
    play,
    example=Example(
        "Three even dice alike cost no roll, and double even the points that come after them.",
        [(1, 4, 5), (2, 2, 2), (3, 4, 6), (2, 3, 3)],
    ),
    scorer=Scorer(range(3, 4), worth),
    numbers={"rounds": "rounds"},
)
