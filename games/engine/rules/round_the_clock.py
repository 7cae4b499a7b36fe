"""Round the Clock: roll 1 to 12 in order, with one die or both."""

from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.progress import first_home
from games.engine.table import Table, Winners
from games.engine.words import who


def play(table: Table, last: int = 12, roll_on: bool = False) -> Winners:
    return first_home(table, roll, last, roll_on=roll_on)


def roll(table: Table, seat: int) -> int:
    table.turn_facts["Number needed"] = needed = table.scores[seat] + 1
    dice = table.roll(seat, 2)
    if needed in dice or needed == sum(dice):
        table.say(f"{who(seat)} ticks off {needed}.")
        return 1
    table.say(f"{who(seat)} still needs {needed}.")
    return 0


RULES = Rules(
    play,
    script=Script(
        Step("Roll two dice a turn, for 1 to 12 in order. @0 has the 1.", [(1, 5)], lit=(1,)),
        Step("You cannot skip a number. @1 still needs a 1.", [(3, 4)]),
        Step("Use one die, or add both. These make @0's 2.", [(1, 1)], lit=(1, 1)),
        ending="Later, {winner} is first to get to {last}, and wins.",
        follows=["last"],
    ),
    variations={"short-game": {"last": 6}, "roll-on": {"roll_on": True}},
)
