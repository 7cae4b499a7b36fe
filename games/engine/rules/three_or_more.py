"""Three or More: three, four or five of a kind score, and a pair gets one more roll."""

from games.engine.dice import Dice
from games.engine.rulebook import Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.turns import leaders, play_off, play_rounds
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

POINTS = {3: 3, 4: 6, 5: 12}
NAMES = {3: "three of a kind", 4: "four of a kind", 5: "five of a kind"}


def play(table: Table, rounds: int = 5) -> Winners:
    play_rounds(table, turn, rounds)
    return play_off(table, leaders(table), turn)


def turn(table: Table, seat: int) -> int:
    matching = most_alike(table.roll(seat, 5))
    if len(matching) == 2:
        table.aside = matching
        table.say(f"{who(seat)} keeps {drawn(matching)} and tries again with the other three.")
        matching = most_alike(matching + table.roll(seat, 3))
    size = len(matching)
    if size not in POINTS:
        table.say(f"{who(seat)} does not have three alike, and scores 0.")
        return 0
    table.say(f"{who(seat)} scores {POINTS[size]} for {NAMES[size]}, {drawn(matching)}.")
    return POINTS[size]


def most_alike(dice: Dice) -> Dice:
    face = max(dice, key=dice.count)
    return (face,) * dice.count(face)


def worth(dice: Dice) -> list[Worth]:
    matching = most_alike(dice)
    size = len(matching)
    if size in POINTS:
        return [Worth(POINTS[size], f"{drawn(matching)} is {NAMES[size]}.")]
    if size == 2:
        return [Worth(0, f"If this is your first roll, keep {drawn(matching)} and roll the rest.")]
    return [Worth(0, "No dice match.")]


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice. Three alike score 3, four score 6, and five score 12.",
            [(4, 4, 1, 4, 6)],
            lit=(4, 4, 4),
        ),
        Step(
            "With only a pair, keep it and roll the other three once more.",
            [(1, 2, 2, 4, 6)],
            lit=(2, 2),
        ),
        Step("Now @1 has four alike, and scores 6.", [(2, 5, 2)], lit=(2, 2, 2, 2)),
        Step("With nothing alike, you score 0.", [(1, 2, 4, 5, 6)]),
        ending="After round {rounds}, {winner} has the highest total, and wins.",
        follows=["rounds"],
    ),
    variations={"ten-rounds": {"rounds": 10}},
    scorer=Scorer(range(5, 6), worth),
    numbers={"rounds": "rounds"},
)
