"""Plus and Minus: add two dice, take one away, add one, and take away the last."""

from functools import cache, partial

from games.engine.dice import Dice, handfuls, in_order
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.turns import leaders, play_off, play_rounds
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

ROUNDS = 5
DICE = 5
# For each roll: how many dice are put aside, and whether they are added.
STEPS = ((2, True), (1, False), (1, True), (1, False))


def play(table: Table, below_zero: bool = True, rounds: int = ROUNDS) -> Winners:
    each_turn = partial(turn, below_zero=below_zero)
    play_rounds(table, each_turn, rounds)
    return play_off(table, leaders(table), each_turn)


def turn(table: Table, seat: int, below_zero: bool) -> int:
    total = 0
    kept: Dice = ()
    for count, adding in STEPS:
        table.aside += kept
        kept = choose_dice(table, seat, table.roll(seat, DICE - len(table.aside)), count, adding)
        total += sum(kept) if adding else -sum(kept)
        table.turn_facts["Turn total"] = total
        verb = "adds" if adding else "takes away"
        table.say(f"{who(seat)} {verb} {drawn(kept)}, making {total}.".replace("-", "−"))
    if total < 0 and not below_zero:
        table.say("A turn below 0 scores 0.")
        return 0
    return total


def choose_dice(table: Table, seat: int, dice: Dice, count: int, adding: bool) -> Dice:
    options = exactly(count, in_order(dice))
    which = "die" if count == 1 else "two dice"
    return table.keep(
        seat,
        f"Which {which} will you {'add' if adding else 'take away'}?",
        dice,
        options,
        advice=partial(max if adding else min, options, key=sum),
        rule=f"Choose exactly {'one' if count == 1 else 'two'} of the dice that you just rolled.",
    )


@cache
def exactly(count: int, dice: Dice) -> tuple[Dice, ...]:
    return tuple(some for some in handfuls(dice) if len(some) == count)


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice. Pick two to add. They make 11.", [(1, 2, 3, 5, 6), (5, 6)], lit=(5, 6)
        ),
        Step(
            "Roll the other three. Pick one to take away, leaving 9.", [(2, 4, 6), (2,)], lit=(2,)
        ),
        Step("Roll the other two. Pick one to add, making 12.", [(1, 3), (3,)], lit=(3,)),
        Step("Take away the last die, whatever it is. @0 scores 7.", [(5,)], lit=(5,)),
        ending="After round {rounds}, {winner} has the highest total, and wins.",
        facts=["Turn total"],
        follows=["rounds"],
    ),
    variations={"never-below-zero": {"below_zero": False}},
    numbers={"rounds": "rounds"},
)
