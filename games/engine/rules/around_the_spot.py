"""Around the Spot: three rolls in which only odd faces score, and an even triple doubles."""

from games.engine.dice import Dice, alike
from games.engine.rulebook import Rules, Scorer, Worth
from games.engine.script import Script, Step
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
    script=Script(
        Step(
            "Roll three dice, three times. [1] scores 1, [3] scores 2 and [5] scores 4.",
            [(1, 3, 5)],
            lit=(1, 3, 5),
        ),
        Step("Even numbers score nothing.", [(2, 4, 6)]),
        Step(
            "Three even dice alike are a free roll, and double the turn.",
            [(4, 4, 4)],
            lit=(4, 4, 4),
        ),
        Step("The last roll adds 2, making 9. Doubled, @0 scores 18.", [(3, 2, 6)], lit=(3,)),
        ending="After round {rounds}, {winner} has the highest total, and wins.",
        facts=["Turn total"],
        follows=["rounds"],
    ),
    scorer=Scorer(range(3, 4), worth),
    numbers={"rounds": "rounds"},
)
