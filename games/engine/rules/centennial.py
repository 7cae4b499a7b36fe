"""Centennial: race up to 12 and back, making each number from one, two or three dice."""

from functools import cache
from itertools import takewhile

from games.engine.dice import Dice, handfuls
from games.engine.rulebook import Rules
from games.engine.script import Script, Step
from games.engine.shapes.progress import first_home
from games.engine.table import Table, Winners
from games.engine.words import listed, who

TRACK = (*range(1, 13), *range(11, 0, -1))


def play(table: Table, roll_on: bool = False) -> Winners:
    table.cards = [{"Next square": next_square(0)} for _ in table.seats]
    return first_home(table, roll, len(TRACK), roll_on=roll_on)


def roll(table: Table, seat: int) -> int:
    reached = table.scores[seat]
    made = numbers_from(table.roll(seat, 3))
    squares = list(takewhile(lambda number: number in made, TRACK[reached:]))
    if squares:
        table.cards[seat]["Next square"] = next_square(reached + len(squares))
        table.say(f"{who(seat)} makes {listed(squares)}, and moves to {squares[-1]}.")
    else:
        table.say(f"{who(seat)} cannot make {TRACK[reached]}, and stays put.")
    return len(squares)


@cache
def numbers_from(dice: Dice) -> frozenset[int]:
    return frozenset(map(sum, handfuls(dice, least=1)))


def next_square(reached: int) -> str:
    if reached == len(TRACK):
        return "Home"
    return f"{TRACK[reached]}, going {'up' if reached < max(TRACK) else 'down'}"


RULES = Rules(
    play,
    script=Script(
        Step(
            "Roll three dice once, to make 1, then 2, then 3. You may add dice together.",
            [(1, 2, 5)],
            lit=(1, 2),
        ),
        Step("You cannot skip a square. With no [1], @1 stays put.", [(2, 3, 4)]),
        Step(
            "A die can be used again: @0 makes 4, 5, 6 and 7 from one roll.",
            [(1, 4, 6)],
            lit=(1, 4, 6),
        ),
        ending="The track goes up to 12 and back to 1. {winner} gets there first, and wins.",
    ),
    variations={"roll-on": {"roll_on": True}},
)
