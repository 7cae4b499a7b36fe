"""Games in which a turn is a single roll, and a bad one takes a score back to 0."""

from collections.abc import Callable

from games.engine.dice import Dice
from games.engine.rulebook import Worth
from games.engine.shapes.banking import wipe
from games.engine.shapes.turns import Turn
from games.engine.table import Table
from games.engine.words import who


def one_roll(count: int, worth: Callable[[Dice], Worth], wipes: Callable[[Dice], bool]) -> Turn:
    def turn(table: Table, seat: int) -> int:
        dice = table.roll(seat, count)
        if wipes(dice):
            return wipe(table, seat)
        points, why, _ = worth(dice)
        table.say(why)
        if points:
            table.say(f"{who(seat)} now has {table.scores[seat] + points}.")
        return points

    return turn
