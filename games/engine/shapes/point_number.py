"""Games in which the whole table hunts for one number, the point."""

from games.engine.dice import Dice, alike
from games.engine.table import Table
from games.engine.words import counted, drawn, who


def roll_for_point(table: Table, seat: int, called: str = "Point") -> int:
    [point] = table.roll(seat, 1)
    return set_point(table, point, called)


def set_point(table: Table, point: int, called: str = "Point") -> int:
    table.facts[called] = drawn((point,))
    table.say(f"The {called.lower()} is {drawn((point,))}.")
    return point


def hits_or_triple(dice: Dice, point: int) -> int:
    """One for each die that shows the point, or 5 for three alike of another number."""
    return 5 if alike(dice) and point not in dice else dice.count(point)


def tell_score(table: Table, seat: int, dice: Dice, point: int, points: int, total: int) -> None:
    hits = tuple(die for die in dice if die == point)
    reason = drawn(hits) if hits else "three alike"
    table.say(f"{who(seat)} scores {counted(points, 'point')} for {reason}, making {total}.")


def tell_miss(table: Table, seat: int, point: int) -> None:
    table.say(f"{who(seat)} has no {drawn((point,))}, and passes the dice.")
