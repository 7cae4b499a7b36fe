"""Drop Dead: every roll scores unless it shows a 2 or a 5, and those dice never come back."""

from games.engine.dice import Dice, in_order
from games.engine.rulebook import Rules, Scorer, Worth
from games.engine.script import Script, Step
from games.engine.shapes.turns import leaders, play_off, take_turn
from games.engine.table import Table, Winners
from games.engine.words import drawn, who

DICE = 5
DEADLY = (2, 5)


def play(table: Table) -> Winners:
    for seat in table.seats:
        take_turn(table, seat, turn)
    return play_off(table, leaders(table), turn)


def turn(table: Table, seat: int) -> int:
    total = 0
    out: Dice = ()
    while alive := DICE - len(out):
        table.aside = out
        dice = table.roll(seat, alive)
        (roll,) = worth(dice)
        total += roll.points
        out += dead(dice)
        table.turn_facts["Turn total"] = total
        table.say(roll.why)
    table.say(f"All five dice are dead, and {who(seat)} ends on {total}.")
    return total


def dead(dice: Dice) -> Dice:
    return in_order(tuple(die for die in dice if die in DEADLY))


def worth(dice: Dice) -> list[Worth]:
    if lost := dead(dice):
        verb = "is" if len(lost) == 1 else "are"
        return [Worth(0, f"The roll scores nothing, and {drawn(lost)} {verb} dead.")]
    return [Worth(sum(dice), f"With no 2 or 5, the roll scores {sum(dice)}.")]


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll five dice. With no [2] or [5], add them all up: 20.",
            [(1, 3, 4, 6, 6)],
            lit=(1, 3, 4, 6, 6),
        ),
        Step(
            "Any [2] or [5] is dead, and that roll scores nothing.", [(2, 5, 3, 6, 6)], lit=(2, 5)
        ),
        Step("Roll on with the dice that are left. These add 13.", [(3, 4, 6)], lit=(3, 4, 6)),
        Step("When all five are dead, your turn is over. @0 has 33.", [(2, 2, 5)], lit=(2, 2, 5)),
        Step(
            "Everyone has one turn. The highest score wins: that is @0.",
            [(5,)],
            lit=(5,),
            after=[(2, 2, 5, 5, 1), (6,)],
        ),
        facts=["Turn total"],
    ),
    scorer=Scorer(range(1, DICE + 1), worth),
)
