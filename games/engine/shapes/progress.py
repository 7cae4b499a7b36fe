"""Races along a track, or through a list of things to draw or cross off."""

from games.engine.shapes.turns import Turn
from games.engine.table import Table, Winners
from games.engine.words import who


def first_home(table: Table, roll: Turn, home: int, *, roll_on: bool = False) -> Winners:
    """One roll a turn, until someone has made `home` steps. `roll` returns the steps that it made.

    With `roll_on`, a roll that makes any step earns another.
    """
    seat = 0
    while True:
        table.begin_turn()
        while steps := roll(table, seat):
            table.scores[seat] += steps
            if table.scores[seat] == home:
                table.say(f"{who(seat)} is the first to finish.")
                return [seat]
            if not roll_on:
                break
        seat = table.left_of(seat)
