"""Sevens Out: keep rolling and adding until a 7 stops you. Nothing is ever at risk."""

from games.engine.dice import alike
from games.engine.rulebook import Example, Rules
from games.engine.shapes.banking import bank, bust, show_total
from games.engine.shapes.turns import race
from games.engine.table import Table, Winners


def play(table: Table, target: int = 500) -> Winners:
    return race(table, turn, target)


def turn(table: Table, seat: int) -> int:
    total = 0
    while sum(dice := table.roll(seat, 2)) != 7:
        total += sum(dice)
        if alike(dice):
            total += sum(dice)
            table.say(f"A double counts twice, so it adds {2 * sum(dice)}.")
        show_total(table, total)
    table.say("A 7 ends the turn.")
    return bank(table, seat, total) if total else bust(table, seat, 0)


RULES = Rules(
    play,
    example=Example(
        "A 7 ends the turn, but you keep all that came before it.",
        [(5, 5), (3, 4)],
    ),
    variations={"short-game": {"target": 250}},
)
